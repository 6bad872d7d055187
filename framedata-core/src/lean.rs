//! Stand-ins for the parts of `std` that cost the most to compile.
//!
//! Every game compiles this crate and the macros on a cold build, unoptimised. There each use of `collect` generates a
//! dozen functions, and each type of map or sort over a hundred.

use std::collections::BTreeMap;

/// What `collect` would give.
pub fn gather<T>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    for item in items {
        all.push(item);
    }
    all
}

/// Numbers names in the order that they come. It is the one map type, and serves as a set too.
#[derive(Default)]
pub struct Index(BTreeMap<String, usize>);

impl Index {
    pub const fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// A repeated name keeps its first position.
    pub fn of(names: &[&str]) -> Self {
        let mut index = Self::default();
        for name in names {
            index.add(name);
        }
        index
    }

    /// Gives `name` the next position, unless it has one. Returns whether it is new.
    pub fn add(&mut self, name: &str) -> bool {
        let next = self.0.len();
        *self.0.entry(name.to_owned()).or_insert(next) == next
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.0.get(name).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }
}
