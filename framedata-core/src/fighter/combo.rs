//! The routes that a designer wrote down.

use core::fmt;

use super::layout::{ComboView, IdView};
use super::{Fighter, Listed, Move, MoveId};
use crate::{Route, RouteError, Target};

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

    /// Its moves in order.
    pub fn moves(self) -> impl Iterator<Item = Move<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        let ids = self.fighter.list(self.record.moves());
        ids.iter().map(move |id| self.fighter.by_id(MoveId::from_raw(IdView(id).id())))
    }

    /// The route as it stands after each move: how the move followed, and the damage so far.
    pub fn steps(self) -> impl Iterator<Item = Route<'a, R>> + Clone {
        Route::steps(self.moves()).map_while(Result::ok)
    }

    /// Its [`steps`](Self::steps) on a real defender, on whom it may drop. They end with the first error.
    pub fn steps_against(self, target: Target) -> impl Iterator<Item = Result<Route<'a, R>, RouteError>> + Clone {
        let distance = target.point_blank(self.fighter.push_width());
        Route::steps_against(self.moves(), target, distance, self.fighter.full_meter())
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
        let mut tightest = None;
        for step in self.steps() {
            if let Some(link) = step.join()
                && link.is_link()
            {
                tightest = Some(link.window().min(tightest.unwrap_or(i32::MAX)));
            }
        }
        tightest
    }
}

impl<R> fmt::Debug for Combo<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Combo").field("key", &self.key()).field("moves", &Listed(self.moves().map(Move::key))).finish()
    }
}
