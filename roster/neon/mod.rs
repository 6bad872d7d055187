//! Neon, a sample game that uses the mechanics of `docs/mechanics.md`.

mod goro;
mod rin;
mod rules;
mod vex;

use framedata::Fighter;

pub use self::goro::GORO;
pub use self::rin::RIN;
pub use self::rules::*;
pub use self::vex::VEX;

/// The whole cast.
pub const ROSTER: &[Fighter<'static, Neon>] = &[RIN, GORO, VEX];
