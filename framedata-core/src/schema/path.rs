//! Finds a value inside a block by its path, such as `hits.0.damage`.

use super::{Block, View};
use crate::spec::Cancel;

/// What a block writes at some path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Value,
    /// `none`, there or on the way.
    Cleared,
    Nothing,
}

/// A path ends at a move's block, which keeps its own.
pub fn written_at(block: &dyn Block, path: &str) -> Written {
    let mut view = View::Block(block);
    for step in path.split('.') {
        if let View::Cancel(Cancel::Window(window)) = view {
            view = View::Block(window);
        }
        view = match view {
            View::Block(inner) if inner.clears(step) => return Written::Cleared,
            View::Block(inner) => inner.index_of(step).map_or(View::Absent, |index| inner.field(index)),
            View::List(list) => match step.parse() {
                Ok(index) if index < list.count() => list.item(index),
                _ => View::Absent,
            },
            View::Map(map) => (0..map.count())
                .map(|index| map.entry(index))
                .find(|(key, _)| matches!(key, View::Text(key) if *key == step))
                .map_or(View::Absent, |(_, value)| value),
            _ => View::Absent,
        };
        if matches!(view, View::Block(inner) if inner.placeholders().is_some()) {
            return Written::Nothing;
        }
    }
    if let View::Absent = view { Written::Nothing } else { Written::Value }
}
