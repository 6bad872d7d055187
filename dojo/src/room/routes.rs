//! The best routes. A search can take a second, so it has a thread of its own.

use std::sync::{Arc, OnceLock};
use std::thread;

use framedata::__private::known::{KnownPart, Role};
use framedata::play::{Cue, Script};
use framedata::{RouteLimits, RouteSearch};

use super::Training;
use crate::{OwnedCast, OwnedFighter};

/// As many as the lab's `combos` lists.
const COUNT: usize = 10;

pub struct Route {
    pub script: Script<Vec<Cue>>,
    pub damage: i64,
    pub notation: String,
}

pub struct BestRoutes(Arc<OnceLock<Vec<Route>>>);

impl BestRoutes {
    /// Those of the first fighter on the second, from point blank, with the states and the counter that are set up.
    pub fn search(cast: OwnedCast, training: Training) -> Self {
        let (cast, found) = (cast.map(Clone::clone), Arc::new(OnceLock::new()));
        let answer = Arc::clone(&found);
        thread::spawn(move || {
            let cast @ [attacker, defender] = cast.each_ref().map(OwnedFighter::fighter);
            let situation = training.situation(cast);
            let known = KnownPart::new(attacker, Role::Route, Some(defender));
            let attacker = known.fighter();
            let best = RouteSearch::new(attacker, situation, RouteLimits::default()).best(attacker.moves(), COUNT);
            let routes = best.iter().map(|route| Route {
                script: Script::of_route(route.steps().iter().copied(), situation),
                damage: route.damage(),
                notation: route.to_string(),
            });
            answer.get_or_init(|| routes.collect());
        });
        Self(found)
    }

    /// `None` while the search goes on.
    pub fn found(&self) -> Option<&[Route]> {
        self.0.get().map(Vec::as_slice)
    }
}
