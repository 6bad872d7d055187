//! One defender's most damaging route from a punish, found once however many exposures lead to it.

use std::collections::HashMap;

use framedata_core::{Body, Exposure, FoundRoute, Move, Route, RouteLimits, RouteSearch, Stance, Untyped};

pub struct BestRoutes<'a> {
    limits: RouteLimits,
    /// By the body that is punished, and whether it crouches.
    searches: HashMap<(Body, bool), RouteSearch<'a, Untyped>>,
    /// By their first step.
    known: HashMap<Route<'a, Untyped>, Vec<Known<'a>>>,
    pub are_complete: bool,
}

/// A best route from any of `starters`. It is also one from any fewer that include its own.
struct Known<'a> {
    starters: Vec<Route<'a, Untyped>>,
    route: FoundRoute<'a, Untyped>,
}

impl<'a> BestRoutes<'a> {
    pub fn new(limits: RouteLimits) -> Self {
        Self { limits, searches: HashMap::new(), known: HashMap::new(), are_complete: true }
    }

    /// The best route that opens with one of `punishes` of the move `open`; of equals, the one with the fastest start.
    ///
    /// Ask about the widest exposures first: their answers serve for many narrower ones.
    pub fn of(
        &mut self,
        open: Move<'_, Untyped>,
        exposure: &Exposure<'_>,
        punishes: impl IntoIterator<Item = Move<'a, Untyped>>,
    ) -> Option<FoundRoute<'a, Untyped>> {
        let starters: Vec<_> = punishes.into_iter().filter_map(|with| Some(exposure.route(with)?.0)).collect();
        let mut route = self.best_from(open, exposure, &starters)?;
        while let Some(faster) = self.best_from(open, exposure, &starters[..place_among(&starters, &route)?])
            && faster.damage() >= route.damage()
        {
            route = faster;
        }
        Some(route)
    }

    fn best_from(
        &mut self,
        open: Move<'_, Untyped>,
        exposure: &Exposure<'_>,
        starters: &[Route<'a, Untyped>],
    ) -> Option<FoundRoute<'a, Untyped>> {
        let aim = exposure.aim(starters.first()?.last());
        if let Some(known) =
            starters.iter().filter_map(|it| self.known.get(it)).flatten().find(|it| it.serves(starters))
        {
            return Some(known.route.clone());
        }
        let victim = (shape(open.fighter().body()), open.stance() == Stance::Crouching);
        let search =
            self.searches.entry(victim).or_insert_with(|| RouteSearch::like(&aim, self.limits).with_shared_budget());
        let route = search.best_after(starters.iter().copied(), 1).pop()?;
        self.are_complete &= !search.was_cut_short();
        let first = starters[place_among(starters, &route)?];
        self.known.entry(first).or_default().push(Known { starters: starters.to_vec(), route: route.clone() });
        Some(route)
    }
}

impl<'a> Known<'a> {
    fn serves(&self, starters: &[Route<'a, Untyped>]) -> bool {
        // Both lists are in the order of the fighter's openers.
        let mut own = self.starters.iter();
        starters.iter().all(|it| own.any(|own| own == it))
    }
}

/// All of a body that matters to one who hits it, so that fighters of one size share their answers.
pub fn shape(mut body: Body) -> Body {
    (body.health, body.walk, body.back_walk, body.jump) = Default::default();
    body
}

fn place_among(starters: &[Route<'_, Untyped>], route: &FoundRoute<'_, Untyped>) -> Option<usize> {
    starters.iter().position(|it| it.last().id() == route.steps()[0].last().id())
}
