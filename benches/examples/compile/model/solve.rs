//! Solves and checks one move.

use super::{Class, FULL_METER, HEIGHT, HURT_HALF, Level, Move, POINT_BLANK, Stance, UNSET};

impl Move {
    pub(super) const fn solve(&mut self, reach: i32) {
        assert!(matches!((self.startup, self.active), (1..=9_999, 1..=9_999)), "frames out of range [field]");
        assert!(matches!(self.hitstun, UNSET | 1..=9_999), "hitstun out of range [field]");
        assert!(matches!(self.recovery, UNSET | -9_999..=9_999), "recovery out of range [field]");
        assert!(matches!(self.meter_cost, 0..=FULL_METER), "meter out of range [field]");
        assert!(matches!(self.damage, -1_000_000..=1_000_000), "damage out of range [field]");
        assert!(self.damage > 0, "no damage [damage]");
        assert!(self.hitbox.w > 0 && self.hitbox.h > 0, "an empty hitbox [hitbox]");

        let (span, last_active) = match self.more_hits {
            [] => (self.active, self.active),
            _ => self.check_hits(),
        };
        self.solve_timing(last_active);
        if let Some((first, last)) = self.invulnerable {
            let total = self.startup - 1 + span + self.recovery;
            assert!(1 <= first && first <= last && last <= total && last <= 9_999, "outside the move [field]");
        }

        let width = self.hitbox.w as i64 * reach as i64 / 10_000;
        assert!(width <= i32::MAX as i64, "too wide [field]");
        self.hitbox.w = width as i32;
        let flight = match self.projectile {
            None => 0,
            Some((speed @ 1.., life @ 1..=9_999)) => speed as i64 * life as i64,
            Some(_) => panic!("speed or life out of range [field]"),
        };
        assert!(self.hitbox.x as i64 + width + flight >= POINT_BLANK - HURT_HALF, "too short [point_blank]");
        assert!(self.hitbox.x as i64 <= POINT_BLANK + HURT_HALF, "too far out [point_blank]");
        let is_level = self.hitbox.y <= HEIGHT && self.hitbox.y + self.hitbox.h >= 0;
        assert!(is_level || matches!(self.stance, Stance::Airborne), "over or under the body [point_blank]");
    }

    /// Returns the span of all hits, and the last one's active frames.
    const fn check_hits(&self) -> (i32, i32) {
        assert!(self.more_hits.len() < 64, "too many hits [field]");
        assert!(self.projectile.is_none(), "both hits and a projectile [field]");
        let (mut span, mut last_active, mut hits) = (self.active, self.active, self.more_hits);
        while let &[(gap, active), ref rest @ ..] = hits {
            assert!(matches!((gap, active), (0..=9_999, 1..=9_999)), "a hit's frames out of range [field]");
            assert!(self.hitstun == UNSET || last_active + gap <= self.hitstun, "the stun ends early [hits]");
            (span, last_active, hits) = (span + gap + active, active, rest);
        }
        (span, last_active)
    }

    const fn solve_timing(&mut self, last_active: i32) {
        match (self.on_block, self.level, self.stance) {
            (Some(_), Level::Throw, _) => panic!("a throw has no on_block [field]"),
            (Some(on_block @ -9_999..=9_999), ..) => {
                let solved = self.blockstun - (last_active - 1) - on_block;
                assert!(self.recovery == UNSET || self.recovery == solved, "recovery disagrees [advantage]");
                assert!(on_block >= -3 || !matches!(self.class, Class::Light), "too minus [light_on_block]");
                self.recovery = solved;
            }
            (None, Level::Throw, _) | (None, _, Stance::Airborne) => {}
            _ => panic!("on_block is missing or out of range [field]"),
        }
        assert!(self.recovery >= 3, "too little recovery [min_recovery]");

        let busy = last_active - 1 + self.recovery;
        match (self.on_hit, self.knockdown, self.hitstun) {
            (Some(on_hit @ -9_999..=9_999), None, written) => {
                self.hitstun = busy + on_hit;
                assert!(self.hitstun >= 1, "no hitstun [advantage]");
                assert!(written == UNSET || written == self.hitstun, "hitstun disagrees [advantage]");
            }
            (None, Some(knockdown @ -9_999..=9_999), hitstun) => {
                assert!(busy + knockdown >= 1, "never down [advantage]");
                assert!(hitstun <= busy + knockdown, "the fall outlasts the knockdown [advantage]");
            }
            (None, None, hitstun @ 1..) => self.on_hit = Some(hitstun - busy),
            _ => panic!("write on_hit or knockdown, within range [field]"),
        }
    }
}
