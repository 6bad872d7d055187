//! The lab's best routes. A search can take a second, so it has a thread of its own.

use std::sync::{Arc, OnceLock};
use std::thread;

use framedata::lab::dojo::notation;
use framedata::{MoveId, RouteLimits, RouteSearch};

use super::Training;
use crate::{OwnedCast, OwnedFighter};

/// As many as the lab's `combos` lists.
const COUNT: usize = 10;

pub struct Route {
    pub moves: Vec<MoveId>,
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
            let [attacker, defender] = training.holding(cast.each_ref().map(OwnedFighter::fighter));
            let target = defender.body().standing().caught(training.counter);
            let mut search = RouteSearch::against(attacker, target, RouteLimits::default());
            let best = search.best(attacker.moves(), attacker.body().point_blank(defender.body()), COUNT);
            let routes = best.iter().map(|route| Route {
                moves: route.moves().map(|it| it.id()).collect(),
                damage: route.damage(),
                notation: notation(route),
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
