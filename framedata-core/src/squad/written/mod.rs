//! The blocks of `unit!` and `squad!`, and the checks that the rest of this module relies on.

mod squad;
mod teleporters;
mod unit;

pub use self::squad::{SquadBlock, SwipeBlock};
pub use self::unit::{AttackBlock, BuffBlock, HealBlock, UnitBlock};
use crate::Problem;
use crate::schema::{AnyName, Block, check_block};

/// Holds each field to its declaration.
fn check_fields(block: &dyn Block) -> Vec<Problem> {
    let mut problems = Vec::new();
    check_block(block, &AnyName, &mut problems);
    problems
}
