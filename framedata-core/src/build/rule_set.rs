//! Checked rules.

use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use super::game::Game;
use super::rule_checks;
use crate::spec::RulesSpec;
use crate::{Problem, Problems, Untyped, schema};

/// Rules that have passed their own checks, ready to [`build`](crate::build) fighters of the type `R`.
///
/// A `rules!` type gives its own through [`Rules::rules`](crate::Rules::rules). Clones are cheap.
///
/// ```
/// use framedata::spec::RulesSpec;
/// use framedata::{Emberline, RuleSet, Rules};
///
/// let longer = RulesSpec { full_meter: Some(300), ..Emberline::rules().spec().clone() };
/// assert_eq!(RuleSet::new(longer)?.spec().full_meter(), 300);
/// # Ok::<(), framedata::Problems>(())
/// ```
pub struct RuleSet<R = Untyped> {
    pub(super) game: Arc<Game>,
    type_name: Option<&'static str>,
    rules: PhantomData<fn() -> R>,
}

impl RuleSet {
    /// Checks rules that were made at run time, as `rules!` would.
    ///
    /// # Errors
    ///
    /// Every mistake in `spec`.
    pub fn new(spec: RulesSpec) -> Result<Self, Problems> {
        let rules = Self::unchecked(spec);
        let problems = rules.problems();
        if problems.is_empty() { Ok(rules) } else { Err(problems.into()) }
    }

    /// For `rules!`, which goes on with rules that have mistakes.
    #[doc(hidden)]
    #[must_use]
    pub fn unchecked(spec: RulesSpec) -> Self {
        Self { game: Arc::new(Game::new(spec)), type_name: None, rules: PhantomData }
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

    /// The name of the `rules!` type that they came from, if any.
    #[doc(hidden)]
    #[must_use]
    pub fn type_name(&self) -> Option<&'static str> {
        self.type_name
    }

    pub(crate) fn with_type_name(self, name: &'static str) -> Self {
        Self { type_name: Some(name), ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn untyped(&self) -> RuleSet {
        RuleSet { game: Arc::clone(&self.game), type_name: self.type_name, rules: PhantomData }
    }

    /// The rules that `rules!` checked and encoded.
    #[doc(hidden)]
    #[must_use]
    pub fn decoded(bytes: &[u8]) -> Self {
        let mut spec = RulesSpec::default();
        schema::decode(bytes, &mut spec).expect("`rules!` encodes what this decodes");
        Self { game: RuleSet::unchecked(spec).game, type_name: None, rules: PhantomData }
    }
}

impl<R> Clone for RuleSet<R> {
    fn clone(&self) -> Self {
        Self { game: Arc::clone(&self.game), type_name: self.type_name, rules: PhantomData }
    }
}

impl<R> fmt::Debug for RuleSet<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spec().fmt(f)
    }
}
