//! The bound that keeps every search short. It counts steps, not time, so that every machine gives the same answer.

use std::cell::Cell;

/// A search has done all the work that it may.
pub(super) struct OutOfWork;

/// The work that is left, in units of about one step of the match.
pub(super) struct Work(Cell<usize>);

impl Work {
    #[inline]
    pub fn new(amount: usize) -> Self {
        Self(Cell::new(amount))
    }

    /// Takes out one of so many equal `parts` of what is left.
    #[inline]
    pub fn share(&self, parts: usize) -> Self {
        let share = self.0.get() / parts;
        self.0.set(self.0.get() - share);
        Self::new(share)
    }

    #[inline]
    pub fn take_back(&self, share: &Self) {
        self.0.set(self.0.get() + share.0.take());
    }

    #[inline]
    pub fn left(&self) -> usize {
        self.0.get()
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }

    #[inline]
    pub fn spend(&self, amount: usize) -> Result<(), OutOfWork> {
        self.0.set(self.0.get().saturating_sub(amount));
        if self.is_spent() { Err(OutOfWork) } else { Ok(()) }
    }
}
