//! What a defender can do about a blocked move.

use core::fmt;

use crate::fighter::copy_handle;
use crate::fighter::layout::IdView;
use crate::{Fighter, Length, Move, MoveId, formula};

/// Where a blocked move leaves the two fighters. See [`Move::opening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening {
    /// How many frames before the attacker the defender is free; negative when the attacker is first.
    pub frames: i32,
    /// How far apart they stand after the pushback.
    pub distance: Length,
}

/// A move that lands before the attacker can block again.
pub struct Punish<'a, R> {
    /// The defender's move.
    pub with: Move<'a, R>,
    /// On how many frames it can be started: 1 is frame-perfect.
    pub window: i32,
}

copy_handle!(Punish);

impl<R> Move<'_, R> {
    /// Where it leaves the fighters when it is started `distance` away and blocked.
    ///
    /// `None` if it has no [`on_block`](Self::on_block) or does not reach.
    #[inline]
    #[must_use]
    pub const fn opening(self, distance: Length) -> Option<Opening> {
        match (self.on_block(), self.travel(distance)) {
            (Some(on_block), Some(travel)) => Some(Opening {
                frames: -(on_block + travel),
                distance: self.closed(distance).plus(self.block_pushback()),
            }),
            _ => None,
        }
    }
}

impl<'a, R> Fighter<'a, R> {
    /// Its attacks that are neither airborne nor follow-ups, by startup and then by id.
    #[inline]
    pub fn openers(self) -> impl Iterator<Item = Move<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        self.list(self.header().openers()).iter().map(move |id| self.by_id(MoveId::from_raw(IdView(id).id())))
    }

    /// Its [`openers`](Self::openers) that punish `blocked` at point blank, fastest first.
    ///
    /// Pushback counts, so a move can be minus on block and still safe.
    #[inline]
    pub fn punish_options(self, blocked: Move<'_, R>) -> impl Iterator<Item = Move<'a, R>> + Clone + use<'a, R> {
        self.punish_options_at(blocked, self.point_blank())
    }

    /// Its [`openers`](Self::openers) that punish `blocked` when that is started `distance` away, fastest first.
    #[inline]
    pub fn punish_options_at(
        self,
        blocked: Move<'_, R>,
        distance: Length,
    ) -> impl Iterator<Item = Move<'a, R>> + Clone + use<'a, R> {
        self.punishes(blocked, distance).map(|punish| punish.with)
    }

    /// [`punish_options_at`](Self::punish_options_at), with the window of each.
    #[inline]
    pub fn punishes(
        self,
        blocked: Move<'_, R>,
        distance: Length,
    ) -> impl Iterator<Item = Punish<'a, R>> + Clone + use<'a, R> {
        let mut search = Search::new(self, blocked, distance);
        core::iter::from_fn(move || search.next())
    }

    /// Whether anything of its punishes `blocked` at point blank.
    #[inline]
    #[must_use]
    pub const fn can_punish(self, blocked: Move<'_, R>) -> bool {
        Search::new(self, blocked, self.point_blank()).next().is_some()
    }
}

/// A walk over the openers that const evaluation can make too.
struct Search<'a, R> {
    defender: Fighter<'a, R>,
    untried: &'a [[u8; 2]],
    opening: Opening,
}

copy_handle!(Search);

impl<'a, R> Search<'a, R> {
    #[inline]
    const fn new(defender: Fighter<'a, R>, blocked: Move<'_, R>, distance: Length) -> Self {
        match blocked.opening(distance) {
            Some(opening) if opening.frames > 0 => {
                Self { defender, untried: defender.list(defender.header().openers()), opening }
            }
            _ => Self { defender, untried: &[], opening: Opening { frames: 0, distance } },
        }
    }

    #[inline]
    const fn next(&mut self) -> Option<Punish<'a, R>> {
        while let [id, rest @ ..] = self.untried {
            let with = self.defender.by_id(MoveId::from_raw(IdView(id).id()));
            if with.startup() > self.opening.frames {
                break;
            }
            self.untried = rest;
            if let Some(arrival) = with.arrival(self.opening.distance)
                && arrival <= self.opening.frames
            {
                return Some(Punish { with, window: formula::window(self.opening.frames, arrival) });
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
