//! Checks that routes connect.

use super::keys::same;
use super::{Combo, FULL_METER, HURT_HALF, Level, Move, POINT_BLANK, Stance, UNSET};

/// Takes solved moves.
pub const fn check_combos(moves: &[Move], mut combos: &[Combo]) {
    while let [(name, route), later @ ..] = combos {
        assert!(matches!(route.len(), 1..=64), "a combo has 1 to 64 moves [field]");
        assert!(connects(moves, route), "a combo drops [combo]");
        let mut others = later;
        while let [(other, _), rest @ ..] = others {
            assert!(!same(name.as_bytes(), other.as_bytes()), "a repeated combo [field]");
            others = rest;
        }
        combos = later;
    }
}

/// Whether the route connects from point blank, with a full meter.
pub const fn connects(moves: &[Move], mut route: &[u16]) -> bool {
    let (count, mut distance, mut meter, mut before) = (moves.len(), POINT_BLANK, FULL_METER, None::<(&Move, i32)>);
    while let &[id, ref rest @ ..] = route {
        if id as usize >= count {
            return false;
        }
        let next = &moves[id as usize];
        let short = distance - HURT_HALF - next.hitbox.x as i64 - next.hitbox.w as i64;
        let travel = match next.projectile {
            _ if short <= 0 => 0,
            Some((speed, life)) if short <= speed as i64 * life as i64 => ((short - 1) / speed as i64 + 1) as i32,
            _ => return false,
        };
        let follows = match before {
            Some((last, flown)) => last.leads_to(id, next, next.startup + travel - flown),
            None => true,
        };
        if !follows || next.meter_cost > meter {
            return false;
        }
        distance += next.hit_pushback as i64;
        (meter, before, route) = (meter - next.meter_cost, Some((next, travel)), rest);
    }
    true
}

impl Move {
    /// `arrival` is the frame on which `next` lands, less the flight of this move's projectile.
    const fn leads_to(&self, id: u16, next: &Self, arrival: i32) -> bool {
        if self.hitstun == UNSET || matches!(next.level, Level::Throw) {
            return false;
        }
        // The frames from its last hit to its end, for all but one of which a cancel can wait.
        let busy = self.recovery - 1 + if let [.., (_, active)] = self.more_hits { *active } else { self.active };
        let mut cancels = self.cancels;
        while let [cancel, rest @ ..] = cancels {
            if *cancel == id && 0 < arrival + busy - 1 && arrival <= self.hitstun {
                return true;
            }
            cancels = rest;
        }
        !matches!(next.stance, Stance::Airborne) && arrival <= self.hitstun - busy
    }
}
