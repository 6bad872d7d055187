mod bell;
mod kite;
pub mod raid;

pub use bell::BELL;
pub use kite::{HAWK, KITE};

const _: () = assert!(BELL.can_punish(BELL.named("super")));

const MOVES: usize = KITE.move_count();
pub const SCORES: [u8; MOVES] = [1, 2, 3, 4];

pub fn frames() -> i32 {
    BELL.slot(framedata::EmberlineSlot::Super).total() + KITE.slot(duel::DuelSlot::Kick).total()
}

pub fn duelists() -> [framedata::Fighter<'static, duel::Duel>; 3] {
    [KITE, HAWK, kite::WREN]
}
