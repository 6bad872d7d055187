//! Matches the items of two versions of a list by name.

use std::collections::{HashMap, VecDeque};

pub struct Pairing<'a, T> {
    old: &'a [T],
    new: &'a [T],
    /// For each new item, the position of the old one.
    sources: Vec<Option<usize>>,
}

impl<'a, T> Pairing<'a, T> {
    /// Items that share a name are matched in order.
    pub fn new(old: &'a [T], new: &'a [T], name: impl Fn(&'a T) -> &'a str) -> Self {
        let mut unmatched: HashMap<&str, VecDeque<usize>> = HashMap::new();
        for (position, item) in old.iter().enumerate() {
            unmatched.entry(name(item)).or_default().push_back(position);
        }
        let sources = new.iter().map(|item| unmatched.get_mut(name(item))?.pop_front()).collect();
        Self { old, new, sources }
    }

    /// Each new item with its old self, if it had one; then each old item that is gone.
    pub fn pairs(&self) -> impl Iterator<Item = (Option<&'a T>, Option<&'a T>)> {
        let mut gone: Vec<_> = self.old.iter().map(Some).collect();
        for &source in self.sources.iter().flatten() {
            gone[source] = None;
        }
        let present = self.sources.iter().zip(self.new).map(|(at, new)| (at.map(|at| &self.old[at]), Some(new)));
        present.chain(gone.into_iter().flatten().map(|old| (Some(old), None)))
    }

    /// The items of both versions, as their old and their new position.
    pub fn kept(&self) -> Vec<(usize, usize)> {
        self.sources.iter().enumerate().filter_map(|(new, &old)| Some((old?, new))).collect()
    }

    pub fn is_reordered(&self) -> bool {
        !self.sources.iter().flatten().is_sorted()
    }
}
