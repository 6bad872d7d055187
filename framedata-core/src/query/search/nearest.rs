//! Quick searches that land each move as near as they can: the way in to a follow-up, and short loops.

use std::collections::HashMap;
use std::iter;

use super::hunt::Quarry;
use super::{FoundRoute, OutOfWork, RouteLimits, RouteSearch, Stride, Work};
use crate::contact::Position;
use crate::{Length, Move, Route};

/// A loop with a projectile may drop as it creeps nearer, so it counts only if it settles within this many moves.
const MOST_CREEP: usize = 10_000;
/// What each of the two searches for the way in to a follow-up may take. A page asks for every follow-up of a cast.
const LEAD_IN_WORK: usize = Work::BOUND / 50;

/// The last step of a route in a trail of them.
struct Mark<'a, R> {
    route: Route<'a, R>,
    /// The index of the step before.
    before: Option<usize>,
    /// Pushback less advance, over all steps but the first. A lap in which it is positive ends out of range.
    drift: Length,
}

impl<'a, R> RouteSearch<'a, R> {
    /// A route that ends in `last`: that move alone, or for a follow-up the nearest way in to it.
    ///
    /// Only a move alone hits as the search's counter.
    #[must_use]
    pub fn lead_in(&self, last: Move<'a, R>) -> Option<FoundRoute<'a, R>> {
        let distance = self.distance;
        if !last.follow_up() {
            return Some(FoundRoute::new(self.start(last, distance, self.counter)?, []));
        }
        let mut found = self.near_lead_in(last, distance, &Work::new(LEAD_IN_WORK)).unwrap_or(None);
        // Nearer is not always better: a projectile on the way may have to fly.
        if found.is_none() && self.fighter.owns(last) {
            let wanted = self.fighter.moves().map(|it| it.id() == last.id()).collect();
            let _ = self.hunt(Quarry::WayIn, wanted, distance, &Work::new(LEAD_IN_WORK), |trail| {
                found = Some(FoundRoute::new(trail.first, trail.way_in));
            });
        }
        found
    }

    pub(super) fn near_lead_in(
        &self,
        last: Move<'a, R>,
        distance: Length,
        work: &Work,
    ) -> Result<Option<FoundRoute<'a, R>>, OutOfWork> {
        if !last.follow_up() || !self.fighter.owns(last) {
            return Ok(self.start(last, distance, None).map(|first| FoundRoute::new(first, [])));
        }
        let mut trail: Vec<_> = self.starts(distance).map(Mark::first).collect();
        let spread = self.spread(&mut trail, |_| true, |_| Ok(false), work);
        let ends = (0..trail.len()).filter(|&index| trail[index].route.last().id() == last.id());
        let Some(end) = ends.min_by_key(|&index| trail[index].route.distance()) else { return spread.map(|_| None) };
        let (first, rest) = way_to(&trail, end);
        Ok(Some(FoundRoute::new(first, rest)))
    }

    /// A short lap of `members` that returns to the last move of `entry`, and can be repeated for ever.
    pub(super) fn short_lap(
        &self,
        entry: Route<'a, R>,
        members: &[bool],
        work: &Work,
    ) -> Result<Option<Vec<Stride>>, OutOfWork> {
        let closes = |trail: &[Mark<'a, R>]| {
            let end = &trail[trail.len() - 1];
            let returns = end.route.last().id() == entry.last().id() && end.drift <= Length::ZERO;
            Ok(returns && self.holds(end.route, &way_to(trail, trail.len() - 1).1, work)?)
        };
        let mut trail = vec![Mark::first(entry)];
        let has_closed = self.spread(&mut trail, |stride| stride.ids().all(|id| members[id.index()]), closes, work)?;
        Ok(has_closed.then(|| way_to(&trail, trail.len() - 1).1))
    }

    /// Whether `lap` can be repeated for ever after `route`.
    fn holds(&self, mut route: Route<'a, R>, lap: &[Stride], work: &Work) -> Result<bool, OutOfWork> {
        for _ in 0..=MOST_CREEP / lap.len() {
            let before = route.position;
            for &stride in lap {
                let Some(longer) = self.extend(&route, stride, work)? else { return Ok(false) };
                route = longer;
            }
            if route.position.meter >= before.meter && route.position.with_meter(before.meter) == before {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Extends `trail` breadth first by moves that are `allowed`, keeping a route only if it lands its move nearer than
    /// any before, until it ends in one that `is_goal`. Says whether it does.
    fn spread(
        &self,
        trail: &mut Vec<Mark<'a, R>>,
        allowed: impl Fn(Stride) -> bool,
        is_goal: impl Fn(&[Mark<'a, R>]) -> Result<bool, OutOfWork>,
        work: &Work,
    ) -> Result<bool, OutOfWork> {
        let cheapest = self.outlook.least_cost.unwrap_or(i32::MAX);
        let kind = |Position { last, arrival, meter, juggle, .. }| (last, arrival, meter / cheapest, juggle.is_some());
        let mut nearest: HashMap<_, _> =
            trail.iter().map(|it| (kind(it.route.position), it.route.distance())).collect();
        let mut index = 0;
        while let Some(&Mark { route, drift, .. }) =
            trail.get(index).filter(|it| it.route.move_count() <= RouteLimits::LONGEST)
        {
            for stride in self.outlook.candidates(&route).filter(|&stride| allowed(stride)) {
                let Some(longer) = self.extend(&route, stride, work)? else { continue };
                let (next, passed) =
                    (longer.last(), longer.via().map_or(Length::ZERO, |via| via.advance().max(Length::ZERO)));
                trail.push(Mark {
                    route: longer,
                    before: Some(index),
                    drift: drift + next.hit_pushback() - next.advance() - passed,
                });
                if is_goal(trail)? {
                    return Ok(true);
                } else if nearest.get(&kind(longer.position)).is_none_or(|&distance| longer.distance() < distance) {
                    nearest.insert(kind(longer.position), longer.distance());
                } else {
                    trail.pop();
                }
            }
            index += 1;
        }
        Ok(false)
    }
}

impl<'a, R> Mark<'a, R> {
    fn first(route: Route<'a, R>) -> Self {
        Self { route, before: None, drift: Length::ZERO }
    }
}

/// The first route of the trail that leads to the mark `end`, and the moves after it.
fn way_to<'a, R>(trail: &[Mark<'a, R>], end: usize) -> (Route<'a, R>, Vec<Stride>) {
    let mut marks: Vec<_> = iter::successors(Some(&trail[end]), |mark| Some(&trail[mark.before?])).collect();
    marks.reverse();
    (marks[0].route, marks[1..].iter().map(|mark| Stride::of(&mark.route)).collect())
}
