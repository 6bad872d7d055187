//! A demonstration: a script's inputs, and a place on the stage where they do what is claimed.

use std::iter;
use std::rc::Rc;

use framedata::play::{Cue, Event, Input, Match, Played, Script};

use crate::Cast;

/// The steps for which it stands still at its start.
const LEAD_IN: usize = 30;

#[derive(Clone)]
pub struct Show {
    pub name: Rc<str>,
    frames: Rc<[[Input; 2]]>,
    lead_in: usize,
    played: usize,
}

impl Show {
    /// With the match that it starts from.
    ///
    /// Mid-stage means that no wall is near. So a route that a wall would spoil starts further back, and one that is
    /// longer than the stage has no walls while it lasts.
    pub fn new(name: &str, script: &Script<Vec<Cue>>, cast: Cast) -> (Self, Match) {
        let play = |start: Match| {
            let mut playback = script.clone().start_in(start);
            (start, iter::from_fn(|| (!playback.is_over()).then(|| playback.step(cast))).collect::<Vec<_>>())
        };
        let claimed = play(Match::in_situation(cast, &script.situation));
        let behind = cast[0].stage().filter(|_| script.situation.room.is_none());
        let behind = behind.map(|stage| stage - cast[0].push_width() + claimed.0.player(0).position().x);
        let starts = behind.into_iter().flat_map(|behind| [0, 1, 2].map(|halves| behind * halves / 2)).map(|back| {
            let mut start = claimed.0.with_walls();
            (0..2).for_each(|side| start.player_mut(side).set_x(claimed.0.player(side).position().x - back));
            start
        });
        let walled = starts.map(play).find(|(_, frames)| contacts(frames).eq(contacts(&claimed.1)));
        let (start, frames) = walled.unwrap_or(claimed);
        let frames = frames.iter().map(|played| played.inputs).collect();
        (Self { name: name.into(), frames, lead_in: LEAD_IN, played: 0 }, start)
    }

    /// Whether this step is still one of the lead-in.
    pub fn waits(&mut self) -> bool {
        let waits = self.lead_in > 0;
        self.lead_in -= usize::from(waits);
        waits
    }

    /// `None` once it is over.
    pub fn next_inputs(&mut self) -> Option<[Input; 2]> {
        self.played += 1;
        self.frames.get(self.played - 1).copied()
    }
}

/// The frame of each hit and block, with a hit's damage.
fn contacts(frames: &[Played]) -> impl Iterator<Item = (i32, Option<i32>)> {
    frames.iter().flat_map(|played| {
        played.events.into_iter().filter_map(|event| match event {
            Event::Hit { damage, .. } => Some((played.frame, Some(damage))),
            Event::Blocked { .. } => Some((played.frame, None)),
            _ => None,
        })
    })
}
