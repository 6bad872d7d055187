//! What a hit does once it lands.

use crate::{Fighter, Hit, Length, Move};

/// What one hit does to the defender, besides its damage.
#[derive(Clone, Copy)]
pub(crate) struct Effect {
    /// The frames of blockstun or hitstun. In a knockdown, those for which the defender falls and can be hit.
    pub stun: i32,
    /// In a knockdown, the frames until the defender is up.
    pub down: Option<i32>,
    pub pushback: Length,
}

impl Effect {
    /// The frames for which the defender cannot act.
    #[inline]
    pub const fn held(self) -> i32 {
        if let Some(down) = self.down { down } else { self.stun }
    }
}

impl<R> Move<'_, R> {
    /// Pushback and knockdown come with the move's last hit, or not at all.
    #[inline]
    pub(crate) const fn effect(self, hit: Hit<'_, R>, is_blocked: bool) -> Effect {
        let is_last = hit.last_frame() == self.last_active_frame();
        Effect {
            stun: if is_blocked { hit.blockstun() } else { hit.hitstun() },
            down: if is_last && !is_blocked { self.down_after(hit) } else { None },
            pushback: if is_last { self.pushback(is_blocked) } else { Length::ZERO },
        }
    }

    #[inline]
    pub(crate) const fn pushback(self, is_blocked: bool) -> Length {
        if is_blocked { self.block_pushback() } else { self.hit_pushback() }
    }

    /// Whether `hit` misses a defender who is stunned, as the first of an unblockable move does.
    #[inline]
    pub(crate) const fn needs_a_free_defender(self, hit: Hit<'_, R>) -> bool {
        !self.is_blockable() && hit.index() == 0
    }

    /// The meter that is left of `meter` once it starts; negative if it cannot be paid for.
    #[inline]
    pub(crate) const fn meter_once_started(self, meter: i32) -> i32 {
        meter.saturating_sub(self.meter_cost())
    }

    /// What `meter` becomes when it first touches. A gain stops at the full meter, and takes nothing away.
    #[inline]
    pub(crate) const fn meter_once_touched(self, meter: i32) -> i32 {
        let (room, gain) = (self.fighter.full_meter().saturating_sub(meter), self.meter_gain());
        meter
            + if gain <= room {
                gain
            } else if room > 0 {
                room
            } else {
                0
            }
    }

    /// Its damage in a combo after `moves_before` others: each hit is scaled, and rounded down.
    #[must_use]
    pub const fn scaled_damage(self, moves_before: usize) -> i64 {
        let (mut damage, mut index) = (0, 0);
        while let Some(hit) = self.hit(index) {
            damage += self.fighter.scaled(hit.damage(), moves_before);
            index += 1;
        }
        damage
    }
}

impl<R> Fighter<'_, R> {
    /// One hit's `damage` in a combo after `moves_before` other moves: scaled, and rounded down.
    #[inline]
    #[must_use]
    pub const fn scaled(self, damage: i32, moves_before: usize) -> i64 {
        damage as i64 * self.scaling(moves_before) as i64 / 100
    }
}
