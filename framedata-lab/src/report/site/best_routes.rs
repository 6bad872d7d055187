//! One defender's most damaging punish of each opening.
//!
//! `punish` searches from every punishing move. A whole cast has too many for that, and the page shows only the best.

use std::collections::HashMap;

use framedata_core::{Exposure, Fighter, FoundRoute, Length, Move, Route, RouteLimits, RouteSearch, Target, Untyped};

pub struct BestRoutes<'a> {
    defender: Fighter<'a, Untyped>,
    searches: HashMap<Target, RouteSearch<'a, Untyped>>,
    known: HashMap<(Target, Length), Vec<Known<'a>>>,
    pub is_cut_short: bool,
}

/// A best route from any of `starters`. It is also one from any fewer that include its own.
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
    ) -> Option<FoundRoute<'a, Untyped>> {
        let meter = self.defender.full_meter();
        let starters: Vec<_> = punishes.filter_map(|with| Some(exposure.route(with, meter)?.0)).collect();
        let mut route = self.best_from(exposure, &starters)?;
        // Of routes that do equal damage, `punish` gives the one with the fastest start.
        while let Some(faster) = self.best_from(exposure, &starters[..place_among(&starters, &route)?])
            && faster.damage() >= route.damage()
        {
            route = faster;
        }
        Some(route)
    }

    fn best_from(
        &mut self,
        exposure: &Exposure<'_>,
        starters: &[Route<'a, Untyped>],
    ) -> Option<FoundRoute<'a, Untyped>> {
        let target = exposure.target();
        let known = self.known.entry((target, exposure.opening().distance)).or_default();
        if let Some(known) = known.iter().find(|it| it.serves(starters)) {
            return Some(known.route.clone());
        }
        let new_search = || RouteSearch::against(self.defender, target, RouteLimits::default()).with_shared_budget();
        let search = self.searches.entry(target).or_insert_with(new_search);
        let route = search.best_after(starters.iter().copied(), 1).pop()?;
        self.is_cut_short |= search.was_cut_short();
        known.push(Known { starters: starters.to_vec(), route: route.clone() });
        Some(route)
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
