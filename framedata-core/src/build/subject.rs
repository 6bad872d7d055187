//! What the checks of a packed fighter look at.

use super::combo_checks::ListedCombo;
use super::move_list::MoveList;
use super::solve::Solved;
use super::stack::Stack;
use crate::spec::FighterSpec;
use crate::{Fighter, Move, Untyped};

/// `stacks`, `solved` and `moves` go by id.
pub(super) struct Subject<'a, 's> {
    pub spec: &'s FighterSpec,
    pub move_list: &'a MoveList<'s>,
    pub stacks: &'a [Stack<'s>],
    pub solved: &'a [Solved],
    pub moves: &'a [Move<'a, Untyped>],
    pub combos: &'a [ListedCombo<'s>],
    pub fighter: Fighter<'a, Untyped>,
}
