//! The Emberline cast: six fighters that play differently, and a model for a roster of your own.

mod ash;
mod bell;
mod flint;
// A folder of its own, since the `framedata` command reads one game at a time.
#[path = "../neon/mod.rs"]
pub mod neon;
mod sable;
pub mod squads;
mod wick;

use framedata::{Emberline, Fighter};

pub use self::ash::{ASH, CINDER};
pub use self::bell::BELL;
pub use self::flint::FLINT;
pub use self::sable::SABLE;
pub use self::squads::SQUADS;
pub use self::wick::WICK;

/// Every fighter, in the order of the select screen.
pub const ROSTER: &[Fighter<Emberline>] = &[ASH, BELL, CINDER, FLINT, SABLE, WICK];

// A balance rule that spans two fighters fails the build too.
const _: () = assert!(BELL.can_punish(ASH.named("special2")), "a blocked reversal must cost something");
