//! The values inside a move's block.

use std::ops::{RangeFrom, RangeInclusive};

use crate::schema::{Kind, Names, block};
use crate::{Class, Hitbox, Length, Projectile};

/// A range of a move's frames, made from `1..=8`, or from `7..` for the rest of the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frames {
    /// The first frame, counting from 1.
    pub first: i32,
    /// The last frame; `None` for the move's own.
    pub last: Option<i32>,
}

impl From<RangeInclusive<i32>> for Frames {
    fn from(range: RangeInclusive<i32>) -> Self {
        Self { first: *range.start(), last: Some(*range.end()) }
    }
}

impl From<RangeFrom<i32>> for Frames {
    fn from(range: RangeFrom<i32>) -> Self {
        Self { first: range.start, last: None }
    }
}

/// An item of `cancels`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cancel {
    /// The move with this key.
    Move(String),
    /// The moves of this class that are as grounded or airborne as this one, less follow-ups and itself.
    Any(Class),
}

block! {
    /// One of a move's `hits`. It takes from the move whatever it leaves out.
    pub struct HitSpec("a hit") {
        /// Idle frames before this hit. Default 0; not on the first hit.
        gap: Option<i32> = Kind::ANY_FRAMES,
        /// How many frames this hit is out.
        active: Option<i32> = Kind::SOME_FRAMES,
        /// The damage of this hit.
        damage: Option<i32> = Kind::SIGNED_AMOUNT,
        /// The damage of this hit when it is blocked.
        chip: Option<i32> = Kind::AMOUNT,
        /// How long this hit freezes both fighters.
        hitstop: Option<i32> = Kind::ANY_FRAMES,
        /// How this hit must be blocked: one of the rules' levels.
        level: Option<String> = Kind::Name(Names::Levels),
        /// Where this hit strikes.
        hitbox: Option<Hitbox> = Kind::Block(Hitbox::SCHEMA),
        /// The frames after contact that a blocking defender cannot act.
        blockstun: Option<i32> = Kind::SOME_FRAMES,
        /// The frames after contact that a defender who is hit cannot act. Default: enough to reach the next hit.
        hitstun: Option<i32> = Kind::SOME_FRAMES,
    }
}

block! {
    /// One of a move's `windows`. It has a box with all four of `x`, `y`, `w` and `h`, or none.
    pub struct WindowSpec("a window") {
        /// The frames on which the window is open: `3..=9`, or `5..` for the rest of the move.
        frames: Frames = Kind::Frames; required,
        /// From the fighter's origin forward to the near edge of the window's box.
        x: Option<Length> = Kind::SIGNED_LENGTH,
        /// From the feet up to the lower edge of the window's box.
        y: Option<Length> = Kind::SIGNED_LENGTH,
        /// The width of the window's box. The fighter's `reach` does not scale it.
        w: Option<Length> = Kind::POSITIVE_LENGTH,
        /// The height of the window's box.
        h: Option<Length> = Kind::POSITIVE_LENGTH,
    }
}

block! {
    impl Hitbox("a hitbox") {
        /// From the fighter's origin forward to the near edge.
        x = Kind::SIGNED_LENGTH; required,
        /// From the feet up to the lower edge.
        y = Kind::SIGNED_LENGTH; required,
        /// The width, which the fighter's `reach` scales.
        w = Kind::SIGNED_LENGTH; required,
        /// The height.
        h = Kind::SIGNED_LENGTH; required,
    }
}

block! {
    impl Projectile("a projectile") {
        /// How far it flies each frame.
        speed = Kind::POSITIVE_LENGTH; required,
        /// How many frames it flies.
        life = Kind::SOME_FRAMES; required,
    }
}
