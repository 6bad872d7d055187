//! The bound that keeps every search short. It counts steps, not time, so that every machine gives the same answer.

use std::cell::Cell;

use crate::{Move, Route};

/// A search has done all the work that it may.
pub(super) struct OutOfWork;

/// The work that is left, in units of about one edge of a graph.
pub(super) struct Work(Cell<usize>);

impl Work {
    /// What one question may take: under a second, optimised.
    pub const BOUND: usize = 100_000_000;
    /// What it takes to try a move on one frame.
    const TRY: usize = 12;

    #[inline]
    pub fn new(amount: usize) -> Self {
        Self(Cell::new(amount))
    }

    #[inline]
    pub fn left(&self) -> usize {
        self.0.get()
    }

    #[inline]
    pub fn spend(&self, amount: usize) -> Result<(), OutOfWork> {
        let left = self.left().checked_sub(amount);
        self.0.set(left.unwrap_or(0));
        left.map(drop).ok_or(OutOfWork)
    }

    /// While a projectile is in the air, or a dash that cancels is on its way, each start of `next` is tried in turn.
    pub fn spend_on_step<R>(&self, route: &Route<'_, R>, next: Move<'_, R>) -> Result<(), OutOfWork> {
        let last = route.last();
        let passing = if route.position.is_passing() && last.can_cancel_into(next) { last.total() } else { 0 };
        let flying = route.position.flying_until().min(if next.is_attack() { next.last_threat() } else { i32::MAX });
        let starts = (flying + passing) as usize / 2 + 1;
        self.spend(starts * (Self::TRY + next.hit_count()))
    }
}
