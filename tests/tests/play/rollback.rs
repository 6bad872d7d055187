//! The `ggrs` crate's sync test, which rolls back on every frame and compares the states.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use framedata::play::{Input, Match};
use framedata_referee::mash::inputs;
use framedata_referee::random::{Game, Recipe, hundredths};
use ggrs::{Config, GgrsError, GgrsRequest, PredictRepeatLast, SessionBuilder};

struct Netplay;

impl Config for Netplay {
    type Input = Input;
    type InputPredictor = PredictRepeatLast;
    type State = Match;
    type Address = usize;
}

/// `meddle` may change the match after each step, from outside its state.
fn sync_test(frames: usize, mut meddle: impl FnMut(&mut Match)) -> Result<Match, GgrsError> {
    let game = Game::new(2, Recipe { moves: 12, has_arena: true, ..Recipe::default() });
    let (cast, mut state) = (game.cast(), game.matchup().start(hundredths(300)));
    let mut session = SessionBuilder::<Netplay>::new().with_check_distance(7).start_synctest_session()?;
    for [first, second] in inputs(2, cast).take(frames) {
        session.add_local_input(0, first)?;
        session.add_local_input(1, second)?;
        for request in session.advance_frame()? {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => {
                    let checksum = BuildHasherDefault::<DefaultHasher>::default().hash_one(state);
                    cell.save(frame, Some(state), Some(checksum.into()));
                }
                GgrsRequest::LoadGameState { cell, .. } => state = cell.load().unwrap(),
                GgrsRequest::AdvanceFrame { inputs } => {
                    state.step(cast, [inputs[0].0, inputs[1].0]);
                    meddle(&mut state);
                }
            }
        }
    }
    Ok(state)
}

#[test]
fn a_long_match_passes_the_sync_test() {
    let mut dealt = 0;
    let heal = |state: &mut Match| {
        for side in 0..2 {
            dealt += state.player(side).damage_taken();
            state.player_mut(side).set_damage_taken(0);
        }
    };
    sync_test(20_000, heal).unwrap();
    assert!(dealt > 10_000, "{dealt}");
}

#[test]
fn state_outside_the_match_fails_it() {
    let mut steps = 0;
    let leak = |state: &mut Match| {
        steps += 1;
        state.player_mut(0).set_damage_taken(steps);
    };
    assert!(matches!(sync_test(100, leak), Err(GgrsError::MismatchedChecksum { .. })));
}
