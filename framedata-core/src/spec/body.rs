//! The blocks that say how fighters stand, move and guard.

use crate::Length;
use crate::schema::{Kind, MAX_AMOUNT, Names, block};

block! {
    /// A `body` block. A fighter's is merged over the rules' by key, and what neither writes plays no part.
    pub struct BodySpec("a body"), marked marks {
        /// Half the width of this fighter's hurtbox, in place of the rules'.
        hurt_half: Option<Length> = Kind::DISTANCE,
        /// Half the width of this fighter's push box, in place of the rules'.
        push_width: Option<Length> = Kind::DISTANCE,
        /// How tall the body stands. Without it, it is as tall as any box.
        height: Option<Length> = Kind::POSITIVE_LENGTH,
        /// How tall the body is while it crouches. Never more than its `height`, which is the default.
        crouch_height: Option<Length> = Kind::POSITIVE_LENGTH,
        /// The damage that knocks the fighter out. Without it, nothing does.
        health: Option<i32> = Kind::Int(1, MAX_AMOUNT),
        /// How far the fighter walks forward each frame. Default 0.
        walk: Option<Length> = Kind::DISTANCE,
        /// How far the fighter walks back each frame. Default 0.
        back_walk: Option<Length> = Kind::DISTANCE,
        /// How the fighter jumps: `{ startup, frames, height, distance }`. Without it, airborne moves start on the ground.
        jump: Option<JumpSpec> = Kind::Block(JumpSpec::SCHEMA),
    }
}

block! {
    /// A body's `jump`. It needs all four fields, from this block or an inherited one.
    pub struct JumpSpec("a jump"), marked marks {
        /// The frames on the ground before the fighter takes off.
        startup: Option<i32> = Kind::ANY_FRAMES,
        /// The frames from taking off to landing.
        frames: Option<i32> = Kind::SOME_FRAMES,
        /// How high the feet rise.
        height: Option<Length> = Kind::POSITIVE_LENGTH,
        /// How far a jump forward or back carries.
        distance: Option<Length> = Kind::DISTANCE,
    }
}

block! {
    /// The rules' `guard`. A guard that is not written stops every blockable level.
    pub struct GuardSpec("`guard`") {
        /// The levels that a standing guard stops.
        standing: Option<Vec<String>> = Kind::List(&Kind::Name(Names::Levels), 128),
        /// The levels that a crouching guard stops.
        crouching: Option<Vec<String>> = Kind::List(&Kind::Name(Names::Levels), 128),
    }
}

impl GuardSpec {
    /// Whether each guard stops a blockable `level`: the standing one, and the crouching one.
    pub(crate) fn stops(&self, level: &str) -> [bool; 2] {
        [&self.standing, &self.crouching].map(|levels| levels.as_ref().is_none_or(|it| it.iter().any(|it| it == level)))
    }
}
