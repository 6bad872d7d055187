//! A script played in the match: the inputs, and all that another engine must give for them.

use serde::Serialize;

use super::super::meter::{Mark, mark_of_player};
use super::script::{ATTACKER, DEFENDER, Script};
use crate::output::exact;
use framedata_core::play::{Activity, Direction, Event, Input, Match};
use framedata_core::{Counter, Length};

/// Field for field as `docs/play.md` describes it.
#[derive(Serialize)]
pub struct Recording<'a> {
    pub kind: &'static str,
    pub name: String,
    pub fighters: [&'a str; 2],
    #[serde(serialize_with = "exact")]
    pub distance: Length,
    meter: [i32; 2],
    states: [Vec<&'a str>; 2],
    /// What the first hit on the defender is made to count as.
    on: Option<&'static str>,
    steps: i64,
    inputs: Vec<Change<'a>>,
    pub contacts: Vec<Contact<'a>>,
    pub end: End,
    /// For each side, a mark for each frame.
    #[serde(skip)]
    pub marks: [Vec<Option<Mark>>; 2],
    #[serde(skip)]
    pub start: Match,
    /// The inputs of each frame.
    #[serde(skip)]
    pub frames: Vec<[Input; 2]>,
}

/// An input that holds from its step until that side's next.
#[derive(Serialize)]
struct Change<'a> {
    step: i64,
    frame: i32,
    side: usize,
    guard: bool,
    crouch: bool,
    press: Option<&'a str>,
}

#[derive(Serialize)]
pub struct Contact<'a> {
    step: i64,
    pub frame: i32,
    pub attacker: usize,
    #[serde(rename = "move")]
    pub key: &'a str,
    pub hit: u8,
    pub blocked: bool,
    pub absorbed: bool,
    pub counter: Option<&'static str>,
    pub damage: i32,
    #[serde(serialize_with = "exact")]
    pub distance: Length,
}

#[derive(Serialize)]
pub struct End {
    /// For each side, the last frame on which it is not free; 0 if it always is.
    pub busy_until: [i32; 2],
    pub damage_taken: [i64; 2],
    meter: [i32; 2],
    #[serde(serialize_with = "exact")]
    distance: Length,
}

impl<'a> Recording<'a> {
    pub fn new(script: Script<'a>) -> Self {
        Self::watched(script, |_| ())
    }

    /// Shows `watch` the match after each frame.
    pub fn watched(script: Script<'a>, mut watch: impl FnMut(&Match)) -> Self {
        let cast = script.setting.cast;
        let mut game = Match::new(cast, script.setting.distance);
        for side in [ATTACKER, DEFENDER] {
            game.player_mut(side).set_meter(i32::MAX);
        }
        game.player_mut(DEFENDER).count_next_hit_as(script.setting.on);
        let start = End::of(&game, [0; 2]);
        let mut recording = Self {
            kind: script.kind,
            name: script.name.clone(),
            fighters: cast.map(|fighter| fighter.name()),
            distance: start.distance,
            meter: start.meter,
            states: cast.map(|fighter| fighter.state_names(fighter.held()).collect()),
            on: script.setting.on.map(Counter::key),
            steps: 0,
            inputs: Vec::new(),
            contacts: Vec::new(),
            end: start,
            marks: [Vec::new(), Vec::new()],
            start: game,
            frames: Vec::new(),
        };
        let last_press = script.presses.iter().flatten().map(|&(frame, _)| frame).max().unwrap_or(0);
        let mut held = [Input::NONE; 2];
        for frame in 1.. {
            held = recording.play(&mut game, &script, frame, held);
            recording.frames.push(held);
            watch(&game);
            let is_done = |side| {
                let player = game.player(side);
                (player.is_free() || player.activity() == Activity::KnockedOut) && !player.has_projectiles()
            };
            if frame > last_press && is_done(ATTACKER) && is_done(DEFENDER) {
                break;
            }
        }
        recording
    }

    /// Plays one frame and its hitstop. Takes the inputs that were `held` before, and returns those that are now.
    fn play(&mut self, game: &mut Match, script: &Script<'a>, frame: i32, held: [Input; 2]) -> [Input; 2] {
        let cast = script.setting.cast;
        let input = |side: usize| match script.presses[side].iter().find(|&&(due, _)| due == frame) {
            Some((_, next)) => Input::press(next.id()),
            None if side == ATTACKER && frame == 1 => script.jump.map_or(Input::GUARD, Input::hold),
            None if side == DEFENDER && !script.is_blocked() && self.contacts.is_empty() => {
                if script.setting.is_crouching { Input::NONE.crouching() } else { Input::NONE }
            }
            None => Input::GUARD,
        };
        let (inputs, events) = game.step_guarding(cast, [ATTACKER, DEFENDER].map(input));
        self.steps += 1;
        let step = self.steps;
        for side in [ATTACKER, DEFENDER].into_iter().filter(|&side| inputs[side] != held[side]) {
            let Input { direction, guard, press } = inputs[side];
            let press = press.map(|id| cast[side].by_id(id).key());
            self.inputs.push(Change { step, frame, side, guard, crouch: direction == Direction::Down, press });
        }
        let mut is_struck = [false; 2];
        for event in events {
            if let Event::Hit { attacker, id, hit, damage, .. }
            | Event::Blocked { attacker, id, hit, damage, .. }
            | Event::Absorbed { attacker, id, hit, damage, .. } = event
            {
                let (key, absorbed) = (cast[attacker].by_id(id).key(), matches!(event, Event::Absorbed { .. }));
                let counter = if let Event::Hit { counter, .. } = event { counter } else { None };
                self.contacts.push(Contact {
                    step,
                    frame,
                    attacker,
                    key,
                    hit,
                    blocked: matches!(event, Event::Blocked { .. }),
                    absorbed,
                    counter: counter.map(Counter::key),
                    damage,
                    distance: game.distance(),
                });
                is_struck[1 - attacker] = true;
            }
        }
        let mut busy_until = self.end.busy_until;
        for side in [ATTACKER, DEFENDER] {
            let mark = mark_of_player(game.player(side), cast[side]);
            // Stun starts on the frame after contact.
            let was_free = self.marks[side].last().is_none_or(Option::is_none);
            self.marks[side].push(mark.filter(|_| !(is_struck[side] && was_free)));
            busy_until[side] = if mark.is_some() { frame } else { busy_until[side] };
        }
        self.steps += i64::from(game.hitstop());
        game.skip_hitstop();
        self.end = End::of(game, busy_until);
        inputs
    }
}

impl End {
    fn of(game: &Match, busy_until: [i32; 2]) -> Self {
        let players = [game.player(ATTACKER), game.player(DEFENDER)];
        let (damage_taken, meter) = (players.map(|it| it.damage_taken()), players.map(|it| it.meter()));
        Self { busy_until, damage_taken, meter, distance: game.distance() }
    }
}
