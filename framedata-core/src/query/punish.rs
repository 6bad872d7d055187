//! What a defender can do about a blocked move.

use core::fmt;

use crate::fighter::copy_handle;
use crate::fighter::layout::IdView;
use crate::{Exposure, Fighter, Length, Move, MoveId};

/// A move that lands before the attacker can block again.
pub struct Punish<'a, R> {
    /// The defender's move.
    pub with: Move<'a, R>,
    /// On how many frames it can be started: 1 is frame-perfect.
    pub window: i32,
}

copy_handle!(Punish);

impl<'a, R> Fighter<'a, R> {
    /// Its attacks that are neither airborne nor follow-ups, by startup and then by id.
    #[inline]
    pub fn openers(self) -> impl Iterator<Item = Move<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        self.opener_ids().iter().map(move |id| self.by_id(MoveId::from_raw(IdView(id).id())))
    }

    /// Its [`openers`](Self::openers) that punish `blocked` at point blank, fastest first.
    ///
    /// Pushback counts, so a move can be minus on block and still safe. So do both bodies, the blocked move's limbs and
    /// armour, and the states that this fighter is [`holding`](Self::holding).
    #[inline]
    pub fn punish_options(self, blocked: Move<'_, R>) -> impl Iterator<Item = Move<'a, R>> + Clone {
        self.punish_options_at(blocked, self.point_blank_from(blocked))
    }

    /// Its [`openers`](Self::openers) that punish `blocked` when that is started `distance` away, fastest first.
    #[inline]
    pub fn punish_options_at(
        self,
        blocked: Move<'_, R>,
        distance: Length,
    ) -> impl Iterator<Item = Move<'a, R>> + Clone {
        self.punishes(blocked, distance).map(|punish| punish.with)
    }

    /// [`punish_options_at`](Self::punish_options_at), with the window of each.
    #[inline]
    pub fn punishes(self, blocked: Move<'_, R>, distance: Length) -> impl Iterator<Item = Punish<'a, R>> + Clone {
        self.punishes_if(self.exposure_of(blocked, distance))
    }

    /// Its [`openers`](Self::openers) that punish an attacker who is this open, fastest first.
    #[inline]
    pub fn punishes_of(self, exposure: Exposure<'_>) -> impl Iterator<Item = Punish<'a, R>> + Clone {
        self.punishes_if(Some(exposure))
    }

    #[inline]
    fn punishes_if(self, exposure: Option<Exposure<'_>>) -> impl Iterator<Item = Punish<'a, R>> + Clone {
        let mut untried = self.opener_ids();
        core::iter::from_fn(move || self.next_punish(exposure.as_ref()?, &mut untried))
    }

    /// Whether anything of its punishes `blocked` at point blank.
    #[inline]
    #[must_use]
    pub const fn can_punish(self, blocked: Move<'_, R>) -> bool {
        match self.exposure_of(blocked, self.point_blank_from(blocked)) {
            Some(exposure) => self.next_punish(&exposure, &mut self.opener_ids()).is_some(),
            None => false,
        }
    }

    /// How open `blocked` is when this fighter blocks it from `distance` away. See [`Aim::exposure`](crate::Aim::exposure).
    #[inline]
    #[must_use]
    pub const fn exposure_of<'b>(self, blocked: Move<'b, R>, distance: Length) -> Option<Exposure<'b>> {
        blocked.against(self.body().standing()).exposure(distance)
    }

    #[inline]
    const fn point_blank_from(self, blocked: Move<'_, R>) -> Length {
        self.body().point_blank(blocked.fighter.body())
    }

    #[inline]
    const fn opener_ids(self) -> &'a [[u8; 2]] {
        self.list(self.header().openers())
    }

    /// A walk over the openers that const evaluation can make too.
    #[inline]
    const fn next_punish(self, exposure: &Exposure<'_>, untried: &mut &'a [[u8; 2]]) -> Option<Punish<'a, R>> {
        while let [id, rest @ ..] = *untried {
            let with = self.by_id(MoveId::from_raw(IdView(id).id()));
            if with.startup() > exposure.opening.frames {
                break;
            }
            *untried = rest;
            if let window @ 1.. = exposure.window(with) {
                return Some(Punish { with, window });
            }
        }
        None
    }
}

impl<R> fmt::Debug for Punish<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Punish").field("with", &self.with.key()).field("window", &self.window).finish()
    }
}
