//! The types that tie a fighter to its game.

use core::fmt::Debug;
use core::hash::Hash;

/// A game's rules as a type. `rules!` implements it.
pub trait Rules: Sized + 'static {
    /// The moves that every fighter has.
    type Slot: Named;
    /// How an attack must be blocked, if it can be.
    type Level: Named;
    /// The animations.
    type Clip: Named;
    /// The game's own integers.
    type Number: Named;
    /// The game's own stretches of frames.
    type Window: Named;
    /// The states that a fighter can hold.
    type State: State;

    /// The name that a fighter's `for` ends in.
    #[doc(hidden)]
    const TYPE_NAME: &'static str;

    /// The rules in a private encoding.
    #[doc(hidden)]
    const ENCODED: &'static [u8];

    /// These rules as a value, to [`build`](crate::build) fighters of this type at run time.
    #[cfg(feature = "std")]
    #[must_use]
    fn rules() -> crate::RuleSet<Self> {
        crate::RuleSet::decoded(Self::ENCODED).with_type_name(Self::TYPE_NAME)
    }
}

/// One of the enums that `rules!` defines.
pub trait Named: Copy + Debug + Eq + Hash + 'static {
    /// Every variant, in the rules' order.
    const ALL: &'static [Self];

    /// Its position in [`ALL`](Self::ALL).
    fn index(self) -> usize;
}

/// The enum of the rules' `states`, which alone can become [`States`](crate::States).
#[diagnostic::on_unimplemented(message = "`{Self}` is not the rules' enum of states")]
pub trait State: Named {}

/// The [`State`](Rules::State) of rules that name none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoState {}

impl State for NoState {}

impl Named for NoState {
    const ALL: &'static [Self] = &[];

    fn index(self) -> usize {
        match self {}
    }
}

/// The rules type of a fighter whose game is known only at run time. It has names where [`Rules`] has enums.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Untyped {}
