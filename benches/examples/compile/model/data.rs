//! The plain structs.

/// Stands for a number that is not written, or not yet solved.
pub const UNSET: i32 = i32::MIN;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Light,
    Medium,
    Heavy,
    Special,
    Super,
    Throw,
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stance {
    Standing,
    Crouching,
    Airborne,
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Mid,
    Low,
    Overhead,
    Throw,
}
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clip {
    Jab,
    Strike,
    Smash,
    LowJab,
    LowKick,
    Sweep,
    JumpKick,
    Throw,
    Cast,
    Uppercut,
    Rush,
    Super,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hitbox {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub key: &'static str,
    /// The slot that it was written for. Only the checks read this.
    pub slot: Option<u8>,
    pub name: &'static str,
    pub class: Class,
    pub stance: Stance,
    pub level: Level,
    pub clip: Clip,
    pub startup: i32,
    pub active: i32,
    pub recovery: i32,
    pub blockstun: i32,
    pub hitstun: i32,
    pub hitstop: i32,
    pub on_block: Option<i32>,
    pub on_hit: Option<i32>,
    pub knockdown: Option<i32>,
    pub damage: i32,
    pub meter_cost: i32,
    pub block_pushback: i32,
    pub hit_pushback: i32,
    pub hitbox: Hitbox,
    /// Speed and life.
    pub projectile: Option<(i32, i32)>,
    pub invulnerable: Option<(i32, i32)>,
    /// The gap and the active frames of each hit after the first.
    pub more_hits: &'static [(i32, i32)],
    pub cancels: &'static [u16],
}

/// A name, and the ids of its moves.
pub type Combo = (&'static str, &'static [u16]);

#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    pub name: &'static str,
    pub reach: i32,
    pub moves: &'static [Move],
    pub combos: &'static [Combo],
}

impl Move {
    pub const BLANK: Self = Self {
        key: "",
        slot: None,
        name: "",
        class: Class::Light,
        stance: Stance::Standing,
        level: Level::Mid,
        clip: Clip::Jab,
        startup: 0,
        active: 0,
        recovery: UNSET,
        blockstun: 0,
        hitstun: UNSET,
        hitstop: 0,
        on_block: None,
        on_hit: None,
        knockdown: None,
        damage: 0,
        meter_cost: 0,
        block_pushback: 0,
        hit_pushback: 0,
        hitbox: Hitbox { x: 0, y: 0, w: 0, h: 0 },
        projectile: None,
        invulnerable: None,
        more_hits: &[],
        cancels: &[],
    };
}
