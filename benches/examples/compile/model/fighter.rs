//! Solves a fighter's moves, and makes the checks that span them.

use super::keys::Keys;
use super::{Class, Combo, FULL_METER, Fighter, MAX_MOVES, Move, SLOTS, check_combos};

const SLOT_COUNT: usize = SLOTS.len();
const SPECIAL_1: usize = 8;

impl Fighter {
    /// Takes [`solved`] moves.
    pub const fn new(name: &'static str, reach: i32, moves: &'static [Move], combos: &'static [Combo]) -> Self {
        check_combos(moves, combos);
        Self { name, reach, moves, combos }
    }
}

pub const fn solved<const N: usize>(reach: i32, mut moves: [Move; N]) -> [Move; N] {
    solve_all(reach, &mut moves);
    moves
}

pub const fn solve_all(reach: i32, moves: &mut [Move]) {
    let count = moves.len();
    assert!(matches!(reach, 1..=1_000_000), "reach out of range [field]");
    assert!(count <= MAX_MOVES, "too many moves [field]");
    assert!(count >= SLOT_COUNT, "too few moves [missing_slot]");

    let (mut id, mut keys, mut medium_cancels, mut has_super) = (0, Keys::OF_SLOTS, false, false);
    // By stance.
    let (mut best_light, mut fastest_medium) = ([i32::MIN; 3], [i32::MAX; 3]);
    while id < count {
        match moves[id].slot {
            Some(slot) if slot as usize == id => {}
            None if id >= SLOT_COUNT => keys.insert(moves, id),
            _ => panic!("the slots come first, in order [missing_slot]"),
        }
        moves[id].solve(reach);

        let of = &moves[id];
        let (stance, mut cancels) = (of.stance as usize, of.cancels);
        match (of.class, of.on_hit) {
            (Class::Light, Some(on_hit)) if on_hit > best_light[stance] => best_light[stance] = on_hit,
            (Class::Medium, _) if of.startup < fastest_medium[stance] => fastest_medium[stance] = of.startup,
            (Class::Super, _) => has_super |= of.meter_cost == FULL_METER,
            _ => {}
        }
        while let [next, rest @ ..] = cancels {
            assert!((*next as usize) < count, "no such move [unknown_cancel]");
            medium_cancels |= matches!((of.class, moves[*next as usize].class), (Class::Medium, Class::Special));
            cancels = rest;
        }
        id += 1;
    }
    assert!(best_light[0] >= fastest_medium[0] && best_light[1] >= fastest_medium[1], "no link [light_links_medium]");
    assert!(medium_cancels, "no such cancel [medium_cancels_special]");
    assert!(has_super, "no super costs a full meter [super_cost]");
    assert!(moves[SPECIAL_1].projectile.is_some(), "special1 has none [projectile]");
}
