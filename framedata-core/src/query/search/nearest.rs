//! Quick searches that land each move as near as they can: the way in to a follow-up, and short loops.

use std::collections::HashMap;
use std::iter;

use super::{FoundRoute, RouteLimits, RouteSearch};
use crate::{Length, Move, Route};

/// A loop with a projectile may drop as it creeps nearer, so it counts only if it settles within this many moves.
const MOST_CREEP: usize = 10_000;

/// The last step of a route in a trail of them.
struct Mark<'a, R> {
    route: Route<'a, R>,
    /// The index of the step before.
    before: Option<usize>,
    /// Pushback less advance, raw, over all steps but the first. A lap in which it is positive ends out of range.
    drift: i64,
}

impl<'a, R> RouteSearch<'a, R> {
    /// A route from `distance` away that ends in `last`: that move alone, or for a follow-up the nearest way in to it.
    #[must_use]
    pub fn lead_in(&self, last: Move<'a, R>, distance: Length) -> Option<FoundRoute<'a, R>> {
        if !last.follow_up() {
            return Some(FoundRoute(vec![self.start(last, distance)?]));
        }
        let starts = self.fighter.moves().filter_map(|first| self.start(first, distance));
        let trail = self.spread(starts, RouteLimits::LONGEST, |_, _| true, |_| false).0;
        let ends = (0..trail.len()).filter(|&index| trail[index].route.last().id() == last.id());
        Some(FoundRoute(steps_to(&trail, ends.min_by_key(|&index| trail[index].route.distance())?)))
    }

    /// A short lap of `allowed` steps that returns to the last move of `entry`, and can be repeated for ever.
    /// No route of more than `longest` moves is extended.
    pub(super) fn short_lap(
        &self,
        entry: Route<'a, R>,
        longest: usize,
        allowed: impl Fn(Route<'a, R>, Move<'a, R>) -> bool,
    ) -> Option<Vec<Route<'a, R>>> {
        let closes = |trail: &[Mark<'a, R>]| {
            let end = trail.len() - 1;
            let returns = trail[end].route.last().id() == entry.last().id();
            returns && trail[end].drift <= 0 && self.holds(&steps_to(trail, end), &allowed)
        };
        let (trail, has_closed) = self.spread(iter::once(entry), longest, &allowed, closes);
        has_closed.then(|| steps_to(&trail, trail.len() - 1).split_off(1))
    }

    /// Whether the moves after the first of `steps` can be repeated for ever.
    fn holds(&self, steps: &[Route<'a, R>], allowed: impl Fn(Route<'a, R>, Move<'a, R>) -> bool) -> bool {
        let repeat =
            |route, step: &Route<'a, R>| self.extend(route, step.last()).filter(|_| allowed(route, step.last()));
        let mut end = steps[steps.len() - 1];
        for _ in 0..=MOST_CREEP / steps.len() {
            match steps[1..].iter().try_fold(end, repeat) {
                None => return false,
                Some(next) if (next.distance(), next.travel()) == (end.distance(), end.travel()) => return true,
                Some(next) => end = next,
            }
        }
        false
    }

    /// Extends `starts` breadth first by steps that are `allowed`, keeping a route only if it lands its move nearer than
    /// any before, until the trail ends in one that `is_goal`. Says whether it does.
    fn spread(
        &self,
        starts: impl Iterator<Item = Route<'a, R>>,
        longest: usize,
        allowed: impl Fn(Route<'a, R>, Move<'a, R>) -> bool,
        is_goal: impl Fn(&[Mark<'a, R>]) -> bool,
    ) -> (Vec<Mark<'a, R>>, bool) {
        let position = |route: Route<'a, R>| (route.last().id(), route.travel(), route.meter());
        let mut trail: Vec<_> = starts.map(|route| Mark { route, before: None, drift: 0 }).collect();
        let mut nearest: HashMap<_, _> = trail.iter().map(|it| (position(it.route), it.route.distance())).collect();
        let mut index = 0;
        while let Some(&Mark { route, drift, .. }) = trail.get(index).filter(|it| it.route.move_count() <= longest) {
            for next in self.candidates(route, 0).filter(|&next| allowed(route, next)) {
                let Some(longer) = self.extend(route, next) else { continue };
                let drift = drift.saturating_add(next.hit_pushback().to_raw() - next.advance().to_raw());
                trail.push(Mark { route: longer, before: Some(index), drift });
                if is_goal(&trail) {
                    return (trail, true);
                } else if nearest.get(&position(longer)).is_none_or(|&distance| longer.distance() < distance) {
                    nearest.insert(position(longer), longer.distance());
                } else {
                    trail.pop();
                }
            }
            index += 1;
        }
        (trail, false)
    }
}

fn steps_to<'a, R>(trail: &[Mark<'a, R>], end: usize) -> Vec<Route<'a, R>> {
    let indices = iter::successors(Some(end), |&index| trail[index].before);
    let mut steps: Vec<_> = indices.map(|index| trail[index].route).collect();
    steps.reverse();
    steps
}
