//! Shows a combo that opens in the air. Nothing says when in the jump it starts, so the match is asked.

use super::recording::Recording;
use super::script::{ATTACKER, Script, Setting};
use crate::play::Direction;
use crate::{Combo, Stance, Untyped};

/// Of a jump that is longer than this, only the last frames are tried.
const MOST_TRIED: i32 = 120;

impl<'a> Setting<'a> {
    /// Any listed combo. One that needs a jump takes the first timing, straight up or else forward, that lands most hits.
    pub fn demonstration(self, combo: Combo<'a, Untyped>) -> Script<'a> {
        let script = self.any_combo(combo);
        let opens_in_air = combo.moves().next().is_some_and(|first| first.stance() == Stance::Airborne);
        let Some(jump) = self.cast[ATTACKER].body().jump.filter(|_| opens_in_air) else { return script };

        let all_hits: usize = combo.moves().map(|it| it.hits().len()).sum();
        let landing = jump.startup + jump.frames;
        let delays = (jump.startup + 1).max(landing - MOST_TRIED)..=landing;
        let (mut best, mut most_hits) = (script.clone(), 0);
        for direction in [Direction::Up, Direction::UpForward] {
            for delay in delays.clone() {
                let mut attempt = Script { jump: Some(direction), ..script.clone() };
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
