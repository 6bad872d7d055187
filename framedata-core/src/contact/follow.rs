//! What may follow what: the one step of every route, blockstring and search.

use super::{Aim, Position, Stretch};
use crate::{Move, RouteError};

/// How one move gives way to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    Cancel,
    Link,
}

/// Later than any frame of a move, with room to add one.
const NEVER: i32 = i32::MAX / 2;

impl<R> Move<'_, R> {
    /// Its frames that `next` may take as its first, if it first touches on the frame `arrival`.
    #[inline]
    pub(crate) const fn starts_for(self, next: Move<'_, R>, way: Way, arrival: i32) -> Option<Stretch> {
        let end = self.last_frame_if_touching_on(arrival);
        match way {
            Way::Link if next.is_opener() => Some(Stretch { first: end + 1, last: NEVER }),
            Way::Cancel if self.can_cancel_into(next) => {
                let Stretch { first, last } = self.cancel_frames();
                let first = if self.cancels_untouched() || first > arrival { first } else { arrival + 1 };
                let last = if last < end { last } else { end };
                if first <= last { Some(Stretch { first, last }) } else { None }
            }
            _ => None,
        }
    }
}

/// One move tried after another.
pub(crate) struct Attempt<'p, 'a, R> {
    before: &'p Position,
    last: Move<'a, R>,
    next: Aim<'a, R>,
    /// What comes of any start at which no projectile is in the air, since all those are alike.
    settled: Result<Position, RouteError>,
}

/// The earliest start at which a move follows.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    /// The frame of the move before that it takes as its first.
    pub start: i32,
    /// On how many frames it can be started.
    pub window: i32,
    pub position: Position,
}

impl<'p, 'a, R> Attempt<'p, 'a, R> {
    #[inline]
    pub const fn new(before: &'p Position, last: Move<'a, R>, next: Aim<'a, R>) -> Self {
        Self { before, last, next, settled: before.started_on(NEVER, next) }
    }

    /// Whether it follows this `way`: in the stun of a combo, or at all on block. The window is counted up to `enough`.
    #[inline]
    pub const fn by(&self, way: Way, enough: i32) -> Result<Entry, RouteError> {
        let (before, flying_until) = (self.before, self.before.flying_until());
        // An earlier start can only lose some of its advance, which mends nothing but being too close.
        if let Err(error) = self.settled
            && (flying_until == 0 || !matches!(error, RouteError::TooClose(_)))
        {
            return Err(error);
        }
        let deadline = if before.is_blocked { Some(NEVER) } else { before.deadline() };
        let (Some(starts), Some(deadline)) = (self.last.starts_for(self.next.attack, way, before.arrival), deadline)
        else {
            return Err(RouteError::NoWayIn);
        };

        let (mut earliest, mut window, mut refusal) = (None, 0, RouteError::NoWayIn);
        let mut start = self.first_worth_trying(starts);
        while start <= starts.last && window < enough {
            let is_settled = start > flying_until;
            match if is_settled { self.settled } else { before.started_on(start, self.next) } {
                Ok(position) if start - 1 + position.arrival <= deadline => {
                    let last_in_time = deadline + 1 - position.arrival;
                    let last = if last_in_time < starts.last { last_in_time } else { starts.last };
                    window += if is_settled { last - start + 1 } else { 1 };
                    if earliest.is_none() {
                        earliest = Some((start, position));
                    }
                }
                Ok(Position { arrival, .. })
                    if !matches!(refusal, RouteError::TooLate { .. } | RouteError::Unaffordable(_)) =>
                {
                    refusal = RouteError::TooLate {
                        is_link: matches!(way, Way::Link),
                        arrival,
                        deadline: deadline - (start - 1),
                    };
                }
                Ok(_) => {}
                Err(error) => refusal = error,
            }
            if is_settled {
                break;
            }
            start += 1;
        }
        match earliest {
            Some((start, position)) => Ok(Entry { start, window, position }),
            None => Err(refusal),
        }
    }

    /// Before this, all its hits would be over by the time that the last projectile lands.
    #[inline]
    const fn first_worth_trying(&self, starts: Stretch) -> i32 {
        match self.before.flying_until() + 2 - self.next.attack.last_threat() {
            start if start < starts.first => starts.first,
            start if start > starts.last => starts.last,
            start => start,
        }
    }
}
