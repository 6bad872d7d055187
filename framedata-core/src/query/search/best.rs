//! The most damaging routes, by branch and bound.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{FoundRoute, OutOfWork, RouteSearch, Work};
use crate::contact::Position;
use crate::{Length, Move, MoveId, Route};

/// Past this many remembered positions, the search repeats work rather than grow.
const MOST_REMEMBERED: usize = 50_000;
/// What it counts for, in the bound on work, to go on from a route.
const VISIT_WORK: usize = 40;
/// What a question may take even when a shared bound is used up: enough for one greedy route.
const LEAST_WORK: usize = 10_000;

struct Walk<'a, R> {
    count: usize,
    work: Work,
    path: Vec<Route<'a, R>>,
    /// The best so far, best first.
    found: Vec<Find<'a, R>>,
    /// The best `count` damages with which each position has been searched after so many moves, best first.
    seen: HashMap<(Position, usize), Vec<i64>>,
}

struct Find<'a, R> {
    damage: i64,
    first: Route<'a, R>,
    rest: Vec<MoveId>,
}

impl<'a, R> RouteSearch<'a, R> {
    /// The `count` most damaging routes that open with one of `starters` from `distance` away, best first.
    ///
    /// No route within the limits that is left out beats one that is listed, unless the search
    /// [`was_cut_short`](Self::was_cut_short). Another fighter's move opens no route.
    pub fn best(
        &mut self,
        starters: impl IntoIterator<Item = Move<'a, R>>,
        distance: Length,
        count: usize,
    ) -> Vec<FoundRoute<'a, R>> {
        self.was_cut_short = false;
        if count == 0 || self.limits.max_moves == 0 {
            return Vec::new();
        }
        let allowed = self.shared_work.map_or(Work::BOUND, |left| left / 8 + LEAST_WORK);
        let mut walk =
            Walk { count, work: Work::new(allowed), path: Vec::new(), found: Vec::new(), seen: HashMap::new() };
        let starts =
            starters.into_iter().filter_map(|first| Some(self.start(first, distance)?.countered(self.limits.counter)));
        self.was_cut_short = self.visit(starts.collect(), &mut walk).is_err();
        self.shared_work = self.shared_work.map(|left| left.saturating_sub(allowed - walk.work.left()));
        walk.found.into_iter().map(|it| FoundRoute::new(it.first, it.rest)).collect()
    }

    /// Whether the last call of [`best`](Self::best) hit its bound on work. Its routes are real, but others may beat them.
    #[must_use]
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }

    /// Searches from each of `routes`, the most promising first.
    fn visit(&mut self, routes: Vec<Route<'a, R>>, walk: &mut Walk<'a, R>) -> Result<(), OutOfWork> {
        let promise = |route: &Route<'a, R>| route.damage() + self.ceiling.after(route, &self.outlook);
        let mut ranked: Vec<_> = routes.iter().map(promise).zip(&routes).collect();
        ranked.sort_by_key(|&(promise, _)| Reverse(promise));
        for (promise, route) in ranked {
            if !walk.would_keep(promise) {
                break;
            }
            walk.path.push(*route);
            walk.record(route.damage());
            walk.work.spend(VISIT_WORK)?;
            if route.move_count() < self.limits.max_moves && walk.is_worth_searching(route) {
                let mut longer = Vec::new();
                for next in self.outlook.candidates(route) {
                    longer.extend(self.extend(route, next, &walk.work)?);
                }
                self.visit(longer, walk)?;
            }
            walk.path.pop();
        }
        Ok(())
    }
}

impl<'a, R> Walk<'a, R> {
    fn would_keep(&self, damage: i64) -> bool {
        self.found.get(self.count - 1).is_none_or(|worst| damage > worst.damage)
    }

    fn record(&mut self, damage: i64) {
        if self.would_keep(damage) {
            let rest: Vec<_> = self.path[1..].iter().map(|step| step.last().id()).collect();
            let rank = (Reverse(damage), rest.len());
            let place = self.found.partition_point(|kept| (Reverse(kept.damage), kept.rest.len()) <= rank);
            self.found.insert(place, Find { damage, first: self.path[0], rest });
            self.found.truncate(self.count);
        }
    }

    /// Not if `count` routes have already come to the same position with as much damage.
    fn is_worth_searching(&mut self, route: &Route<'a, R>) -> bool {
        let key = (route.position, route.move_count());
        if self.seen.len() >= MOST_REMEMBERED && !self.seen.contains_key(&key) {
            return true;
        }
        let damages = self.seen.entry(key).or_default();
        let place = damages.partition_point(|&damage| damage >= route.damage());
        damages.insert(place, route.damage());
        damages.truncate(self.count);
        place < self.count
    }
}
