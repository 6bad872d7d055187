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

/// Whether the field is as it was meant, so that something may be concluded from it.
fn is_read(block: &dyn Block, key: &str) -> bool {
    let unreadable = block.marks().unwrap_or_default().unreadable;
    block.index_of(key).is_some_and(|field| unreadable & (1 << field) == 0)
}
