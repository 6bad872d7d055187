//! The routes that a designer wrote down.

use core::fmt;

use super::layout::{ComboView, IdView};
use super::{Fighter, Listed, Move, MoveId, States};
use crate::{Counter, Route, Situation};

/// A route from a fighter's `combos`, which is known to connect.
pub struct Combo<'a, R> {
    fighter: Fighter<'a, R>,
    record: ComboView<'a>,
}

copy_handle!(Combo);

impl<'a, R> Fighter<'a, R> {
    /// Its `combos`, as written.
    pub fn combos(self) -> impl Iterator<Item = Combo<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        self.list(self.header().combos()).iter().map(move |record| Combo { fighter: self, record: ComboView(record) })
    }
}

impl<'a, R> Combo<'a, R> {
    /// The name that it is written under.
    #[must_use]
    pub const fn key(self) -> &'a str {
        self.record.key().of_text(self.fighter.text)
    }

    /// The fighter that it belongs to.
    #[must_use]
    pub const fn fighter(self) -> Fighter<'a, R> {
        self.fighter
    }

    /// Where it starts, as its block says. To try it on a real defender, put theirs in and ask [`Route::steps`].
    #[must_use]
    pub const fn situation(self) -> Situation {
        Situation {
            is_crouching: self.record.is_crouching(),
            distance: self.record.distance(),
            counter: if let Some(index) = self.record.on() { Some(Counter::ALL[index as usize]) } else { None },
            states: States(self.record.with()),
            ..Situation::DEFAULT
        }
    }

    /// Its moves in order.
    pub fn moves(self) -> impl Iterator<Item = Move<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        let ids = self.fighter.list(self.record.moves());
        ids.iter().map(move |id| self.fighter.by_id(MoveId::from_raw(IdView(id).id())))
    }

    /// The route as it stands after each move: how the move followed, and the damage so far.
    pub fn steps(self) -> impl Iterator<Item = Route<'a, R>> + Clone {
        Route::steps(self.moves(), self.situation()).map_while(Result::ok)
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
