//! Finds repeated keys. Comparing every pair would be slow for a fighter with hundreds of moves.

use super::{MAX_MOVES, Move, SLOTS};

const PLACES: usize = 2 * MAX_MOVES;
const FREE: u16 = u16::MAX;

/// A hash set of move ids, by key.
pub(super) struct Keys([u16; PLACES]);

impl Keys {
    /// Evaluated once, for all fighters.
    pub(super) const OF_SLOTS: Self = {
        let (mut keys, mut moves, mut id) = (Self([FREE; PLACES]), [Move::BLANK; SLOTS.len()], 0);
        while id < SLOTS.len() {
            moves[id] = Move::slot(id);
            keys.insert(&moves, id);
            id += 1;
        }
        keys
    };

    pub(super) const fn insert(&mut self, moves: &[Move], id: usize) {
        let key = moves[id].key.as_bytes();
        let (mut place, mut bytes) = (0, key);
        while let [byte, rest @ ..] = bytes {
            (place, bytes) = ((place * 101 + *byte as usize) % PLACES, rest);
        }
        while self.0[place] != FREE {
            assert!(!same(moves[self.0[place] as usize].key.as_bytes(), key), "a repeated key [field]");
            place = (place + 1) % PLACES;
        }
        self.0[place] = id as u16;
    }
}

/// Compares from the end, where similar keys differ.
pub(super) const fn same(mut left: &[u8], mut right: &[u8]) -> bool {
    loop {
        match (left, right) {
            ([left_rest @ .., a], [right_rest @ .., b]) if *a == *b => (left, right) = (left_rest, right_rest),
            ([], []) => return true,
            _ => return false,
        }
    }
}
