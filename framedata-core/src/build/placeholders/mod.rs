//! Follows each `?` through the layers, and into what is solved from it. Only a fighter that has one comes here.

mod fighter;
mod layered;
mod solved;

use std::collections::BTreeSet;

pub(super) use self::fighter::of_fighter;
pub(super) use self::solved::of_move;
use crate::Facts;
use crate::fighter::is_within;

/// What is not known of a move.
#[derive(Default)]
pub(super) struct Unknown {
    pub facts: Facts,
    pub hits: Vec<Facts>,
    /// The paths inside `projectile`, `numbers` and `windows`.
    pub keys: Vec<String>,
}

/// Whether a `?` is on the value at `path`, around it or inside it.
fn is_marked(placeholders: &BTreeSet<String>, path: &str) -> bool {
    placeholders.iter().any(|marked| is_within(path, marked) || is_within(marked, path))
}
