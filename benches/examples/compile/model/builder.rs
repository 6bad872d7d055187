//! Emberline's slots and defaults, and the setters that a move is written with.

use super::{Class, Clip, Hitbox, Level, Move, Stance};

pub const SLOTS: [(&str, Class, Stance, Level, Clip); 11] = [
    ("stand_light", Class::Light, Stance::Standing, Level::Mid, Clip::Jab),
    ("stand_medium", Class::Medium, Stance::Standing, Level::Mid, Clip::Strike),
    ("stand_heavy", Class::Heavy, Stance::Standing, Level::Mid, Clip::Smash),
    ("crouch_light", Class::Light, Stance::Crouching, Level::Mid, Clip::LowJab),
    ("crouch_medium", Class::Medium, Stance::Crouching, Level::Low, Clip::LowKick),
    ("crouch_heavy", Class::Heavy, Stance::Crouching, Level::Low, Clip::Sweep),
    ("jump_attack", Class::Medium, Stance::Airborne, Level::Overhead, Clip::JumpKick),
    ("throw", Class::Throw, Stance::Standing, Level::Throw, Clip::Throw),
    ("special1", Class::Special, Stance::Standing, Level::Mid, Clip::Cast),
    ("special2", Class::Special, Stance::Standing, Level::Mid, Clip::Uppercut),
    ("super", Class::Super, Stance::Standing, Level::Mid, Clip::Super),
];

macro_rules! setters {
    ($($field:ident($($argument:ident: $type:ty),+) = $value:expr;)+) => {$(
        pub const fn $field(mut self, $($argument: $type),+) -> Self {
            self.$field = $value;
            self
        }
    )+};
}

impl Move {
    pub const fn own(key: &'static str, class: Class, clip: Clip) -> Self {
        let defaults = [
            (11, 8, 2000, 1200),
            (15, 10, 3000, 2000),
            (19, 12, 4000, 3000),
            (21, 12, 4500, 3500),
            (25, 16, 3000, 4000),
            (0, 0, 0, 0),
        ];
        let (blockstun, hitstop, block_pushback, hit_pushback) = defaults[class as usize];
        let level = if let Class::Throw = class { Level::Throw } else { Level::Mid };
        Self { key, class, level, clip, blockstun, hitstop, block_pushback, hit_pushback, ..Self::BLANK }
    }

    pub const fn slot(index: usize) -> Self {
        let (key, class, stance, level, clip) = SLOTS[index];
        Self { slot: Some(index as u8), stance, level, ..Self::own(key, class, clip) }
    }

    setters! {
        name(name: &'static str) = name;
        startup(frames: i32) = frames;
        active(frames: i32) = frames;
        recovery(frames: i32) = frames;
        hitstun(frames: i32) = frames;
        on_block(frames: i32) = Some(frames);
        on_hit(frames: i32) = Some(frames);
        knockdown(frames: i32) = Some(frames);
        damage(damage: i32) = damage;
        meter_cost(meter: i32) = meter;
        hitbox(x: i32, y: i32, w: i32, h: i32) = Hitbox { x, y, w, h };
        projectile(speed: i32, life: i32) = Some((speed, life));
        invulnerable(first: i32, last: i32) = Some((first, last));
        more_hits(hits: &'static [(i32, i32)]) = hits;
        cancels(ids: &'static [u16]) = ids;
    }
}
