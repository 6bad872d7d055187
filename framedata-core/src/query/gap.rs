//! The space between two blocked moves, and what a defender can do in it.

use core::fmt;

use crate::fighter::copy_handle;
use crate::{Fighter, Length, Move};

/// The frames on which a defender who has blocked one move is free before the next arrives. See [`Move::gap`].
pub struct Gap<'a, R> {
    second: Move<'a, R>,
    is_cancel: bool,
    distance: Length,
    /// How many frames of `second` pass before the defender is free.
    advantage: i32,
    arrival: i32,
}

copy_handle!(Gap);

impl<'a, R> Move<'a, R> {
    /// The gap before `second` once this is blocked at point blank: by a cancel if there is one, or else by a link.
    ///
    /// `None` if this cannot be blocked, or `second` cannot follow it or does not reach after the pushback.
    #[must_use]
    pub fn gap(self, second: Self) -> Option<Gap<'a, R>> {
        self.gaps_at(second, self.fighter.point_blank()).next()
    }

    /// Each way for `second` to follow when this is started `distance` away and blocked: the cancel, then the link.
    pub fn gaps_at(self, second: Self, distance: Length) -> impl Iterator<Item = Gap<'a, R>> + Clone {
        let gap = |is_cancel, advantage: Option<i32>| {
            let advantage = advantage? + self.travel(distance)?;
            let distance = self.closed(distance) + self.block_pushback();
            Some(Gap { second, is_cancel, distance, advantage, arrival: second.arrival(distance)? })
        };
        let cancel = gap(true, (self.is_blockable() && self.can_cancel_into(second)).then(|| self.blockstun()));
        cancel.into_iter().chain(gap(false, self.on_block().filter(|_| second.is_opener())))
    }
}

impl<'a, R> Gap<'a, R> {
    /// How many frames the defender is free; negative in a true blockstring.
    #[must_use]
    pub const fn frames(self) -> i32 {
        self.arrival - self.advantage - 1
    }

    /// The move that closes it.
    #[must_use]
    pub const fn second(self) -> Move<'a, R> {
        self.second
    }

    /// Whether the second move cuts the first short, rather than waiting for its recovery.
    #[must_use]
    pub const fn is_cancel(self) -> bool {
        self.is_cancel
    }

    /// How far apart the fighters stand after the first move's pushback.
    #[must_use]
    pub const fn distance(self) -> Length {
        self.distance
    }

    /// What comes of starting `reply` on the defender's first free frame; `None` if it loses or misses.
    #[must_use]
    pub fn outcome(self, reply: Move<'_, R>) -> Option<Outcome> {
        let arrival = reply.arrival(self.distance).filter(|_| reply.is_opener() && self.frames() >= 0)?;
        let lands_on = self.advantage + arrival;
        let is_shielded = reply.is_invulnerable_at(1) && reply.is_invulnerable_at(arrival);
        if self.second.is_invulnerable_at(lands_on) {
            None
        } else if lands_on < self.second.startup() {
            Some(Outcome::Interrupts)
        } else if is_shielded && self.second.projectile().is_none() {
            Some(Outcome::Reverses)
        } else {
            (lands_on <= self.arrival).then_some(Outcome::Trades)
        }
    }
}

/// How a defender's move fares in a [`Gap`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It lands before the attacker's move is active, or has launched its projectile.
    Interrupts,
    /// Both land: on the same frame, or with the attacker's projectile already in flight.
    Trades,
    /// It is too slow to interrupt, but invulnerable until it lands.
    Reverses,
}

impl<'a, R> Fighter<'a, R> {
    /// Its [`openers`](Self::openers) that get a hit in `gap`, fastest first.
    pub fn replies(self, gap: Gap<'_, R>) -> impl Iterator<Item = (Move<'a, R>, Outcome)> + Clone {
        self.openers().filter_map(move |reply| Some((reply, gap.outcome(reply)?)))
    }

    /// Whether anything of its interrupts `gap`. A gap that nothing interrupts is a frame trap.
    #[must_use]
    pub fn can_interrupt(self, gap: Gap<'_, R>) -> bool {
        let mut fast_enough = self.openers().take_while(|reply| reply.startup() <= gap.frames());
        fast_enough.any(|reply| gap.outcome(reply) == Some(Outcome::Interrupts))
    }
}

impl<R> fmt::Debug for Gap<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gap")
            .field("second", &self.second.key())
            .field("is_cancel", &self.is_cancel)
            .field("frames", &self.frames())
            .field("distance", &self.distance)
            .finish_non_exhaustive()
    }
}
