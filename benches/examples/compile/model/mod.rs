//! What a game would write without framedata: plain structs, and a `const fn` builder with Emberline's checks.
//!
//! It has every check that can apply to the fields that it has, and names each by its tag in `fighter!`. It stops at the
//! first mistake, and names moves by id. Const evaluation is an interpreter in which calls are slow, so the checks use
//! patterns where they can.
//!
//! The benchmark copies this folder into the crates that it generates. Lengths are in ten-thousandths.

mod builder;
mod combos;
mod data;
mod fighter;
mod keys;
mod solve;
mod source;

pub use self::builder::SLOTS;
pub use self::combos::{check_combos, connects};
pub use self::data::*;
pub use self::fighter::*;
pub use self::source::{combos_literal, literal};

const HURT_HALF: i64 = 4_000;
const POINT_BLANK: i64 = 12_400;
const HEIGHT: i32 = 18_000;
const FULL_METER: i32 = 100;
const MAX_MOVES: usize = 1_024;
