//! The dummy's best punish: the library's search proposes routes, and a copy of the match says what each would deal.

use std::sync::{Arc, LazyLock};
use std::thread;

use framedata::play::{Activity, Cue, Event, Input, Match, Script};
use framedata::{Class, Counter, Phase, RouteLimits, RouteSearch, Situation};

use super::dummy::SIDE;
use super::moment::could_act;
use crate::{Cast, Move, OwnedCast, OwnedFighter};

const VICTIM: usize = 1 - SIDE;
/// The search knows no walls and no jumps, so the match may prefer its second or third route.
const ROUTES_TRIED: usize = 4;

type Plan = Script<Vec<Cue>>;

/// The dummy's answer to one move. A search can take many frames, so it runs on a thread from the start of that move.
#[derive(Clone)]
pub struct Punish {
    plan: Arc<LazyLock<Plan, Box<dyn FnOnce() -> Plan + Send>>>,
    frame: i32,
    has_begun: bool,
}

impl Punish {
    /// Goes on with the `earlier` one, or plans afresh. `None` while the other player is in no move and no combo.
    pub fn kept_up(earlier: Option<Self>, game: &Match, cast: OwnedCast) -> Option<Self> {
        match (earlier, game.player(VICTIM).current()) {
            (None, Some(_)) | (_, Some((_, 1))) => Some(Self::planned(*game, cast.map(Clone::clone))),
            (earlier, _) => earlier.filter(|_| is_open(game)),
        }
    }

    fn planned(game: Match, cast: [OwnedFighter; 2]) -> Self {
        let make: Box<dyn FnOnce() -> _ + Send> =
            Box::new(move || plan(game, cast.each_ref().map(OwnedFighter::fighter)));
        let plan = Arc::new(LazyLock::new(make));
        let shared = Arc::clone(&plan);
        thread::spawn(move || _ = LazyLock::force(&shared));
        Self { plan, frame: 0, has_begun: false }
    }

    /// It waits for the search only once the dummy could start to punish.
    pub fn next_input(&mut self, game: &Match, cast: Cast, can_act: bool) -> Input {
        self.frame += 1;
        self.has_begun |= can_act && is_recovering(game, cast);
        self.has_begun.then(|| self.plan.input(SIDE, self.frame)).flatten().unwrap_or(Input::GUARD)
    }
}

fn is_open(game: &Match) -> bool {
    matches!(game.player(VICTIM).activity(), Activity::Acting | Activity::Hitstun | Activity::Falling)
}

/// A parry or an install counts too, but a dash is left alone.
fn is_recovering(game: &Match, cast: Cast) -> bool {
    let (victim, fighter) = (game.player(VICTIM), cast[VICTIM]);
    victim.phase(fighter) == Some(Phase::Recovery)
        || victim.current_move(fighter).is_some_and(|it| !it.is_attack() && it.class() != Class::Utility)
}

/// Guards in a copy of the match until something punishes.
fn plan(game: Match, cast: Cast) -> Plan {
    let mut waiting = script(Vec::new()).start_in(game);
    while waiting.game.player(VICTIM).current().is_some() {
        let game = &waiting.game;
        if let Some(best) =
            (is_recovering(game, cast) && could_act(game, cast)[SIDE]).then(|| best(game, cast)).flatten()
        {
            return script(best.into_iter().map(|cue| Cue { frame: waiting.frame() + cue.frame, ..cue }).collect());
        }
        waiting.step(cast);
    }
    waiting.script
}

fn script(cues: Vec<Cue>) -> Plan {
    Script { situation: Situation::DEFAULT, is_blocked: true, cues }
}

/// The most damaging route that starts on the next frame, and lands before the other has recovered.
fn best(game: &Match, cast: Cast) -> Option<Vec<Cue>> {
    let (dummy, victim) = (game.player(SIDE), game.player(VICTIM));
    let alone = |it: &Move| vec![Cue::press(SIDE, 1, it.id())];
    let openers: Vec<_> = cast[SIDE].openers().filter(|it| damage(alone(it), *game, cast) > 0).collect();
    openers.first()?;

    let situation = Situation {
        is_crouching: victim.is_crouching(),
        counter: victim.current_move(cast[VICTIM])?.is_attack().then_some(Counter::Punish),
        meter: Some(dummy.meter()),
        states: dummy.states(),
        ..cast[VICTIM].body().standing().at(game.distance())
    };
    let found = RouteSearch::new(cast[SIDE], situation, RouteLimits::default()).best(openers.clone(), ROUTES_TRIED);
    let routes = found.iter().map(|route| {
        route.steps().iter().map(|it| Cue::press(SIDE, it.start_frame(), it.last().id())).collect::<Vec<_>>()
    });
    routes.chain(openers.iter().map(alone)).min_by_key(|cues| -damage(cues.clone(), *game, cast))
}

/// What a route deals until the other could act, or hits the dummy.
fn damage(cues: Vec<Cue>, game: Match, cast: Cast) -> i64 {
    let (mut playback, mut dealt) = (script(cues).start_in(game), 0);
    while is_open(&playback.game) && !could_act(&playback.game, cast)[VICTIM] {
        for event in playback.step(cast).events {
            match event {
                Event::Hit { attacker: VICTIM, .. } => return dealt,
                Event::Hit { damage, .. } => dealt += i64::from(damage),
                _ => {}
            }
        }
    }
    dealt
}
