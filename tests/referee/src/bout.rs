//! A match that is watched from outside, by its events and its players. It knows none of the queries' formulas.

use framedata::play::{Activity, Event, Input, Match};
use framedata::{Fighter, Length, Move, MoveId, Untyped};

/// A hit that touched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Hitstop is not counted.
    pub frame: i32,
    /// Whose it is.
    pub attacker: usize,
    /// Its move.
    pub id: MoveId,
    /// Whether it was blocked.
    pub is_blocked: bool,
    /// What the other side would have been doing on this frame, had the attacker been out of range.
    pub found: Activity,
}

/// A match in which both sides start with a full meter.
#[derive(Clone)]
pub struct Bout<'a> {
    /// The fighters.
    pub cast: [Fighter<'a, Untyped>; 2],
    /// The state.
    pub game: Match,
    /// The frames played, without hitstop.
    pub frame: i32,
    /// Every touch so far.
    pub touches: Vec<Touch>,
    /// For each side, the last frame on which it was not free.
    pub busy_until: [i32; 2],
    /// What each side holds when it presses nothing.
    pub idle: [Input; 2],
}

impl<'a> Bout<'a> {
    /// Side 0 guards whenever it is free, and side 1 holds `defence`.
    #[must_use]
    pub fn new(cast: [Fighter<'a, Untyped>; 2], distance: Length, defence: Input) -> Self {
        let mut game = Match::new(cast, distance);
        (0..2).for_each(|side| game.player_mut(side).set_meter(i32::MAX));
        Self { cast, game, frame: 0, touches: Vec::new(), busy_until: [0; 2], idle: [Input::GUARD, defence] }
    }

    /// Plays a frame and its hitstop. Returns, for each side, whether it started a move.
    pub fn step(&mut self, presses: [Option<Move<'_, Untyped>>; 2]) -> [bool; 2] {
        let inputs = [0, 1].map(|side| presses[side].map_or(self.idle[side], |it| Input::press(it.id())));
        let (before, mut has_started) = (self.game, [false; 2]);
        let (inputs, events) = self.game.step_guarding(self.cast, inputs);
        self.frame += 1;
        for event in events {
            match event {
                Event::Started { side, .. } => has_started[side] = true,
                Event::Hit { attacker, id, .. } | Event::Blocked { attacker, id, .. } => {
                    let mut spared = before;
                    spared.player_mut(1 - attacker).set_x(Length::from_units(1_000));
                    spared.step(self.cast, inputs);
                    let (found, is_blocked) =
                        (spared.player(1 - attacker).activity(), matches!(event, Event::Blocked { .. }));
                    self.touches.push(Touch { frame: self.frame, attacker, id, is_blocked, found });
                }
                _ => {}
            }
        }
        for side in (0..2).filter(|&side| !self.game.player(side).is_free()) {
            self.busy_until[side] = self.frame;
        }
        while self.game.hitstop() > 0 {
            assert!(self.game.step(self.cast, inputs).is_empty());
        }
        has_started
    }

    /// Plays a frame on which `side` presses `next`. Returns whether that starts.
    pub fn press(&mut self, side: usize, next: Move<'_, Untyped>) -> bool {
        self.step([0, 1].map(|it| (it == side).then_some(next)))[side]
    }

    /// Plays on, without a press, until `frame` is the next.
    pub fn wait_for(&mut self, frame: i32) {
        while self.frame + 1 < frame {
            self.step([None; 2]);
        }
    }

    /// Plays on, without a press, until both are free and nothing is in the air.
    #[must_use]
    pub fn finished(mut self) -> Self {
        while (0..2).map(|side| self.game.player(side)).any(|it| !it.is_free() || it.has_projectiles()) {
            self.step([None; 2]);
        }
        self
    }

    /// How many frames before side 1 side 0 was free.
    #[must_use]
    pub fn advantage(&self) -> i32 {
        self.busy_until[1] - self.busy_until[0]
    }
}
