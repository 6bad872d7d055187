//! Stand-ins for the parts of `std` that cost the most to compile.
//!
//! Every game compiles this crate and the macros on a cold build, unoptimised. There each use of `collect` generates a
//! dozen functions, and each type of map or sort over a hundred.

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
pub struct Index {
    names: Vec<String>,
    /// An open hash table, at most half full: each name's position plus one, or 0.
    cells: Vec<usize>,
}

impl Index {
    pub const fn new() -> Self {
        Self { names: Vec::new(), cells: Vec::new() }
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
        if self.names.len() * 2 == self.cells.len() {
            self.grow();
        }
        let (cell, position) = self.find(name);
        if position.is_none() {
            self.names.push(name.to_owned());
            self.cells[cell] = self.names.len();
        }
        position.is_none()
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        if self.is_empty() { None } else { self.find(name).1 }
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }

    /// The cell where `name` is or would go, and its position.
    fn find(&self, name: &str) -> (usize, Option<usize>) {
        let (names, cells, mut cell) = (self.names.as_slice(), self.cells.as_slice(), hash(name));
        loop {
            cell %= cells.len();
            match cells[cell] {
                0 => return (cell, None),
                next if *names[next - 1].as_str() == *name => return (cell, Some(next - 1)),
                _ => cell += 1,
            }
        }
    }

    fn grow(&mut self) {
        self.cells = vec![0; (self.cells.len() * 4).max(64)];
        for position in 0..self.names.len() {
            let (cell, _) = self.find(&self.names[position]);
            self.cells[cell] = position + 1;
        }
    }
}

/// A multiplication a byte, of which the high bits are the well mixed ones.
fn hash(name: &str) -> usize {
    let (mut hash, mut bytes) = (0_u64, name.as_bytes());
    while let [byte, rest @ ..] = bytes {
        hash = (hash ^ *byte as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bytes = rest;
    }
    (hash >> 32) as usize
}

#[test]
fn an_index_keeps_every_position_as_it_grows() {
    let names = gather((0..5_000).map(|number| "x".repeat(number % 3) + &number.to_string()));
    let mut index = Index::new();
    for name in &names {
        assert!(!index.has(name) && index.add(name) && !index.add(name), "{name}");
    }
    assert!(names.iter().enumerate().all(|(position, name)| index.position(name) == Some(position)));
    assert_eq!(index.position(""), None);
}
