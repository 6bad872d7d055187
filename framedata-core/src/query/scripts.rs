//! The scripts that play what a route or a listed combo claims.

use crate::play::{Cue, Direction, Event, Input, Script};
use crate::{Combo, Fighter, Route, Situation, Stance};

/// Of a jump that is longer than this, only the last frames are tried.
const MOST_TRIED: i32 = 120;

impl Script<Vec<Cue>> {
    /// Plays the `steps` of a route that starts in this `situation`.
    pub fn of_route<'a, R>(steps: impl IntoIterator<Item = Route<'a, R>>, situation: Situation) -> Self {
        let cues = steps.into_iter().map(|step| Cue::press(0, step.start_frame(), step.last().id()));
        Self { situation, is_blocked: false, cues: cues.collect() }
    }

    /// Plays a listed combo. What its block leaves unsaid is as in `situation`.
    ///
    /// If it drops there, it keeps the compiler's timing.
    #[must_use]
    pub fn of_combo<R>(combo: Combo<'_, R>, situation: Situation) -> Self {
        let own = combo.situation();
        let situation = Situation {
            distance: own.distance.or(situation.distance),
            counter: own.counter.or(situation.counter),
            is_crouching: own.is_crouching || situation.is_crouching,
            states: own.states | situation.states,
            ..situation
        };
        let steps: Result<Vec<_>, _> = Route::steps(combo.moves(), situation).collect();
        Self::of_route(steps.unwrap_or_else(|_| combo.steps().collect()), situation)
    }

    /// The same after a jump, if it opens with an airborne move.
    ///
    /// Nothing says when in the jump that starts, so it takes the first timing, straight up or else forward, that lands
    /// most hits in the match.
    #[must_use]
    pub fn after_any_jump<R>(self, cast: [Fighter<'_, R>; 2]) -> Self {
        let moves = self.cues.iter().filter(|cue| cue.side == 0).filter_map(|cue| cast[0].get_by_id(cue.input.press?));
        let opens_in_air = moves.clone().next().is_some_and(|first| first.stance() == Stance::Airborne);
        let Some(jump) = cast[0].body().jump.filter(|_| opens_in_air) else { return self };

        let all_hits: usize = moves.map(|it| it.hits().len()).sum();
        let landing = jump.startup + jump.frames;
        let delays = (jump.startup + 1).max(landing - MOST_TRIED)..=landing;
        let mut best = None;
        for direction in [Direction::Up, Direction::UpForward] {
            for delay in delays.clone() {
                let take_off = Cue { side: 0, frame: 1, frames: 1, input: Input::hold(direction) };
                let later = self.cues.iter().map(|&cue| Cue { frame: cue.frame + delay, ..cue });
                let attempt = Self { cues: [take_off].into_iter().chain(later).collect(), ..self };
                let hits = attempt.clone().hits(cast);
                if hits == all_hits {
                    return attempt;
                } else if best.as_ref().is_none_or(|&(_, most)| hits > most) {
                    best = Some((attempt, hits));
                }
            }
        }
        best.map_or(self, |(script, _)| script)
    }

    fn hits<R>(self, cast: [Fighter<'_, R>; 2]) -> usize {
        let (mut playback, mut hits) = (self.start(cast), 0);
        while !playback.is_over() {
            hits += playback.step(cast).events.iter().filter(|event| matches!(event, Event::Hit { .. })).count();
        }
        hits
    }
}
