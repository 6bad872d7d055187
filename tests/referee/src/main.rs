//! Prints the digest of some long matches, for `.ci/platforms` to compare between builds.
//!
//! WebAssembly has nowhere to print. So a build with `FRAMEDATA_DIGEST` set exits with 1 unless it comes to that.

use std::hash::Hasher;
use std::process::ExitCode;

use framedata::{Fighter, Length};
use framedata_referee::mash::inputs;
use framedata_referee::random::{Game, Recipe};

fn main() -> ExitCode {
    let digest = digest_of_long_matches().to_string();
    println!("{digest}");
    ExitCode::from(u8::from(option_env!("FRAMEDATA_DIGEST").is_some_and(|expected| expected != digest)))
}

/// A hash of the fighters' checksums, and of states all through long matches of many random games.
fn digest_of_long_matches() -> u64 {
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
