//! Follows each `?` through the layers, and into what is solved from it. Only a fighter that has one comes here.

mod fighter;
mod layered;
mod solved;

use std::collections::BTreeSet;

pub(super) use self::fighter::of_fighter;
use super::solve::Solved;
use super::stack::Stack;
use crate::fighter::is_within;
use crate::spec::{Cancel, RulesSpec};
use crate::{Fact, Facts};

/// What is not known of a move.
#[derive(Default)]
pub(super) struct Unknown {
    pub facts: Facts,
    pub hits: Vec<Facts>,
    /// The paths inside `projectile`, `numbers` and `windows`.
    pub keys: Vec<String>,
}

/// By id. `of_fighter` has the paths of the fighter's other placeholders.
pub(super) fn of_moves(
    stacks: &[Stack<'_>],
    solved: &[Solved],
    rules: &RulesSpec,
    of_fighter: &[String],
) -> Vec<Unknown> {
    let mut moves: Vec<_> =
        stacks.iter().zip(solved).map(|(stack, solved)| solved::of_move(stack, solved, rules, of_fighter)).collect();
    // `any special` is solved from what the other moves are.
    if moves.iter().any(|mv| mv.facts.has_any(&[Fact::Class, Fact::Stance, Fact::FollowUp])) {
        for (mv, stack) in moves.iter_mut().zip(stacks) {
            if stack.cancels().flat_map(Cancel::targets).any(|target| matches!(target, Cancel::Any(_))) {
                mv.facts.set(Fact::Cancels, true);
            }
        }
    }
    moves
}

/// Whether a `?` is on the value at `path`, around it or inside it.
fn is_marked(placeholders: &BTreeSet<String>, path: &str) -> bool {
    placeholders.iter().any(|marked| is_within(path, marked) || is_within(marked, path))
}
