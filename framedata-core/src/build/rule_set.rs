//! Checked rules, indexed for building fighters.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use super::rule_checks;
use super::stack::{Layer, Origin};
use crate::lean::{Index, gather};
use crate::schema::{self, Block, FieldSet, Names, Scope};
use crate::spec::{MoveSpec, RulesSpec};
use crate::{Class, Problem, Untyped};

/// Rules that have passed their own checks, ready to [`build`](crate::build) fighters of the type `R`.
///
/// A `rules!` type gives its own through [`Rules::rules`](crate::Rules::rules). Clones are cheap.
pub struct RuleSet<R = Untyped> {
    pub(super) game: Arc<Game>,
    rules: PhantomData<fn() -> R>,
}

impl RuleSet {
    /// Checks rules that were made at run time, as `rules!` would.
    ///
    /// # Errors
    ///
    /// Every mistake in `spec`.
    pub fn new(spec: RulesSpec) -> Result<Self, Vec<Problem>> {
        let rules = Self::unchecked(spec);
        let problems = rules.problems();
        if problems.is_empty() { Ok(rules) } else { Err(problems) }
    }

    /// For `rules!`, which goes on with rules that have mistakes.
    #[doc(hidden)]
    #[must_use]
    pub fn unchecked(spec: RulesSpec) -> Self {
        Self { game: Arc::new(Game::new(spec)), rules: PhantomData }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn problems(&self) -> Vec<Problem> {
        rule_checks::check(&self.game)
    }
}

impl<R> RuleSet<R> {
    /// The rules as they were written.
    #[must_use]
    pub fn spec(&self) -> &RulesSpec {
        &self.game.spec
    }

    #[doc(hidden)]
    #[must_use]
    pub fn has_slot(&self, key: &str) -> bool {
        self.game.slot(key).is_some()
    }

    /// The rules that `rules!` checked and encoded.
    #[doc(hidden)]
    #[must_use]
    pub fn decoded(bytes: &[u8]) -> Self {
        let mut spec = RulesSpec::default();
        schema::decode(bytes, &mut spec).expect("`rules!` encodes what this decodes");
        Self { game: RuleSet::unchecked(spec).game, rules: PhantomData }
    }
}

impl<R> Clone for RuleSet<R> {
    fn clone(&self) -> Self {
        Self { game: Arc::clone(&self.game), rules: PhantomData }
    }
}

impl<R> fmt::Debug for RuleSet<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spec().fmt(f)
    }
}

/// A rule set without its type, so that the builder is compiled once.
pub(super) struct Game {
    pub spec: RulesSpec,
    /// Stands in for the layer of a field that no layer writes.
    pub blank: MoveSpec,
    levels: Index,
    clips: Index,
    numbers: Index,
    windows: Index,
    slots: Index,
    slots_written: Vec<FieldSet>,
    /// By class: where its defaults are, and what they write.
    defaults: [Option<(usize, FieldSet)>; Class::ALL.len()],
}

impl Game {
    fn new(spec: RulesSpec) -> Self {
        let mut defaults = [None; Class::ALL.len()];
        for (position, (class, block)) in spec.defaults.iter().enumerate() {
            defaults[*class as usize] = Some((position, block.written()));
        }
        let index = |names| Index::of(&spec.declared(names));
        Self {
            blank: MoveSpec::default(),
            levels: index(Names::Levels),
            clips: index(Names::Clips),
            numbers: index(Names::Numbers),
            windows: index(Names::Windows),
            slots: index(Names::Slots),
            slots_written: gather(spec.slots.iter().map(|(_, block)| block.written())),
            defaults,
            spec,
        }
    }

    pub fn position(&self, names: Names, name: &str) -> Option<usize> {
        match names {
            Names::Levels => self.levels.position(name),
            Names::Clips => self.clips.position(name),
            Names::Numbers => self.numbers.position(name),
            Names::Windows => self.windows.position(name),
            Names::Slots | Names::Moves => self.slots.position(name),
            Names::New => None,
        }
    }

    pub fn slot(&self, key: &str) -> Option<usize> {
        self.position(Names::Slots, key)
    }

    pub fn is_blockable(&self, level: usize) -> bool {
        level < self.spec.levels.len()
    }

    pub fn slot_layer(&self, slot: usize) -> Layer<'_> {
        let (key, spec) = &self.spec.slots[slot];
        Layer { spec, origin: Origin::Slot(key), written: self.slots_written[slot], unknown: 0 }
    }

    pub fn defaults_layer(&self, class: Class) -> Option<Layer<'_>> {
        let (position, written) = self.defaults[class as usize]?;
        Some(Layer { spec: &self.spec.defaults[position].1, origin: Origin::Defaults(class), written, unknown: 0 })
    }
}

impl Scope for Game {
    fn allows(&self, names: Names, name: &str) -> bool {
        let is_lost = |key| !self.spec.is_read(key);
        self.position(names, name).is_some()
            || match names {
                Names::Levels => is_lost("levels") || is_lost("unblockable"),
                Names::Clips => is_lost("clips"),
                Names::Numbers => is_lost("numbers"),
                Names::Windows => is_lost("windows"),
                Names::Slots | Names::Moves | Names::New => is_lost("slots"),
            }
    }

    fn names(&self, names: Names) -> Vec<&str> {
        self.spec.declared(names)
    }
}
