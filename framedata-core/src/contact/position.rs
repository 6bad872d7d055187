//! Where a combo or a blockstring stands after a move, and what the next move makes of that.
//!
//! Frames are those of the last move, counted on past its end.

use super::{Aim, Landing, MOST_PROJECTILES, Miss};
use crate::{Fighter, Length, Move, MoveId, RouteError};

/// All that decides how a run of moves can go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    pub last: MoveId,
    /// Whether the defender blocks, so that any one hit of a move will do. In a combo, every hit must land.
    pub is_blocked: bool,
    /// Before any knockdown by what is flying.
    pub is_crouching: bool,
    /// The frame on which the last move first touches.
    pub arrival: i32,
    /// The frame on which it last does.
    pub last_contact: i32,
    /// The frames after that for which the defender is stunned and can be hit.
    pub stun: i32,
    /// What a counter-hit adds to those.
    pub counter: u16,
    /// How far apart the fighters are as the last move lands.
    pub contact: Length,
    /// Before the pushback of what is flying.
    pub distance: Length,
    /// Before the gain of what is flying.
    pub meter: i32,
    flying_count: u8,
    /// The projectiles that are still in the air when the next move can start, in the order that they land.
    flying: [Flying; MOST_PROJECTILES],
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Flying {
    id: MoveId,
    lands_on: i32,
}

const NOTHING: Flying = Flying { id: MoveId::from_raw(0), lands_on: 0 };

impl Position {
    /// After `first` is started `distance` away.
    #[inline]
    pub const fn after_first<R>(
        first: Aim<'_, R>,
        distance: Length,
        meter: i32,
        is_blocked: bool,
    ) -> Result<Self, RouteError> {
        let neutral = Self {
            last: first.attack.id(),
            is_blocked,
            is_crouching: first.target.is_crouching,
            arrival: 0,
            last_contact: 0,
            stun: 0,
            counter: 0,
            contact: distance,
            distance,
            meter,
            flying_count: 0,
            flying: [NOTHING; MOST_PROJECTILES],
        };
        neutral.play(first)
    }

    /// The last frame on which the defender is stunned and can be hit; `None` if they are down at once.
    #[inline]
    pub const fn deadline(&self) -> Option<i32> {
        if self.stun > 0 { Some(self.last_contact + self.stun + self.counter as i32) } else { None }
    }

    /// The first frame on which the attacker is free.
    #[inline]
    pub const fn attacker_free<R>(&self, last: Move<'_, R>) -> i32 {
        last.last_frame_if_touching_on(self.arrival) + 1
    }

    /// The first frame on which the defender is free.
    #[inline]
    pub const fn defender_free<R>(&self, last: Move<'_, R>) -> i32 {
        match last.down_frames() {
            Some(down) if !self.is_blocked => self.last_contact + down + 1,
            _ => self.last_contact + self.stun + self.counter as i32 + 1,
        }
    }

    /// The last frame on which a projectile of the run is in the air; 0 if none is by the time a move can follow.
    #[inline]
    pub const fn flying_until(&self) -> i32 {
        if self.flying_count == 0 { 0 } else { self.flying[self.flying_count as usize - 1].lands_on }
    }

    #[cfg(feature = "std")]
    #[inline]
    pub const fn with_meter(self, meter: i32) -> Self {
        Self { meter, ..self }
    }

    /// Once every projectile has landed.
    #[inline]
    pub const fn settled<R>(self, fighter: Fighter<'_, R>) -> Self {
        self.landed_before(i32::MAX, fighter)
    }

    #[inline]
    const fn landed_before<R>(mut self, frame: i32, fighter: Fighter<'_, R>) -> Self {
        while self.flying_count > 0 && self.flying[0].lands_on < frame {
            self.land_next(fighter);
        }
        self
    }

    #[inline]
    const fn land_next<R>(&mut self, fighter: Fighter<'_, R>) {
        let [Flying { id, .. }, second, third, fourth] = self.flying;
        (self.flying, self.flying_count) = ([second, third, fourth, NOTHING], self.flying_count - 1);
        let shot = fighter.by_id(id);
        self.distance = self.distance.plus(shot.pushback(self.is_blocked));
        self.meter = shot.meter_once_touched(self.meter);
        self.is_crouching &= shot.knockdown().is_none();
    }

