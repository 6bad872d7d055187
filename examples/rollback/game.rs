//! The game that the peers play, and two players for it.

use fastrand::Rng;
use framedata::play::{Controls, Direction, Facing, Match, Pad};
use framedata::{Fighter, Length, fighter, rules};

rules! {
    /// A two-button game.
    pub Spar {
        hurt_half: 0.4, push_width: 0.6, stage: 4, levels: [mid], clips: [punch, kick, cast, run],
        body { walk: 0.05, back_walk: 0.03 }
        buttons: [P, K],
        defaults {
            light   { clip: punch, level: mid, blockstun: 11, hitstop: 6, hit_pushback: 0.1 }
            heavy   { clip: kick,  level: mid, blockstun: 16, hitstop: 9, block_pushback: 0.2 }
            special { clip: cast,  level: mid, blockstun: 20, hitstop: 9, block_pushback: 0.4 }
        }
        slots {
            jab      { class: light,   input: "5P", cancels: [any special] }
            kick     { class: heavy,   input: "5K" }
            fireball { class: special, input: "236P" }
            dash     { class: utility, input: "66", clip: run }
        }
        require { inputs: true }
    }
}

fighter! {
    /// Both players' fighter.
    pub BOXER for Spar {
        jab  { startup: 4, active: 2, on_block: 1, on_hit: 5, damage: 30, hitbox: { x: 0.3, y: 1.2, w: 0.9, h: 0.2 } }
        kick { startup: 9, active: 2, on_block: -8, knockdown: 20, damage: 70, hitbox: { x: 0.3, y: 0.8, w: 1, h: 0.3 } }
        fireball {
            startup: 13, active: 1, on_block: -6, on_hit: -1, damage: 60,
            hitbox: { x: 0.5, y: 1, w: 0.5, h: 0.4 }, projectile: { speed: 0.1, life: 50 },
        }
        dash { duration: 16, advance: 1 }
    }

    /// As another build might have him.
    #[cfg(test)]
    pub PATCHED for Spar { like: BOXER, fireball { input: "214P" } }
}

pub type Cast = [Fighter<'static, Spar>; 2];

/// The length of a round.
pub const FRAMES: usize = 1800;

/// All that is rolled back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub game: Match,
    pub pads: [Pad; 2],
    pub frame: usize,
}

impl State {
    pub fn new(cast: Cast) -> Self {
        Self { game: Match::new(cast, Length::from_units(3)), pads: [Pad::new(); 2], frame: 0 }
    }

    pub fn step(&mut self, cast: Cast, held: [Controls; 2]) {
        if self.frame < FRAMES {
            let inputs = [0, 1].map(|side| self.pads[side].read(&self.game, cast, side, held[side]));
            self.game.step(cast, inputs);
            self.frame += 1;
        }
    }
}

/// Stands in for a player: what they hold on each frame of the round. Nobody jumps, so nobody changes sides.
pub fn hands(side: usize) -> Vec<Controls> {
    const P: u16 = 0b01;
    const K: u16 = 0b10;
    const IDEAS: [(&[u8], u16); 6] =
        [(&[5], P), (&[5], K), (&[2, 3, 6], P), (&[6, 5, 6], 0), (&[6; 6], 0), (&[4; 6], 0)];

    let (mut rng, facing) = (Rng::with_seed(side as u64), [Facing::Right, Facing::Left][side]);
    let mut frames = Vec::new();
    while frames.len() < FRAMES {
        let (motion, buttons) = IDEAS[rng.usize(..IDEAS.len())];
        for direction in motion.iter().copied().filter_map(Direction::from_numpad) {
            frames.extend([Controls::toward(direction, facing)].repeat(rng.usize(2..5)));
        }
        frames.push(Controls { buttons, ..Controls::NONE });
        frames.extend([Controls::NONE].repeat(rng.usize(1..12)));
    }
    frames.truncate(FRAMES);
    frames
}
