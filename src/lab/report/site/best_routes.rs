//! One defender's most damaging punish of each opening.
//!
//! `punish` searches from every punishing move. A whole cast has too many for that, and the page shows only the best.

use std::collections::HashMap;

use crate::{Exposure, Fighter, FoundRoute, Length, Move, Route, RouteLimits, RouteSearch, Target, Untyped};

pub struct BestRoutes<'a> {
    defender: Fighter<'a, Untyped>,
    searches: HashMap<Target, RouteSearch<'a, Untyped>>,
    known: HashMap<(Target, Length), Vec<Known<'a>>>,
    pub is_cut_short: bool,
}

/// The best route from any of `starters`. It is also the best from any fewer that include its own.
struct Known<'a> {
    starters: Vec<Route<'a, Untyped>>,
    route: FoundRoute<'a, Untyped>,
}

impl<'a> BestRoutes<'a> {
    pub fn new(defender: Fighter<'a, Untyped>) -> Self {
        Self { defender, searches: HashMap::new(), known: HashMap::new(), is_cut_short: false }
    }

    /// Ask about the widest openings first: their answers serve for many narrower ones.
    pub fn of(
        &mut self,
        exposure: &Exposure<'_>,
        punishes: impl Iterator<Item = Move<'a, Untyped>>,
    ) -> Option<&FoundRoute<'a, Untyped>> {
        let starters: Vec<_> =
            punishes.filter_map(|with| Some(exposure.route(with, self.defender.full_meter())?.0)).collect();
        let (target, distance) = (exposure.target(), exposure.opening().distance);
        let known = self.known.entry((target, distance)).or_default();
        if let Some(index) = known.iter().position(|it| it.serves(&starters)) {
            return Some(&known[index].route);
        }
        let new_search = || RouteSearch::against(self.defender, target, RouteLimits::default()).sharing_one_bound();
        let search = self.searches.entry(target).or_insert_with(new_search);
        let mut best_from = |starters: &[Route<'a, Untyped>]| {
            let best = search.best_after(starters.iter().copied(), 1).pop();
            self.is_cut_short |= search.was_cut_short();
            best
        };
        // Of routes that do equal damage, `punish` gives the one with the fastest start. So the faster starters are
        // searched again, which is also what the next narrower opening will ask.
        let (mut starters, mut route) = (&starters[..], best_from(&starters)?);
        let answer = known.len();
        loop {
            let faster_starters = &starters[..place_among(starters, &route)?];
            let faster = best_from(faster_starters);
            match faster {
                Some(faster) if faster.damage() >= route.damage() => route = faster,
                _ => {
                    known.push(Known { starters: starters.to_vec(), route });
                    let Some(faster) = faster else { return Some(&known[answer].route) };
                    (starters, route) = (faster_starters, faster);
                }
            }
        }
    }
}

impl<'a> Known<'a> {
    fn serves(&self, starters: &[Route<'a, Untyped>]) -> bool {
        // Both lists are in the order of the fighter's openers.
        let mut own = self.starters.iter();
        place_among(starters, &self.route).is_some() && starters.iter().all(|it| own.any(|own| own == it))
    }
}

fn place_among(starters: &[Route<'_, Untyped>], route: &FoundRoute<'_, Untyped>) -> Option<usize> {
    starters.iter().position(|it| it.last().id() == route.steps()[0].last().id())
}
