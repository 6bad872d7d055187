//! The most damaging routes, by branch and bound.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{FoundRoute, OutOfWork, RouteSearch, Stride, Work};
use crate::contact::Position;
use crate::{Move, Route};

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
    /// The best `count` scores with which each position has been searched after so many moves, best first.
    seen: HashMap<(Position, usize), Vec<Score>>,
}

/// Routes that differ only in their utility moves have one score, and count as one.
#[derive(Clone, Copy, Default, PartialEq)]
struct Score {
    damage: i64,
    /// A hash of the attacks, in order.
    attacks: u64,
}

impl Score {
    fn then<R>(self, route: &Route<'_, R>) -> Self {
        let attacks = BuildHasherDefault::<DefaultHasher>::new().hash_one((self.attacks, route.position.last));
        Self { damage: route.damage(), attacks }
    }
}

struct Find<'a, R> {
    score: Score,
    first: Route<'a, R>,
    rest: Vec<Stride>,
}

impl<'a, R> RouteSearch<'a, R> {
    /// The `count` most damaging routes that open with one of `starters`, best first.
    ///
    /// No route within the limits that is left out beats one that is listed, unless the search
    /// [`was_cut_short`](Self::was_cut_short). Another fighter's move opens no route. The same attacks are listed once,
    /// and with no utility move that they can do without.
    pub fn best(&mut self, starters: impl IntoIterator<Item = Move<'a, R>>, count: usize) -> Vec<FoundRoute<'a, R>> {
        let starts = starters.into_iter().filter_map(|first| self.start(first, self.distance, self.counter));
        self.best_of(starts.collect(), count)
    }

    /// As [`best`](Self::best), for the routes that open with one of `firsts`, such as [`Exposure::route`](crate::Exposure::route)
    /// gives. Each must be one move of this fighter, against this defender, with no more meter or states.
    pub fn best_after(
        &mut self,
        firsts: impl IntoIterator<Item = Route<'a, R>>,
        count: usize,
    ) -> Vec<FoundRoute<'a, R>> {
        let is_within_limits = |first: &Route<'a, R>| {
            let (attack, position) = (first.last(), first.position);
            let is_ours = first.join().is_none() && self.fighter.owns(attack) && first.target == self.target;
            is_ours
                && position.meter <= attack.meter_once_touched(self.meter)
                && self.outlook.states.contains(position.states)
        };
        self.best_of(firsts.into_iter().filter(is_within_limits).collect(), count)
    }

    fn best_of(&mut self, mut starts: Vec<Route<'a, R>>, count: usize) -> Vec<FoundRoute<'a, R>> {
        self.was_cut_short = false;
        if count == 0 || self.limits.max_moves == 0 {
            return Vec::new();
        }
        let allowed = self.shared_work.map_or(Work::BOUND, |left| left / 8 + LEAST_WORK);
        let mut walk =
            Walk { count, work: Work::new(allowed), path: Vec::new(), found: Vec::new(), seen: HashMap::new() };
        starts.iter_mut().for_each(|start| *start = start.countered(self.limits.counter));
        self.was_cut_short = self.visit(starts, Score::default(), &mut walk).is_err();
        self.shared_work = self.shared_work.map(|left| left.saturating_sub(allowed - walk.work.left()));
        walk.found.into_iter().map(|it| FoundRoute::new(it.first, self.without_detours(it.first, it.rest))).collect()
    }

    /// Drops utility moves from the `rest` of a route for as long as it holds without one.
    fn without_detours(&self, first: Route<'a, R>, mut rest: Vec<Stride>) -> Vec<Stride> {
        let work = Work::new(Work::BOUND);
        let holds = |rest: &Vec<Stride>| {
            rest.iter().try_fold(first, |route, &stride| self.extend(&route, stride, &work).ok()?).is_some()
        };
        let direct_at = |rest: &[Stride], place: usize| {
            let mut rest = rest.to_vec();
            rest[place].via.take().map(|_| rest)
        };
        while let Some(shorter) = (0..rest.len()).filter_map(|place| direct_at(&rest, place)).find(holds) {
            rest = shorter;
        }
        rest
    }

    /// Whether the last call of [`best`](Self::best) hit its bound on work. Its routes are real, but others may beat them.
    #[must_use]
    pub fn was_cut_short(&self) -> bool {
        self.was_cut_short
    }

    /// Searches from each of `routes`, the most promising first. `before` is the score of the route that they all extend.
    fn visit(&mut self, routes: Vec<Route<'a, R>>, before: Score, walk: &mut Walk<'a, R>) -> Result<(), OutOfWork> {
        let mut ranked = Vec::with_capacity(routes.len());
        for route in &routes {
            ranked.push((self.promise(route, &walk.work), route));
        }
        ranked.sort_by_key(|&(promise, _)| Reverse(promise));
        for (promise, route) in ranked {
            if !walk.would_keep(promise) {
                break;
            }
            let score = before.then(route);
            walk.path.push(*route);
            walk.record(score);
            walk.work.spend(VISIT_WORK)?;
            if route.move_count() < self.limits.max_moves && walk.is_worth_searching(route, score) {
                self.visit(self.longer(route, &walk.work)?, score, walk)?;
            }
            walk.path.pop();
        }
        Ok(())
    }

    fn longer(&self, route: &Route<'a, R>, work: &Work) -> Result<Vec<Route<'a, R>>, OutOfWork> {
        let mut longer = Vec::new();
        for stride in self.outlook.candidates(route) {
            longer.extend(self.extend(route, stride, work)?);
        }
        Ok(longer)
    }

    /// The most damage that a route through `route` could have.
    fn promise(&mut self, route: &Route<'a, R>, work: &Work) -> i64 {
        if self.outlook.foresees(route) || route.move_count() >= self.limits.max_moves {
            return route.damage() + self.ceiling.after(route, &self.outlook);
        }
        let Ok(longer) = self.longer(route, work) else { return i64::MAX };
        longer.iter().map(|it| self.promise(it, work)).fold(route.damage(), i64::max)
    }
}

impl<'a, R> Walk<'a, R> {
    fn would_keep(&self, damage: i64) -> bool {
        self.found.get(self.count - 1).is_none_or(|worst| damage > worst.score.damage)
    }

    fn record(&mut self, score: Score) {
        if self.would_keep(score.damage) && self.found.iter().all(|kept| kept.score != score) {
            let rest: Vec<_> = self.path[1..].iter().map(Stride::of).collect();
            let rank = |score: Score, rest: &[Stride]| (Reverse(score.damage), rest.len());
            let place = self.found.partition_point(|kept| rank(kept.score, &kept.rest) <= rank(score, &rest));
            self.found.insert(place, Find { score, first: self.path[0], rest });
            self.found.truncate(self.count);
        }
    }

    /// Not if the same attacks, or `count` others with as much damage, have already come to the same position.
    fn is_worth_searching(&mut self, route: &Route<'a, R>, score: Score) -> bool {
        let key = (route.position, route.move_count());
        if self.seen.len() >= MOST_REMEMBERED && !self.seen.contains_key(&key) {
            return true;
        }
        let scores = self.seen.entry(key).or_default();
        if scores.contains(&score) {
            return false;
        }
        let place = scores.partition_point(|it| it.damage >= score.damage);
        scores.insert(place, score);
        scores.truncate(self.count);
        place < self.count
    }
}
