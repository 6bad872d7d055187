//! What a fighter can hold for a while, such as an install or a stored charge, and the moves that need it.

use core::ops::{BitOr, Sub};

use super::layout::{GrantView, MechanicsView};
use super::{Fighter, Move};
use crate::rules::State;

/// A set of the rules' `states`. A variant of the rules' enum gives one with `into()`, and a name with [`Fighter::state`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct States(pub(crate) u16);

impl States {
    /// The most states that rules can name.
    pub const MOST: usize = u16::BITS as usize;
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// Every state of any rules.
    pub const ALL: Self = Self(u16::MAX);

    /// Whether it has no state.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has every one of `states`.
    #[inline]
    #[must_use]
    pub fn contains(self, states: impl Into<Self>) -> bool {
        states.into().without(self).is_empty()
    }

    /// `self - other`, usable in constants.
    #[inline]
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The set of the state at this position in the rules; empty past the limit.
    #[inline]
    pub(crate) const fn only(position: usize) -> Self {
        Self(if position < Self::MOST { 1 << position } else { 0 })
    }

    #[inline]
    pub(crate) fn positions(self) -> impl Iterator<Item = usize> + Clone {
        (0..Self::MOST).filter(move |&position| self.contains(Self::only(position)))
    }
}

impl<S: State> From<S> for States {
    #[inline]
    fn from(state: S) -> Self {
        Self::only(state.index())
    }
}

impl<S: Into<Self>> FromIterator<S> for States {
    fn from_iter<I: IntoIterator<Item = S>>(states: I) -> Self {
        states.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl<S: Into<Self>> BitOr<S> for States {
    type Output = Self;

    #[inline]
    fn bitor(self, other: S) -> Self {
        Self(self.0 | other.into().0)
    }
}

impl<S: Into<Self>> Sub<S> for States {
    type Output = Self;

    #[inline]
    fn sub(self, other: S) -> Self {
        self.without(other.into())
    }
}

impl<'a, R> Fighter<'a, R> {
    /// The rules' state of this name, if they have one.
    #[must_use]
    pub fn state(self, name: &str) -> Option<States> {
        self.names(self.header().state_names()).position(|known| known == name).map(States::only)
    }

    /// The names of `states`, in the rules' order.
    pub fn state_names(self, states: States) -> impl Iterator<Item = &'a str> + Clone {
        let names = self.names(self.header().state_names()).enumerate();
        names.filter(move |&(position, _)| states.contains(States::only(position))).map(|(_, name)| name)
    }
}

impl<'a, R> Move<'a, R> {
    /// The states that its fighter must hold to start it, and keeps.
    #[inline]
    #[must_use]
    pub const fn requires(self) -> States {
        self.needs().without(self.spends())
    }

    /// All the states that its fighter must hold to start it: those that it requires, and those that it spends.
    #[inline]
    #[must_use]
    pub const fn needs(self) -> States {
        if let Some(mechanics) = self.mechanics() { States(mechanics.requires()) } else { States::NONE }
    }

    /// The states that end when it starts.
    #[inline]
    #[must_use]
    pub const fn spends(self) -> States {
        if let Some(mechanics) = self.mechanics() { States(mechanics.spends()) } else { States::NONE }
    }

    /// Each state that it gives, with the frames from its start for which that lasts.
    #[inline]
    pub fn grants(self) -> impl Iterator<Item = (States, i32)> + Clone + use<'a, R> {
        let grants = self.mechanics_list(MechanicsView::grants).iter().map(GrantView);
        grants.map(|grant| (States::only(grant.state().into()), grant.frames()))
    }
}
