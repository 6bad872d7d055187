//! The most damaging routes, by branch and bound.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{FoundRoute, RouteSearch};
use crate::{Length, Move, MoveId, Route};

/// Past this many remembered positions, the search repeats work rather than grow.
const MOST_REMEMBERED: usize = 50_000;

/// All that decides how a route can go on: its last move, length, distance, flight and meter.
type Position = (MoveId, usize, Length, i32, i32);

struct Walk<'a, R> {
    count: usize,
    path: Vec<Route<'a, R>>,
    /// The best so far, best first.
    found: Vec<FoundRoute<'a, R>>,
    /// The best `count` damages with which each position has been searched, best first.
    seen: HashMap<Position, Vec<i64>>,
}

impl<'a, R> RouteSearch<'a, R> {
    /// The `count` most damaging routes that open with one of `starters` from `distance` away, best first.
    ///
    /// The damages are exact: no route within the limits that is left out beats one that is listed.
    ///
    /// # Panics
    ///
    /// If a starter is another fighter's move.
    pub fn best(
        &mut self,
        starters: impl IntoIterator<Item = Move<'a, R>>,
        distance: Length,
        count: usize,
    ) -> Vec<FoundRoute<'a, R>> {
        if count == 0 || self.limits.max_moves == 0 {
            return Vec::new();
        }
        let mut walk = Walk { count, path: Vec::new(), found: Vec::new(), seen: HashMap::new() };
        let starts = starters.into_iter().filter_map(|first| {
            assert!(first.fighter() == self.fighter, "a starter must be a move of the fighter that is searched");
            Some(self.start(first, distance)?.countered(self.limits.counter))
        });
        self.visit(starts.collect(), distance, &mut walk);
        walk.found
    }

    /// Searches from each of `routes`, whose last moves were started `distance` away, the most promising first.
    fn visit(&mut self, routes: Vec<Route<'a, R>>, distance: Length, walk: &mut Walk<'a, R>) {
        let counter = if walk.path.is_empty() { self.limits.counter.into() } else { 0 };
        let mut ranked: Vec<_> = routes
            .into_iter()
            .map(|route| (route.damage() + self.ceiling.after(route, distance, counter, &self.followers), route))
            .collect();
        ranked.sort_by_key(|&(promise, _)| Reverse(promise));
        for (promise, route) in ranked {
            if !walk.would_keep(promise) {
                break;
            }
            walk.path.push(route);
            walk.record(route.damage());
            if route.move_count() < self.limits.max_moves && walk.is_worth_searching(route) {
                let longer = self.candidates(route, counter).filter_map(|next| self.extend(route, next));
                self.visit(longer.collect(), route.distance(), walk);
            }
            walk.path.pop();
        }
    }
}

impl<'a, R> Walk<'a, R> {
    fn would_keep(&self, damage: i64) -> bool {
        self.found.get(self.count - 1).is_none_or(|worst| damage > worst.damage())
    }

    fn record(&mut self, damage: i64) {
        if self.would_keep(damage) {
            let rank = (Reverse(damage), self.path.len());
            let place = self.found.partition_point(|kept| (Reverse(kept.damage()), kept.0.len()) <= rank);
            self.found.insert(place, FoundRoute(self.path.clone()));
            self.found.truncate(self.count);
        }
    }

    /// Not if `count` routes have already come to the same position with as much damage.
    fn is_worth_searching(&mut self, route: Route<'a, R>) -> bool {
        let position = (route.last().id(), route.move_count(), route.distance(), route.travel(), route.meter());
        if self.seen.len() >= MOST_REMEMBERED && !self.seen.contains_key(&position) {
            return true;
        }
        let damages = self.seen.entry(position).or_default();
        let place = damages.partition_point(|&damage| damage >= route.damage());
        damages.insert(place, route.damage());
        damages.truncate(self.count);
        place < self.count
    }
}
