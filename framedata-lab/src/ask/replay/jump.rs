//! Shows a combo that opens in the air. Nothing says when in the jump it starts, so the match is asked.

use super::recording::Recording;
use super::script::{ATTACKER, Script, Setting};
use framedata_core::play::Direction;
use framedata_core::{Combo, Move, Stance, Untyped};

/// Of a jump that is longer than this, only the last frames are tried.
const MOST_TRIED: i32 = 120;

impl<'a> Setting<'a> {
    /// Any listed combo, after a jump if it needs one.
    pub fn demonstration(self, combo: Combo<'a, Untyped>) -> Script<'a> {
        self.any_combo(combo).after_any_jump()
    }

    /// The same for a route that a search has found.
    pub fn demonstration_of_route(self, moves: &[Move<'a, Untyped>]) -> Result<Script<'a>, String> {
        let presses = [self.timed(moves)?, Vec::new()];
        Ok(Script { setting: self, kind: "combo", name: String::new(), presses, jump: None }.after_any_jump())
    }
}

impl Script<'_> {
    /// One that opens in the air takes the first timing, straight up or else forward, that lands most hits.
    fn after_any_jump(self) -> Self {
        let moves = self.presses[ATTACKER].iter().map(|&(_, it)| it);
        let opens_in_air = moves.clone().next().is_some_and(|first| first.stance() == Stance::Airborne);
        let Some(jump) = self.setting.cast[ATTACKER].body().jump.filter(|_| opens_in_air) else { return self };

        let all_hits: usize = moves.map(|it| it.hits().len()).sum();
        let landing = jump.startup + jump.frames;
        let delays = (jump.startup + 1).max(landing - MOST_TRIED)..=landing;
        let (mut best, mut most_hits) = (self.clone(), 0);
        for direction in [Direction::Up, Direction::UpForward] {
            for delay in delays.clone() {
                let mut attempt = Script { jump: Some(direction), ..self.clone() };
                attempt.presses[ATTACKER].iter_mut().for_each(|(frame, _)| *frame += delay);
                let hits = Recording::new(attempt.clone()).contacts.iter().filter(|it| !it.blocked).count();
                if hits == all_hits {
                    return attempt;
                } else if hits > most_hits || best.jump.is_none() {
                    (best, most_hits) = (attempt, hits);
                }
            }
        }
        best
    }
}