    /// After `next` takes the frame `start` as its first. Whether it may, and whether that is in time, is not asked.
    #[inline]
    pub const fn started_on<R>(&self, start: i32, next: Aim<'_, R>) -> Result<Self, RouteError> {
        let mut now = self.landed_before(start, next.attack.fighter);
        let mut index = 0;
        while index < now.flying_count as usize {
            now.flying[index].lands_on -= start - 1;
            index += 1;
        }
        now.play(next)
    }

    /// Plays `aim`, by whose frames the projectiles in the air are timed.
    #[inline]
    const fn play<R>(mut self, aim: Aim<'_, R>) -> Result<Self, RouteError> {
        let (next, fighter) = (aim.attack, aim.attack.fighter);
        self.meter = next.meter_once_started(self.meter);
        if !next.is_attack() {
            return Err(RouteError::NotAnAttack);
        } else if self.meter < 0 {
            return Err(RouteError::Unaffordable(self.meter.saturating_neg()));
        } else if next.projectile().is_some() && self.flying_count as usize == MOST_PROJECTILES {
            return Err(RouteError::TooManyProjectiles);
        }

        // What it advances against a defender who has yet to be pushed away is lost.
        let mut covered = Length::ZERO;
        while self.flying_count > 0 && self.flying[0].lands_on < next.startup() {
            let by_then = next.covered(self.flying[0].lands_on);
            (self.distance, covered) = (aim.closed_by(self.distance, by_then.minus(covered)), by_then);
            self.land_next(fighter);
        }
        self.distance = aim.closed_by(self.distance, next.advance().minus(covered));

        let landing = match self.landing_after_flights(aim) {
            Ok(landing) => landing,
            Err(error) => return Err(error),
        };
        let effect = next.effect(landing.last_hit, self.is_blocked);
        (self.last, self.arrival, self.last_contact) = (next.id(), landing.arrival, landing.last_contact);
        (self.stun, self.counter, self.contact) = (effect.stun, 0, self.settled(fighter).distance);
        if next.projectile().is_some() {
            self.flying[self.flying_count as usize] = Flying { id: next.id(), lands_on: landing.arrival };
            self.flying_count += 1;
            return Ok(self.landed_before(next.cancel_frames().first, fighter));
        }
        self = self.settled(fighter);
        self.is_crouching &= effect.down.is_none();
        (self.distance, self.meter) = (self.distance.plus(effect.pushback), next.meter_once_touched(self.meter));
        Ok(self)
    }

    #[inline]
    const fn meets<'a, R>(&self, aim: Aim<'a, R>) -> Aim<'a, R> {
        aim.attack.against(aim.target.crouching_if(self.is_crouching))
    }

    /// How `aim` lands once it has advanced, which it must not do before the last projectile has.
    #[inline]
    const fn landing_after_flights<'a, R>(mut self, aim: Aim<'a, R>) -> Result<Landing<'a, R>, RouteError> {
        let (mut from, last_flight) = (1, self.flying_until());
        while self.flying_count > 0 {
            let lands_on = self.flying[0].lands_on;
            if let Some(early) = self.meets(aim).landing(self.distance, from, self.is_blocked)
                && early.arrival <= lands_on
            {
                return Err(RouteError::Overtakes(last_flight + 1 - early.arrival));
            }
            from = lands_on + 1;
            self.land_next(aim.attack.fighter);
        }
        let aim = self.meets(aim);
        match aim.landing(self.distance, from, self.is_blocked) {
            Some(landing) if self.is_blocked || landing.count == aim.attack.hit_count() => Ok(landing),
            _ => Err(match aim.first_miss(self.distance, self.is_blocked) {
                Some((_, Miss::Short(by))) => RouteError::OutOfRange(by),
                Some((_, Miss::Past(by))) => RouteError::TooClose(by),
                Some((_, Miss::Over(by))) => RouteError::TooHigh(by),
                Some((_, Miss::Under(by))) => RouteError::TooLow(by),
                // Its box is gone by the time that the defender is pushed into it.
                None => RouteError::Overtakes(from - aim.attack.startup()),
            }),
        }
    }
}

/// The searches hash many, and these fields tell nearly all apart.
impl core::hash::Hash for Position {
    #[inline]
    fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_i64(self.distance.to_raw());
        hasher.write_u64(u64::from(self.last.to_raw()) << 48 ^ (self.meter as u64) << 24 ^ self.arrival as u64);
    }
}
