//! Where a question starts.

use crate::contact::Target;
use crate::{Body, Counter, Fighter, Length, Move, States};

/// Where a question starts: all that it assumes besides the moves. Queries, searches, listed combos and scripts take one.
///
/// The default is the rules' body, standing at point blank mid-stage, with full meters, no states and a plain first hit.
/// A field may be added, so end each literal with `..`.
///
/// ```
/// use framedata::{Length, Situation};
/// use roster::{ASH, BELL};
///
/// let jab = BELL.named("stand_light");
/// let situation = Situation { defender: Some(ASH.body()), is_crouching: true, ..Situation::DEFAULT };
/// assert_eq!(jab.against(situation).on_hit().unwrap().advantage, 8);
/// assert!(!jab.against(situation.at(Length::from_units(2))).connects());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    /// The defender's body; `None` for the rules'. A question that is given the defender takes theirs.
    pub defender: Option<Body>,
    /// Whether the defender crouches. One who blocks stands where that works.
    pub is_crouching: bool,
    /// How far apart they stand when the first move starts; `None`, or less than their bodies allow, is point blank.
    pub distance: Option<Length>,
    /// The room between the defender and the wall behind them: 0 in the corner, and `None` mid-stage, where no wall is
    /// near. Under rules without a `stage` it plays no part.
    pub room: Option<Length>,
    /// What the first move hits as.
    pub counter: Option<Counter>,
    /// The attacker's meter; `None` for a full one.
    pub meter: Option<i32>,
    /// The states that the attacker holds, until they are spent.
    pub states: States,
    /// The meter with which the defender punishes or replies; `None` for a full one.
    pub defender_meter: Option<i32>,
    /// The states with which they do.
    pub defender_states: States,
}

impl Situation {
    /// The default, for constants too.
    pub const DEFAULT: Self = Self {
        defender: None,
        is_crouching: false,
        distance: None,
        room: None,
        counter: None,
        meter: None,
        states: States::NONE,
        defender_meter: None,
        defender_states: States::NONE,
    };

    /// The same, from `distance` away.
    #[inline]
    #[must_use]
    pub const fn at(self, distance: Length) -> Self {
        Self { distance: Some(distance), ..self }
    }

    /// The same, with the defender's back to the wall.
    #[inline]
    #[must_use]
    pub const fn cornered(self) -> Self {
        Self { room: Some(Length::ZERO), ..self }
    }

    /// The same, with a first move that hits as this `counter`.
    #[inline]
    #[must_use]
    pub const fn caught(self, counter: Option<Counter>) -> Self {
        Self { counter, ..self }
    }

    /// How far from the defender `attacker` really starts.
    #[inline]
    #[must_use]
    pub const fn distance_of<R>(&self, attacker: Fighter<'_, R>) -> Length {
        self.target_of(attacker).distance_from(attacker, self.distance)
    }

    #[inline]
    pub(crate) const fn target_of<R>(&self, attacker: Fighter<'_, R>) -> Target {
        let standing = if let Some(body) = self.defender { body.target() } else { attacker.assumed_body().target() };
        standing.crouching_if(self.is_crouching).caught(self.counter).with_room(self.room_on(attacker.stage()))
    }

    #[inline]
    pub(crate) const fn room_on(&self, stage: Option<Length>) -> Option<Length> {
        if let (Some(room), Some(_)) = (self.room, stage) { Some(room.at_least(Length::ZERO)) } else { None }
    }

    /// The attacker's, and the defender's.
    #[inline]
    pub(crate) const fn resources(&self) -> [Resources; 2] {
        [
            Resources { meter: self.meter, states: self.states },
            Resources { meter: self.defender_meter, states: self.defender_states },
        ]
    }
}

impl Default for Situation {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Body {
    /// The default situation, with this body standing as the defender.
    #[inline]
    #[must_use]
    pub const fn standing(self) -> Situation {
        Situation { defender: Some(self), ..Situation::DEFAULT }
    }

    /// The same, crouching.
    #[inline]
    #[must_use]
    pub const fn crouching(self) -> Situation {
        Situation { is_crouching: true, ..self.standing() }
    }
}

/// What one side starts with to pay for its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Resources {
    /// `None` for a full one.
    pub meter: Option<i32>,
    pub states: States,
}

impl Resources {
    pub const DEFAULT: Self = Self { meter: None, states: States::NONE };

    #[inline]
    pub const fn meter_of<R>(self, fighter: Fighter<'_, R>) -> i32 {
        if let Some(meter) = self.meter { meter } else { fighter.full_meter() }
    }

    #[inline]
    pub const fn pay_for<R>(self, next: Move<'_, R>) -> bool {
        next.lacks(self.states).is_empty() && !matches!(self.meter, Some(meter) if next.meter_once_started(meter) < 0)
    }
}
