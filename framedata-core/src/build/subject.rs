//! What the checks of a packed fighter look at.

use super::cast::Cast;
use super::solve::Solved;
use super::stack::Stack;
use crate::spec::FighterSpec;
use crate::{Fighter, Move, MoveId, Untyped};

/// The slices go by id.
pub(super) struct Subject<'a, 's> {
    pub spec: &'s FighterSpec,
    pub cast: &'a Cast<'s>,
    pub stacks: &'a [Stack<'s>],
    pub solved: &'a [Solved],
    pub fighter: Fighter<'a, Untyped>,
}

impl<'a> Subject<'a, '_> {
    pub fn by_index(&self, id: usize) -> Move<'a, Untyped> {
        self.fighter.by_id(MoveId::from_raw(id as u16))
    }
}
