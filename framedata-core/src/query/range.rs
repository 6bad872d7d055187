//! How far a move reaches, and how long it takes to get there.
//!
//! Distances are between the two fighters' origins, when the move starts.

use crate::{Length, Move};

impl<R> Move<'_, R> {
    /// From the fighter's origin to the far edge of its first hitbox; 0 for a utility move.
    #[inline]
    #[must_use]
    pub const fn reach(self) -> Length {
        match self.hitbox() {
            Some(hitbox) => hitbox.reach(),
            None => Length::ZERO,
        }
    }

    /// Its [`reach`](Self::reach) with its advance and its projectile's flight; 0 for a utility move.
    #[inline]
    #[must_use]
    pub const fn effective_reach(self) -> Length {
        if self.is_attack() { self.max_range().minus(self.fighter.hurt_half()) } else { Length::ZERO }
    }

    /// The furthest apart that the fighters can stand for it to connect; 0 for a utility move.
    #[inline]
    #[must_use]
    pub const fn max_range(self) -> Length {
        self.record.max_range()
    }

    /// Whether it touches a standing body `distance` away.
    #[inline]
    #[must_use]
    pub const fn connects_at(self, distance: Length) -> bool {
        distance.to_raw() <= self.max_range().to_raw() && self.is_attack()
    }

    /// The frames that its projectile flies to a body `distance` away: 0 without one, `None` out of range.
    #[inline]
    #[must_use]
    pub const fn travel(self, distance: Length) -> Option<i32> {
        let (distance, melee_range) = (distance.to_raw(), self.record.melee_range().to_raw());
        if distance <= melee_range {
            return if self.is_attack() { Some(0) } else { None };
        }
        if distance > self.max_range().to_raw() {
            return None;
        }
        Some(((distance - melee_range) as u64).div_ceil(self.record.projectile_speed().to_raw() as u64) as i32)
    }

    /// The frame on which it touches a body `distance` away; `None` out of range.
    #[inline]
    #[must_use]
    pub const fn arrival(self, distance: Length) -> Option<i32> {
        match self.travel(distance) {
            Some(travel) => Some(self.startup() + travel),
            None => None,
        }
    }

    /// The distance at contact, when it is started `distance` away.
    #[inline]
    #[must_use]
    pub const fn closed(self, distance: Length) -> Length {
        let (closed, point_blank) = (distance.minus(self.advance()), self.fighter.point_blank());
        if closed.to_raw() > point_blank.to_raw() { closed } else { point_blank }
    }
}
