//! When a move carries its fighter forward, when it can be cut short, and when it is over.

use super::Stretch;
use crate::{Length, Move};

/// How many projectiles one player can have in flight.
pub(crate) const MOST_PROJECTILES: usize = 4;

impl<R> Move<'_, R> {
    /// How much of its `advance` it has covered after `frame`: an even share up to its startup, or over the whole of a
    /// utility move, rounded towards zero.
    #[inline]
    #[must_use]
    pub const fn covered(self, frame: i32) -> Length {
        let frames = if self.is_attack() { self.startup() } else { self.total() };
        if frame >= frames {
            self.advance()
        } else if frame <= 0 || self.advance().to_raw() == 0 {
            Length::ZERO
        } else {
            self.advance().times(frame).divided_by(frames)
        }
    }

    /// Its frames that a cancel can take as the next move's first.
    #[inline]
    pub(crate) const fn cancel_frames(self) -> Stretch {
        let contact = if let Some(last) = self.last_hit() { last.first_frame() } else { 1 };
        Stretch { first: contact + 1, last: self.total() }
    }

    /// Whether it can be cancelled though it has touched nothing.
    #[inline]
    pub(crate) const fn cancels_untouched(self) -> bool {
        self.projectile().is_some() || !self.is_attack()
    }

    /// Its last frame, if it first touches on the frame `contact`. Until then it takes its `whiff_recovery`.
    #[inline]
    pub(crate) const fn last_frame_if_touching_on(self, contact: i32) -> i32 {
        if contact > self.whiff_total() {
            self.whiff_total()
        } else if contact > self.total() {
            contact
        } else {
            self.total()
        }
    }

    #[inline]
    pub(crate) const fn last_active_frame(self) -> i32 {
        self.startup() + self.active() - 1
    }

    /// The last frame on which a box of its is out.
    #[inline]
    pub(crate) const fn last_threat(self) -> i32 {
        if let Some(projectile) = self.projectile() {
            self.startup() + projectile.life
        } else {
            self.last_active_frame()
        }
    }
}
