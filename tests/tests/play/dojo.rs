//! A small game in whole numbers, whose matches can be worked out from the manual.

use framedata::play::{Event, Input, Match};
use framedata::{Fighter, Length, fighter, rules};

rules! {
    /// Point blank is 40, and a standard box reaches a body 70 away.
    pub Dojo {
        hurt_half: 20, push_width: 20, stage: 300, scaling: [100, 50],
        levels: [mid, low, overhead], unblockable: [grab], clips: [swing, step],
        guard { standing: [mid, overhead], crouching: [mid, low] }
        body { height: 100, crouch_height: 60, health: 100, walk: 3, back_walk: 2, jump { startup: 2, frames: 10, height: 200, distance: 100 } }
        defaults {
            light {
                clip: swing, level: mid, startup: 3, active: 2, blockstun: 8, on_block: 0, on_hit: 4, damage: 10,
                hitbox: { x: 10, y: 30, w: 40, h: 10 },
            }
            utility { clip: step }
        }
        slots { jab { class: light } }
    }
}

fighter! {
    /// Has one move for each rule.
    pub PUPIL for Dojo {
        jab { meter_gain: 30, cancels: [shot, ender] }
        move heavy { class: light, chip: 3, hitstop: 5, block_pushback: 30, hit_pushback: 50 }
        move low { class: light, level: low, stance: crouching }
        move overhead { class: light, level: overhead }
        move high { class: light, hitbox: { x: 10, y: 61, w: 40, h: 10 } }
        move sweep { class: light, knockdown: 10 }
        move launch { class: light, knockdown: 20, hitstun: 15 }
        move grab { class: light, level: grab, recovery: 9 }
        move air { class: light, stance: airborne, hitbox: { x: -30, y: -200, w: 60, h: 200 } }
        move air_grab { like: air, level: grab, recovery: 9 }
        move shot { class: light, active: 1, projectile: { speed: 10, life: 30 }, hit_pushback: 20, cancels: [shot, slow, spray] }
        move slow { like: shot, projectile: { speed: 1, life: 200 }, on_hit: 60, hit_pushback: 0 }
        move spray { like: slow, follow_up: true }
        move bullet { like: shot, projectile: { speed: 500, life: 1 } }
        move ender { class: light, follow_up: true, meter_cost: 50 }
        move dash { class: utility, duration: 3, advance: 100, cancels: [jab] }
        move lunge { class: light, advance: 30 }
    }

    /// The same, with a wider body.
    pub GIANT for Dojo { like: PUPIL, body { hurt_half: 50, push_width: 40, health: none } }
}

pub const CAST: [Fighter<Dojo>; 2] = [PUPIL; 2];
pub const IDLE: [Input; 2] = [Input::NONE; 2];

pub fn units(count: i32) -> Length {
    Length::from_units(count)
}

pub fn start(distance: i32) -> Match {
    Match::new(CAST, units(distance))
}

pub fn press(key: &str) -> Input {
    Input::press(PUPIL.named(key).id())
}

/// Holds `inputs` for so many steps. Gives the events.
pub fn hold(game: &mut Match, inputs: [Input; 2], steps: usize) -> Vec<Event> {
    (0..steps).flat_map(|_| game.step(CAST, inputs)).collect()
}

/// Side 0 starts a move, and side 1 holds `defence`, for so many steps in all.
pub fn attack(game: &mut Match, key: &str, defence: Input, steps: usize) -> Vec<Event> {
    [hold(game, [press(key), defence], 1), hold(game, [Input::NONE, defence], steps - 1)].concat()
}

pub fn places(game: &Match) -> [Length; 2] {
    [0, 1].map(|side| game.player(side).position().x)
}

pub fn damages(game: &Match) -> [i64; 2] {
    [0, 1].map(|side| game.player(side).damage_taken())
}
