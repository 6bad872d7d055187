//! How open a blocked or whiffed move leaves its attacker, and when one reply gets through.

use super::cover::{Bid, Cover};
use crate::contact::Position;
use crate::{Aim, Counter, Length, Move, Route, Target, formula};

/// Where a blocked move leaves the two fighters. See [`Move::opening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening {
    /// How many frames before the attacker the defender is free; negative when the attacker is first.
    pub frames: i32,
    /// How far apart they stand after the pushback.
    pub distance: Length,
}

/// An [`Opening`] with all else that a punish depends on, so equal ones have equal punishes. See [`Aim::exposure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exposure<'a> {
    pub(super) opening: Opening,
    /// The attacker's body.
    pub(super) target: Target,
    pub(super) cover: Option<Cover<'a>>,
}

impl<R> Move<'_, R> {
    /// Where it leaves the fighters when it is started `distance` away and blocked.
    ///
    /// `None` if it has no [`on_block`](Self::on_block) or misses.
    #[inline]
    #[must_use]
    pub const fn opening(self, distance: Length) -> Option<Opening> {
        if let Some(exposure) = self.aim().exposure(distance) { Some(exposure.opening) } else { None }
    }
}

impl<'a, R> Aim<'a, R> {
    /// How open it leaves the attacker when it is started `distance` away and blocked.
    ///
    /// `None` if it has no [`on_block`](Move::on_block) or misses.
    #[inline]
    #[must_use]
    pub const fn exposure(self, distance: Length) -> Option<Exposure<'a>> {
        let (blocked, contact) = (self.attack, self.contact_distance(distance));
        let (Some(_), Some(landing)) = (blocked.on_block(), self.landing(contact, 1, true)) else { return None };
        let impact = self.impact_of(landing, contact, true);
        let opening = Opening { frames: -impact.advantage, distance: impact.distance };
        Some(Exposure::new(blocked, opening, impact.held_until, landing.last_hit.index()))
    }
}

impl<'a> Exposure<'a> {
    /// The defender is free after the frame `waited` of `open`, of whose hits none up to `last_hit` can touch again.
    #[inline]
    pub(super) const fn new<R>(open: Move<'a, R>, opening: Opening, waited: i32, last_hit: usize) -> Self {
        let is_covered = open.last_active_frame() > waited || open.defended_until() > waited;
        let cover = if is_covered { Some(Cover { open: open.untyped(), waited, last_hit }) } else { None };
        Self { opening, target: open.posture().caught(Some(Counter::Punish)), cover }
    }
}

impl Exposure<'_> {
    /// Its frames and its distance.
    #[inline]
    #[must_use]
    pub const fn opening(&self) -> Opening {
        self.opening
    }

    /// The attacker's body, as a punish meets it: [`caught`](Target::caught) in its recovery.
    #[inline]
    #[must_use]
    pub const fn target(&self) -> Target {
        self.target
    }

    /// On how many frames the defender can start `with` so that it lands before the attacker can block.
    #[inline]
    #[must_use]
    pub const fn window<R>(&self, with: Move<'_, R>) -> i32 {
        if !with.is_opener() || !with.is_available() {
            return 0;
        }
        if let Some(cover) = &self.cover {
            return self.window_through(cover, with);
        }
        match with.against(self.target).arrival(self.opening.distance) {
            Some(arrival) if arrival <= self.opening.frames => formula::window(self.opening.frames, arrival),
            _ => 0,
        }
    }

    // Out of line, so that the common case stays small.
    #[inline(never)]
    const fn window_through<R>(&self, cover: &Cover<'_>, with: Move<'_, R>) -> i32 {
        let (mut window, mut delay) = (0, 0);
        while delay + with.startup() <= self.opening.frames {
            window += self.bid(cover, with, delay).gets_through() as i32;
            delay += 1;
        }
        window
    }

    /// For how many frames the defender must wait, once free, before `with` punishes; `None` if it never does.
    #[must_use]
    pub fn delay<R>(&self, with: Move<'_, R>) -> Option<i32> {
        let works = |&delay: &i32| self.cover.as_ref().is_none_or(|cover| self.bid(cover, with, delay).gets_through());
        (self.window(with) > 0).then(|| (0..self.opening.frames).find(works))?
    }

    /// The punish `with` as the first step of a route, with `meter` to spend, and how long the defender waits to start it.
    ///
    /// It hits as the counter that it is. `None` unless it can be paid for and lands in full.
    #[must_use]
    pub fn route<'w, R>(&self, with: Move<'w, R>, meter: i32) -> Option<(Route<'w, R>, i32)> {
        let (distance, first_delay) = (self.opening.distance, self.delay(with)?);
        let Some(cover) = &self.cover else {
            return Some((Route::start_against(with.against(self.target), distance, meter).ok()?, 0));
        };
        (first_delay..self.opening.frames).find_map(|delay| {
            let arrival = self.bid(cover, with, delay).clean_catch()?;
            let aim = with.against(self.target.caught(cover.open.counter_at(cover.waited + delay + arrival)));
            Some((Route::opened(aim, Position::after_catch(aim, distance, meter, arrival)).ok()?, delay))
        })
    }

    #[inline]
    pub(super) const fn bid<'c, 'w, R>(&self, cover: &Cover<'c>, with: Move<'w, R>, delay: i32) -> Bid<'c, 'w, R> {
        let Opening { frames, distance } = self.opening;
        Bid {
            cover: *cover,
            aim: with.against(self.target),
            distance,
            waited: cover.waited + delay,
            deadline: frames - delay,
        }
    }
}
