//! Two players who mash.

use fastrand::Rng;
use framedata::play::{Direction, Input};
use framedata::{Fighter, MoveId};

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
