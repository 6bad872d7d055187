//! The most damaging routes, and the infinites. A search can take a second, so they have a thread of their own.

use std::sync::{Arc, OnceLock};
use std::thread;

use framedata::__private::known::{KnownPart, Role};
use framedata::play::{Cue, Script};
use framedata::query::RouteStep;
use framedata::{RouteLimits, RouteSearch, Situation, Untyped};

use super::Training;
use crate::{Cast, OwnedCast, OwnedFighter};

/// As many as the lab's `combos` lists.
const COUNT: usize = 10;
/// How often a loop goes round when it is shown.
const LAPS: u16 = 5;

pub struct Route {
    pub script: Script<Vec<Cue>>,
    /// A route's damage, or where a loop works.
    pub figure: String,
    pub notation: String,
    pub inputs: String,
}

pub struct Answer {
    pub found: Vec<Route>,
    /// Whether it is proved, of the moves that are known, that no route beats the first, or whether there is a loop.
    pub is_proved: bool,
    /// Whether every move is known.
    pub is_all_known: bool,
}

/// The routes, and then the loops.
pub struct Searches(Arc<[OnceLock<Answer>; 2]>);

impl Searches {
    /// Those of the first fighter on the second, from point blank, with the place, states and counter that are set up.
    pub fn start(cast: OwnedCast, training: Training) -> Self {
        let (cast, answers) = (cast.map(Clone::clone), Arc::<[OnceLock<Answer>; 2]>::default());
        let wanted = Arc::downgrade(&answers);
        thread::spawn(move || {
            let cast = cast.each_ref().map(OwnedFighter::fighter);
            // A later save may have made the rest needless.
            for (index, search) in [routes, loops].into_iter().enumerate() {
                let Some(answers) = wanted.upgrade() else { return };
                answers[index].get_or_init(|| search(cast, training.situation(cast)));
            }
        });
        Self(answers)
    }

    /// `None` while the search goes on.
    pub fn routes(&self) -> Option<&Answer> {
        self.0[0].get()
    }

    /// `None` while the search goes on.
    pub fn loops(&self) -> Option<&Answer> {
        self.0[1].get()
    }
}

fn routes([attacker, defender]: Cast, situation: Situation) -> Answer {
    let known = KnownPart::new(attacker, Role::Route, Some(defender));
    let mut search = RouteSearch::new(known.fighter(), situation, RouteLimits::default());
    let found = search.best(known.fighter().moves(), COUNT).into_iter().map(|route| Route {
        script: route.script(),
        figure: route.damage().to_string(),
        notation: route.to_string(),
        inputs: inputs(route.steps().iter().copied()),
    });
    Answer { found: found.collect(), is_proved: search.is_complete(), is_all_known: known.is_complete() }
}

fn loops([attacker, defender]: Cast, situation: Situation) -> Answer {
    let known = KnownPart::new(attacker, Role::Loop, Some(defender));
    let infinites = RouteSearch::new(known.fighter(), situation, RouteLimits::default()).infinites();
    let found = infinites.iter().map(|it| Route {
        script: it.script(LAPS),
        figure: [
            if it.is_blocked() { "on block" } else { "on hit" },
            if it.needs_the_corner() { " in the corner" } else { "" },
        ]
        .concat(),
        notation: it.to_string(),
        inputs: inputs(it.lap().iter().copied()),
    });
    Answer { found: found.collect(), is_proved: infinites.is_complete(), is_all_known: known.is_complete() }
}

/// What to press for each step.
pub fn inputs<'a>(steps: impl Iterator<Item = RouteStep<'a, Untyped>>) -> String {
    steps
        .map(|step| step.act.as_move().and_then(|it| it.input()).unwrap_or(step.act.key()))
        .collect::<Vec<_>>()
        .join(" ")
}
