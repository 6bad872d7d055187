//! How open a blocked move leaves its attacker, and when one reply gets through.

use crate::contact::miss;
use crate::{Aim, Length, Move, Stance, Target, Untyped, formula};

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

/// A blocked move that has invulnerable frames, or hits that miss, still to come when the defender is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Cover<'a> {
    blocked: Move<'a, Untyped>,
    /// Its frame on which the blockstun ends.
    stunned_until: i32,
    /// The index of the last of its hits that was blocked.
    last_hit: usize,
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
        let (blocked, contact) = (self.attack, self.closed(distance));
        let (Some(_), Some(landing)) = (blocked.on_block(), self.landing(contact, 1, true)) else { return None };
        let impact = self.impact_of(landing, contact, true);
        let (stunned_until, last_hit) = (impact.held_until, landing.last_hit.index());
        let has_hits_left = last_hit + 1 < blocked.hit_count() && blocked.last_active_frame() > stunned_until;
        let is_covered = has_hits_left || blocked.record.invulnerable_last() > stunned_until;
        Some(Exposure {
            opening: Opening { frames: -impact.advantage, distance: impact.distance },
            target: blocked.posture(),
            cover: if is_covered { Some(Cover { blocked: blocked.untyped(), stunned_until, last_hit }) } else { None },
        })
    }
}

impl Exposure<'_> {
    /// Its frames and its distance.
    #[inline]
    #[must_use]
    pub const fn opening(&self) -> Opening {
        self.opening
    }

    /// The attacker's body, as a punish meets it.
    #[inline]
    #[must_use]
    pub const fn target(&self) -> Target {
        self.target
    }

    /// On how many frames the defender can start `with` so that it lands before the attacker can block.
    #[inline]
    #[must_use]
    pub const fn window<R>(&self, with: Move<'_, R>) -> i32 {
        let Some(arrival) = with.against(self.target).arrival(self.opening.distance) else { return 0 };
        let in_time = formula::window(self.opening.frames, arrival);
        if in_time <= 0 || !with.is_opener() {
            return 0;
        }
        let Some(cover) = &self.cover else { return in_time };
        let (mut window, mut delay) = (0, 0);
        while delay < in_time {
            window += self.gets_through(cover, with, delay) as i32;
            delay += 1;
        }
        window
    }

    /// For how many frames the defender must wait, once free, before `with` punishes; `None` if it never does.
    #[must_use]
    pub fn delay<R>(&self, with: Move<'_, R>) -> Option<i32> {
        let works = |&delay: &i32| self.cover.as_ref().is_none_or(|cover| self.gets_through(cover, with, delay));
        (self.window(with) > 0).then(|| (0..self.opening.frames).find(works))?
    }

    /// The same for a [`Route`](crate::Route) that opens with `with`, which must then land as if nothing were in its way.
    #[must_use]
    pub fn route_delay<R>(&self, with: Move<'_, R>) -> Option<i32> {
        let (aim, first_delay) = (with.against(self.target), self.delay(with)?);
        let (Some(cover), Some(arrival)) = (&self.cover, aim.arrival(self.opening.distance)) else { return Some(0) };
        (first_delay..self.opening.frames).find(|&delay| {
            // While a projectile flies, the next move of the route could run into a later hit.
            let is_clear = arrival == with.startup() || cover.last_hit + 1 == cover.blocked.hit_count();
            self.first_vulnerable_contact(cover, aim, delay) == Some(arrival)
                && !self.is_struck_before(arrival + 1, cover, aim, delay)
                && (is_clear || with.projectile().is_none())
        })
    }

    const fn gets_through<R>(&self, cover: &Cover<'_>, with: Move<'_, R>, delay: i32) -> bool {
        let aim = with.against(self.target);
        match self.first_vulnerable_contact(cover, aim, delay) {
            // A projectile outlives its owner being hit.
            Some(contact) => !self.is_struck_before(
                if with.projectile().is_some() { with.startup() } else { contact },
                cover,
                aim,
                delay,
            ),
            None => false,
        }
    }

    /// The frame of `aim` on which it first lands in time, past the blocked move's invulnerability.
    pub(super) const fn first_vulnerable_contact<R>(
        &self,
        cover: &Cover<'_>,
        aim: Aim<'_, R>,
        delay: i32,
    ) -> Option<i32> {
        let (blocked, before) = (cover.blocked, cover.stunned_until + delay);
        let mut index = 0;
        while let Some(hit) = aim.attack.hit(index) {
            if let Ok(touch) = aim.touch(hit, aim.closed(self.opening.distance), false) {
                let is_shielded = blocked.is_invulnerable_at(before + touch.first);
                let frame = if is_shielded { blocked.record.invulnerable_last() + 1 - before } else { touch.first };
                if frame <= touch.last && delay + frame <= self.opening.frames {
                    return Some(frame);
                }
            }
            index += 1;
        }
        None
    }

    /// Whether `aim` takes the defender into a later hit of the blocked move before its frame `end`.
    const fn is_struck_before<R>(&self, end: i32, cover: &Cover<'_>, aim: Aim<'_, R>, delay: i32) -> bool {
        let (blocked, before, body) = (cover.blocked, cover.stunned_until + delay, aim.attack.posture());
        let minds_height = body.height().is_some() && !blocked.is_in(Stance::Airborne);
        let mut frame = 1;
        while frame < end && before + frame <= blocked.last_active_frame() {
            if let Some(hit) = blocked.hit_at(before + frame)
                && hit.index() > cover.last_hit
                && !aim.attack.is_invulnerable_at(frame)
            {
                let distance = aim.closed_by(self.opening.distance, aim.attack.covered(frame));
                if miss(hit.hitbox(), body.hurtbox(distance, Length::ZERO), minds_height).is_none() {
                    return true;
                }
            }
            frame += 1;
        }
        false
    }
}
