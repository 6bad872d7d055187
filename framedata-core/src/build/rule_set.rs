//! Checked rules, indexed for building fighters.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use super::rule_checks;
use super::stack::{Layer, Origin};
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
        let problems = rule_checks::check(&rules.game);
        if problems.is_empty() { Ok(rules) } else { Err(problems) }
    }
}

impl<R> RuleSet<R> {
    /// The rules as they were written.
    #[must_use]
    pub fn spec(&self) -> &RulesSpec {
        &self.game.spec
    }

    /// The rules that `rules!` checked and encoded.
    #[doc(hidden)]
    #[must_use]
    pub fn decoded(bytes: &[u8]) -> Self {
        let mut spec = RulesSpec::default();
        schema::decode(bytes, &mut spec).expect("`rules!` encodes what this decodes");
        Self::unchecked(spec)
    }

    fn unchecked(spec: RulesSpec) -> Self {
        Self { game: Arc::new(Game::new(spec)), rules: PhantomData }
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
    /// Positions by name, for each of [`DECLARED`].
    positions: [BTreeMap<String, usize>; DECLARED.len()],
    slots_written: Vec<FieldSet>,
    /// By class: where its defaults are, and what they write.
    defaults: [Option<(usize, FieldSet)>; Class::ALL.len()],
}

const DECLARED: [Names; 5] = [Names::Levels, Names::Clips, Names::Numbers, Names::Windows, Names::Slots];

impl Game {
    fn new(spec: RulesSpec) -> Self {
        let positions = DECLARED.map(|names| spec.declared(names).into_iter().map(str::to_owned).zip(0..).collect());
        let slots_written = spec.slots.iter().map(|(_, block)| block.written()).collect();
        let mut defaults = [None; Class::ALL.len()];
        for (position, (class, block)) in spec.defaults.iter().enumerate() {
            defaults[*class as usize] = Some((position, block.written()));
        }
        Self { spec, blank: MoveSpec::default(), positions, slots_written, defaults }
    }

    pub fn position(&self, names: Names, name: &str) -> Option<usize> {
        let [levels, clips, numbers, windows, slots] = &self.positions;
        let positions = match names {
            Names::Levels => levels,
            Names::Clips => clips,
            Names::Numbers => numbers,
            Names::Windows => windows,
            Names::Slots | Names::Moves => slots,
            Names::New => return None,
        };
        positions.get(name).copied()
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
        let is_lost = |key| self.spec.index_of(key).is_some_and(|field| self.spec.marks.unreadable & (1 << field) != 0);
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
