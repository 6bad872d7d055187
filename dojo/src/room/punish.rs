//! The dummy's best punish: the library's search proposes routes, and a copy of the match says what each would deal.

use std::rc::Rc;

use framedata::play::{Activity, Event, Input, Match};
use framedata::{MoveId, Phase, RouteLimits, RouteSearch};

use super::dummy::SIDE;
use super::moment::could_act;
use crate::Cast;

const VICTIM: usize = 1 - SIDE;
/// The search knows no walls and no jumps, so the match may prefer its second or third route.
const ROUTES_TRIED: usize = 4;

/// A route that is under way.
#[derive(Clone)]
pub struct Punish {
    /// Each move, with the frame on which it starts.
    presses: Rc<[(i32, MoveId)]>,
    frame: i32,
}

impl Punish {
    /// The most damaging route that starts on the next frame, and lands before the other has recovered from its move.
    pub fn best(game: &Match, cast: Cast) -> Option<Self> {
        let (dummy, victim) = (game.player(SIDE), game.player(VICTIM));
        victim.phase(cast[VICTIM]).filter(|&phase| phase == Phase::Recovery)?;
        let alone = |id| Self { presses: [(1, id)].into(), frame: 0 };
        let openers: Vec<_> = cast[SIDE].openers().filter(|it| alone(it.id()).damage(game, cast) > 0).collect();
        openers.first()?;

        let body = cast[VICTIM].body();
        let target = if victim.is_crouching() { body.crouching() } else { body.standing() };
        let limits = RouteLimits { meter: Some(dummy.meter()), ..RouteLimits::default() };
        let found =
            RouteSearch::against(cast[SIDE], target, limits).best(openers.clone(), game.distance(), ROUTES_TRIED);
        let routes = found.iter().map(|route| Self {
            presses: route.steps().iter().map(|step| (step.start_frame(), step.last().id())).collect(),
            frame: 0,
        });
        routes.chain(openers.iter().map(|it| alone(it.id()))).min_by_key(|it| -it.clone().damage(game, cast))
    }

    pub fn next_input(&mut self) -> Input {
        self.frame += 1;
        let due = self.presses.iter().find(|&&(frame, _)| frame == self.frame);
        due.map_or(Input::GUARD, |&(_, id)| Input::press(id))
    }

    /// Whether it has moves left, and the other has not got away.
    pub fn goes_on(&self, game: &Match) -> bool {
        self.has_moves_left() && is_open(game)
    }

    fn has_moves_left(&self) -> bool {
        self.presses.last().is_some_and(|&(last, _)| self.frame < last)
    }

    /// What it deals while the other cannot guard; nothing if the dummy is hit first.
    fn damage(mut self, game: &Match, cast: Cast) -> i64 {
        let (mut game, mut dealt) = (*game, 0);
        while self.has_moves_left() || !game.player(SIDE).is_free() || game.player(SIDE).has_projectiles() {
            game.skip_hitstop();
            if !is_open(&game) || could_act(&game, cast)[VICTIM] {
                break;
            }
            let mut inputs = [Input::NONE; 2];
            inputs[SIDE] = self.next_input();
            for event in game.step(cast, inputs) {
                match event {
                    Event::Hit { attacker: VICTIM, .. } => return dealt,
                    Event::Hit { damage, .. } => dealt += i64::from(damage),
                    _ => {}
                }
            }
        }
        dealt
    }
}

fn is_open(game: &Match) -> bool {
    matches!(game.player(VICTIM).activity(), Activity::Acting | Activity::Hitstun | Activity::Falling)
}
