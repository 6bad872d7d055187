//! A fight played out one frame at a time. It counts frames and moves boxes, and knows none of the formulas.

use std::iter::repeat_n;

use framedata::Phase;

/// Lengths here are whole hundredths, before the fighter's reach in percent makes them ten-thousandths.
pub const FINE: i64 = 100;
pub const HURT_HALF: i64 = 40 * FINE;
pub const POINT_BLANK: i64 = 124 * FINE;

#[derive(Clone, Debug)]
pub struct Strike {
    pub gap: i32,
    pub active: i32,
    pub damage: i32,
    pub blockstun: i32,
    pub hitstun: i32,
}

/// An attack as an animator would give it: frames and stun, with no advantage.
#[derive(Clone, Debug)]
pub struct Attack {
    pub wind_up: i32,
    pub strikes: Vec<Strike>,
    pub recovery: i32,
    /// How long its last strike floors the defender.
    pub down: Option<i32>,
    pub is_blockable: bool,
    pub is_airborne: bool,
    pub is_follow_up: bool,
    pub x: i64,
    pub w: i64,
    pub reach_percent: i64,
    pub advance: i64,
    /// Speed and life.
    pub projectile: Option<(i64, i32)>,
    pub block_pushback: i64,
    pub hit_pushback: i64,
    pub cost: i32,
    pub cancels: Vec<usize>,
}

/// An attack that touched the defender. Its frames are those of the fight's clock.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub first_contact: i32,
    pub last_contact: i32,
    pub attacker_free: i32,
}

impl Attack {
    /// What it does on each frame, with the strike that is out.
    pub fn animation(&self) -> Vec<(Phase, Option<usize>)> {
        let mut frames = vec![(Phase::Startup, None); self.wind_up as usize];
        for (index, strike) in self.strikes.iter().enumerate() {
            frames.extend(repeat_n((Phase::Gap, None), strike.gap as usize));
            frames.extend(repeat_n((Phase::Active, Some(index)), strike.active as usize));
        }
        frames.extend(repeat_n((Phase::Recovery, None), self.recovery as usize));
        frames
    }

    pub fn last_strike(&self) -> &Strike {
        self.strikes.last().unwrap()
    }

    /// Plays it with its first frame at `start`; `None` if it misses.
    pub fn play(&self, start: i32, distance: i64) -> Option<Played> {
        let distance = (distance - self.advance).max(POINT_BLANK);
        let mut front = self.x + self.w * self.reach_percent / 100;
        let (mut clock, mut launches) = (start, Vec::new());
        for (_, strike) in self.animation() {
            if strike == Some(launches.len()) {
                launches.push(clock);
            }
            clock += 1;
        }
        let (first_launch, last_launch) = (launches[0], launches[launches.len() - 1]);
        let (speed, life) = self.projectile.unwrap_or((0, 0));
        for flown in 0..=life {
            if front >= distance - HURT_HALF {
                return Some(Played {
                    first_contact: first_launch + flown,
                    last_contact: last_launch + flown,
                    attacker_free: clock,
                });
            }
            front += speed;
        }
        None
    }

    /// On how many frames from `earliest` it can be started so that it lands before `deadline`.
    pub fn chances(&self, earliest: i32, distance: i64, deadline: i32) -> i32 {
        let lands = |start: &i32| self.play(*start, distance).is_some_and(|played| played.first_contact < deadline);
        (earliest..).take_while(lands).count() as i32
    }
}

impl Played {
    /// The first frame on which a defender with this much stun can act.
    pub fn defender_free(self, stun: i32) -> i32 {
        (self.last_contact + 1..).nth(stun as usize).unwrap()
    }

    pub fn advantage(self, stun: i32) -> i32 {
        self.defender_free(stun) - self.attacker_free
    }
}
