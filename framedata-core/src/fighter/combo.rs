//! The routes that a designer wrote down.

use core::fmt;

use super::layout::{ComboView, IdView};
use super::{Fighter, Listed, Move, MoveId, States};
use crate::{Body, Counter, Length, Route, RouteError, Target};

/// A route from a fighter's `combos`, which is known to connect.
pub struct Combo<'a, R> {
    fighter: Fighter<'a, R>,
    record: ComboView<'a>,
}

copy_handle!(Combo);

impl<'a, R> Fighter<'a, R> {
    /// Its `combos`, as written.
    pub fn combos(self) -> impl Iterator<Item = Combo<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        self.list(self.header().combos())
            .iter()
            .map(ComboView)
            .map(move |record| Combo { fighter: self.holding(States(record.with())), record })
    }
}

impl<'a, R> Combo<'a, R> {
    /// The name that it is written under.
    #[must_use]
    pub const fn key(self) -> &'a str {
        self.record.key().of_text(self.fighter.text)
    }

    /// Its fighter, [`holding`](Fighter::holding) the states that it starts `with`.
    #[must_use]
    pub const fn fighter(self) -> Fighter<'a, R> {
        self.fighter
    }

    /// How its first move must hit, if it must be a counter or a punish.
    #[must_use]
    pub const fn on(self) -> Option<Counter> {
        if let Some(index) = self.record.on() { Some(Counter::ALL[index as usize]) } else { None }
    }

    /// How far apart it starts; `None` for point blank.
    #[must_use]
    pub const fn distance(self) -> Option<Length> {
        self.record.distance()
    }

    /// Whether it is for a defender who crouches.
    #[must_use]
    pub const fn is_crouching(self) -> bool {
        self.record.is_crouching()
    }

    /// How far from a `defender` it starts: its [`distance`](Self::distance), or as near as their bodies allow.
    #[must_use]
    pub fn distance_from(self, defender: Body) -> Length {
        self.start_distance(defender.standing())
    }

    fn start_distance(self, target: Target) -> Length {
        target.point_blank(self.fighter.push_width()).max(self.distance().unwrap_or_default())
    }

    /// Its moves in order.
    pub fn moves(self) -> impl Iterator<Item = Move<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        let ids = self.fighter.list(self.record.moves());
        ids.iter().map(move |id| self.fighter.by_id(MoveId::from_raw(IdView(id).id())))
    }

    /// The route as it stands after each move: how the move followed, and the damage so far.
    pub fn steps(self) -> impl Iterator<Item = Route<'a, R>> + Clone {
        self.steps_against(self.fighter.assumed_body().standing()).map_while(Result::ok)
    }

    /// Its [`steps`](Self::steps) on a real defender, on whom it may drop. They end with the first error.
    pub fn steps_against(self, target: Target) -> impl Iterator<Item = Result<Route<'a, R>, RouteError>> + Clone {
        Route::steps_from(self.moves(), move |first| self.open_with(first, target))
    }

    /// The route of `first` alone, from where this combo starts.
    pub(crate) fn open_with(self, first: Move<'a, R>, target: Target) -> Result<Route<'a, R>, RouteError> {
        let target = target.crouching_if(target.is_crouching || self.is_crouching()).caught(self.on());
        Route::start_against(first.against(target), self.start_distance(target), self.fighter.full_meter())
    }

    /// The damage of the whole route, scaled.
    #[must_use]
    pub fn damage(self) -> i64 {
        let mut damage = 0;
        for step in self.steps() {
            damage = step.damage();
        }
        damage
    }

    /// The smallest window of its links, in frames; `None` if it is all cancels.
    #[must_use]
    pub fn tightest_link(self) -> Option<i32> {
        self.steps().filter_map(Route::link_window).min()
    }
}

impl<R> fmt::Debug for Combo<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Combo").field("key", &self.key()).field("moves", &Listed(self.moves().map(Move::key))).finish()
    }
}
