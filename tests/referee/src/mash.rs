//! Two players who mash.

use std::hash::Hasher;

use fastrand::Rng;
use framedata::play::{Direction, Input};
use framedata::{Fighter, Length, MoveId};

use crate::random::{Game, Recipe};

/// Endless random inputs, each held for a few frames. Now and then one presses a move that the fighter lacks.
pub fn inputs<R>(seed: u64, cast: [Fighter<'_, R>; 2]) -> impl Iterator<Item = [Input; 2]> + use<R> {
    let (mut rng, mut held) = (Rng::with_seed(seed), [Input::NONE; 2]);
    let move_counts = cast.map(|fighter| fighter.move_count() as u16);
    std::iter::repeat_with(move || {
        for (input, move_count) in held.iter_mut().zip(move_counts) {
            if rng.u8(..6) == 0 {
                let press = (rng.u8(..3) == 0).then(|| MoveId::from_raw(rng.u16(..=move_count)));
                let direction = if rng.bool() { Direction::Forward } else { Direction::ALL[usize::from(rng.u8(..9))] };
                *input = Input { direction, guard: rng.u8(..3) == 0, press };
            }
        }
        held
    })
}

/// A hash of the fighters' checksums, and of states all through long matches of many random games.
#[must_use]
pub fn digest_of_long_matches() -> u64 {
    let mut hasher = std::hash::DefaultHasher::new();
    for seed in 0..10 {
        let game = Game::new(seed, Recipe { moves: 12, grain: 1, has_arena: true, ..Recipe::default() });
        let (cast, mut state) = (game.cast(), game.matchup().start(Length::from_units(3)));
        for (frame, inputs) in inputs(seed, cast).take(20_000).enumerate() {
            state.step(cast, inputs);
            if frame % 500 == 499 {
                // `Hash` writes lengths and variants at the platform's own width, and serde does not.
                hasher.write(&serde_json::to_vec(&(state, cast.map(Fighter::checksum))).expect("a match is JSON"));
                (0..2).for_each(|side| state.player_mut(side).set_damage_taken(0));
            }
        }
    }
    hasher.finish()
}
