//! Why a blocked move goes unpunished.

use crate::{Fighter, Length, Move};

/// Whether a blocked move can be punished, or what saves it. See [`Fighter::safety_of`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Safety {
    /// Something lands in time.
    Punishable,
    /// Something would land in time, but for the move's `block_pushback`.
    Pushback,
    /// Something is fast enough, but the move is blocked too far away even before its pushback.
    Spacing,
    /// Nothing is fast enough.
    Frames,
}

impl<R> Fighter<'_, R> {
    /// How safe `blocked` is against this fighter when started `distance` away; `None` if it has no [`Move::opening`].
    #[must_use]
    pub fn safety_of(self, blocked: Move<'_, R>, distance: Length) -> Option<Safety> {
        let opening = blocked.opening(distance)?;
        let mut fast_enough = self.openers().take_while(|reply| reply.startup() <= opening.frames);
        let lands_unpushed =
            |reply: Move<'_, R>| reply.arrival(blocked.closed(distance)).is_some_and(|frame| frame <= opening.frames);
        Some(if self.punishes(blocked, distance).next().is_some() {
            Safety::Punishable
        } else if fast_enough.clone().any(lands_unpushed) {
            Safety::Pushback
        } else if fast_enough.next().is_some() {
            Safety::Spacing
        } else {
            Safety::Frames
        })
    }
}
