//! Good routes by arithmetic alone, for a question that asks about far more punishes than can be played.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::{Exposure, Move, MoveId, Route, RouteLimits, Untyped};

/// How many routes of each length are taken further.
const BEAM: usize = 3;

type Steps<'a> = Vec<Route<'a, Untyped>>;

/// One defender's routes from a standstill. Each is real, and none is proved to be the best.
pub struct QuickRoutes<'a> {
    limits: RouteLimits,
    /// The moves that were found to follow a punish that leaves the fighters about so far apart.
    sequels: HashMap<(MoveId, i64), Vec<Move<'a, Untyped>>>,
    /// By their first step.
    routes: HashMap<Route<'a, Untyped>, Steps<'a>>,
}

impl<'a> QuickRoutes<'a> {
    /// Its routes keep to the length and the windows of `limits`.
    #[must_use]
    pub fn new(limits: RouteLimits) -> Self {
        Self { limits, sequels: HashMap::new(), routes: HashMap::new() }
    }

    /// Each step of the best that it finds to open with one of `starters`; of equals, the first.
    pub fn best(
        &mut self,
        exposure: &Exposure<'_>,
        starters: impl IntoIterator<Item = Move<'a, Untyped>>,
    ) -> Option<&[Route<'a, Untyped>]> {
        let firsts = starters.into_iter().filter_map(|with| Some(exposure.route(with)?.0));
        let first = firsts.min_by_key(|&first| Reverse(damage(self.opened_by(first))))?;
        Some(self.opened_by(first))
    }

    fn opened_by(&mut self, first: Route<'a, Untyped>) -> &[Route<'a, Untyped>] {
        let limits = self.limits;
        self.routes.entry(first).or_insert_with(|| {
            let spacing = first.distance().to_raw() / first.last().fighter().hurt_half().to_raw().max(1);
            let sequel = self.sequels.entry((first.last().id(), spacing)).or_insert_with(|| sequel_of(first, limits));
            let mut steps = vec![first];
            for &next in sequel.iter() {
                steps.extend(steps.last().and_then(|&route| then(route, next, limits)));
            }
            steps.truncate(steps.iter().rposition(|step| step.last().is_attack()).unwrap_or(0) + 1);
            steps
        })
    }
}

fn then<'a>(route: Route<'a, Untyped>, next: Move<'a, Untyped>, limits: RouteLimits) -> Option<Route<'a, Untyped>> {
    route.then(next).ok().filter(|longer| longer.link_window().is_none_or(|window| window >= limits.min_window))
}

fn damage(steps: &[Route<'_, Untyped>]) -> i64 {
    steps.last().map_or(0, |last| last.damage())
}

/// The moves after `first` in the best route of a beam search.
fn sequel_of(first: Route<'_, Untyped>, limits: RouteLimits) -> Vec<Move<'_, Untyped>> {
    let moves = first.last().fighter().moves();
    let (mut beam, mut best) = (vec![(first, Vec::new())], (first.damage(), Vec::new()));
    for _ in 1..limits.max_moves {
        let mut longer = Vec::new();
        while let Some((route, sequel)) = beam.pop() {
            let may_follow = |&next: &Move<'_, Untyped>| {
                route.last().can_cancel_into(next) || next.is_opener() && next.startup() <= route.advantage()
            };
            for next in moves.clone().filter(may_follow).filter_map(|next| then(route, next, limits)) {
                let queue = if next.last().is_attack() { &mut longer } else { &mut beam };
                queue.push((next, [&sequel[..], &[next.last()]].concat()));
            }
        }
        longer.sort_by_key(|(route, _)| Reverse(route.damage()));
        if let Some((route, sequel)) = longer.first().filter(|(route, _)| route.damage() > best.0) {
            best = (route.damage(), sequel.clone());
        }
        // An ender deals the most, and would crowd out what leads on.
        longer.retain(|(route, _)| {
            route.last().link_frames().is_some_and(|it| it > 0) || route.last().cancels().next().is_some()
        });
        longer.truncate(BEAM);
        beam = longer;
    }
    best.1
}
