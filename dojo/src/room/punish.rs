//! The dummy's best punish: the library's search proposes routes, and a copy of the match says what each would deal.

use std::sync::{Arc, LazyLock};
use std::thread;

use framedata::play::{Activity, Event, Input, Match};
use framedata::{Class, Counter, MoveId, Phase, RouteLimits, RouteSearch};

use super::dummy::SIDE;
use super::moment::could_act;
use crate::{Cast, OwnedCast, OwnedFighter};

const VICTIM: usize = 1 - SIDE;
/// The search knows no walls and no jumps, so the match may prefer its second or third route.
const ROUTES_TRIED: usize = 4;

/// Each move of a route, with the frame on which it starts.
type Presses = Vec<(i32, MoveId)>;

/// The dummy's answer to one move. A search can take many frames, so it runs on a thread from the start of that move.
#[derive(Clone)]
pub struct Punish {
    presses: Arc<LazyLock<Presses, Box<dyn FnOnce() -> Presses + Send>>>,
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
        let plan: Box<dyn FnOnce() -> _ + Send> =
            Box::new(move || plan(game, cast.each_ref().map(OwnedFighter::fighter)));
        let presses = Arc::new(LazyLock::new(plan));
        let shared = Arc::clone(&presses);
        thread::spawn(move || _ = LazyLock::force(&shared));
        Self { presses, frame: 0, has_begun: false }
    }

    /// It waits for the search only once the dummy could start to punish.
    pub fn next_input(&mut self, game: &Match, cast: Cast, can_act: bool) -> Input {
        self.frame += 1;
        self.has_begun |= can_act && is_recovering(game, cast);
        if self.has_begun { input_on(self.frame, &self.presses) } else { Input::GUARD }
    }
}

fn input_on(frame: i32, presses: &Presses) -> Input {
    presses.iter().find(|&&(due, _)| due == frame).map_or(Input::GUARD, |&(_, id)| Input::press(id))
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
fn plan(mut game: Match, cast: Cast) -> Presses {
    let mut waited = 0;
    while game.player(VICTIM).current().is_some() {
        if let Some(best) =
            (is_recovering(&game, cast) && could_act(&game, cast)[SIDE]).then(|| best(&game, cast)).flatten()
        {
            return best.into_iter().map(|(frame, id)| (waited + frame, id)).collect();
        }
        game.step_guarding(cast, [Input::NONE, Input::GUARD]);
        game.skip_hitstop();
        waited += 1;
    }
    Presses::new()
}

/// The most damaging route that starts on the next frame, and lands before the other has recovered.
fn best(game: &Match, cast: Cast) -> Option<Presses> {
    let (dummy, victim) = (game.player(SIDE), game.player(VICTIM));
    let own = cast[SIDE].holding(dummy.states());
    let openers: Vec<_> = own.openers().filter(|it| damage(&vec![(1, it.id())], *game, cast) > 0).collect();
    openers.first()?;

    let (body, counter) =
        (cast[VICTIM].body(), victim.current_move(cast[VICTIM])?.is_attack().then_some(Counter::Punish));
    let target = if victim.is_crouching() { body.crouching() } else { body.standing() }.caught(counter);
    let limits = RouteLimits { meter: Some(dummy.meter()), ..RouteLimits::default() };
    let found = RouteSearch::against(own, target, limits).best(openers.clone(), game.distance(), ROUTES_TRIED);
    let routes = found.iter().map(|route| route.steps().iter().map(|it| (it.start_frame(), it.last().id())).collect());
    routes.chain(openers.iter().map(|it| vec![(1, it.id())])).min_by_key(|presses| -damage(presses, *game, cast))
}

/// What a route deals until the other could act, or hits the dummy.
fn damage(presses: &Presses, mut game: Match, cast: Cast) -> i64 {
    let (last_press, mut dealt) = (presses.last().map_or(0, |&(frame, _)| frame), 0);
    for frame in 1.. {
        let is_over = frame > last_press && game.player(SIDE).is_free() && !game.player(SIDE).has_projectiles();
        if is_over || !is_open(&game) || could_act(&game, cast)[VICTIM] {
            break;
        }
        for event in game.step(cast, [Input::NONE, input_on(frame, presses)]) {
            match event {
                Event::Hit { attacker: VICTIM, .. } => return dealt,
                Event::Hit { damage, .. } => dealt += i64::from(damage),
                _ => {}
            }
        }
        game.skip_hitstop();
    }
    dealt
}
