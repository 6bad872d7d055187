//! Routes that never end, and the way in to a follow-up.

use std::collections::{HashMap, HashSet};
use std::{fmt, iter};

use super::{FoundRoute, RouteLimits, RouteSearch};
use crate::{Length, Move, Route};

/// A loop with a projectile may drop as it creeps nearer, so it is played until it settles, or for this many laps.
const MOST_LAPS: usize = 1_000;

/// A loop that returns to a move no further away and at no cost. See [`RouteSearch::infinites`].
pub struct Infinite<'a, R> {
    lead_in: FoundRoute<'a, R>,
    lap: Vec<Route<'a, R>>,
}

impl<'a, R> Infinite<'a, R> {
    /// The route that first lands the move: that move alone, unless it is a follow-up.
    #[must_use]
    pub fn lead_in(&self) -> &FoundRoute<'a, R> {
        &self.lead_in
    }

    /// The steps that repeat, ending on that move again.
    #[must_use]
    pub fn lap(&self) -> &[Route<'a, R>] {
        &self.lap
    }
}

impl<R> fmt::Debug for Infinite<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Infinite").field("lead_in", &self.lead_in).field("lap", &self.lap).finish()
    }
}

/// A route, and the index of the one that it extends.
type Trail<'a, R> = Vec<(Route<'a, R>, Option<usize>)>;

impl<'a, R> RouteSearch<'a, R> {
    /// The shortest loop back to each move that has one; a loop is listed once, whichever move it is entered by.
    ///
    /// Each move is tried as near as it can land. That finds an infinite whenever melee moves make one, but can miss one
    /// that needs a projectile to be thrown from further away. Of the limits, `max_moves` and `counter` play no part.
    #[must_use]
    pub fn infinites(&self) -> Vec<Infinite<'a, R>> {
        let mut listed = HashSet::new();
        let may_loop = self.loop_members();
        let anchors = self.fighter.moves().filter(|anchor| may_loop[anchor.id().index()]);
        let infinites = anchors.filter_map(|anchor| self.loop_back_to(anchor, &may_loop));
        infinites
            .filter(|infinite| {
                let ids: Vec<_> = infinite.lap.iter().map(|step| step.last().id()).collect();
                listed.insert((0..ids.len()).map(|turn| [&ids[turn..], &ids[..turn]].concat()).min())
            })
            .collect()
    }

    /// A route from `distance` away that ends in `last`: that move alone, or for a follow-up the nearest way in to it.
    #[must_use]
    pub fn lead_in(&self, last: Move<'a, R>, distance: Length) -> Option<FoundRoute<'a, R>> {
        if !last.follow_up() {
            return Some(FoundRoute(vec![self.start(last, distance)?]));
        }
        let starts = self.fighter.moves().filter_map(|first| self.start(first, distance));
        let trail = self.spread(starts, |_| true, |_, _| false).0;
        let ends = (0..trail.len()).filter(|&index| trail[index].0.last().id() == last.id());
        Some(FoundRoute(steps_to(&trail, ends.min_by_key(|&index| trail[index].0.distance())?)))
    }

    /// For each move by id, whether it is free and leads on to another such move, as every move of a loop must.
    fn loop_members(&self) -> Vec<bool> {
        let mut members: Vec<_> = self.fighter.moves().map(|it| it.meter_cost() == 0 && it.is_blockable()).collect();
        while let Some(dead_end) = (0..members.len())
            .find(|&id| members[id] && !self.followers[id].iter().any(|it| members[it.next.id().index()]))
        {
            members[dead_end] = false;
        }
        members
    }

    fn loop_back_to(&self, anchor: Move<'a, R>, may_loop: &[bool]) -> Option<Infinite<'a, R>> {
        let lead_in = self.lead_in(anchor, self.fighter.point_blank())?;
        let entry = lead_in.end();
        let closes = |trail: &Trail<'a, R>, index: usize| {
            let end = trail[index].0;
            end.last().id() == anchor.id() && end.distance() <= entry.distance() && self.holds(&steps_to(trail, index))
        };
        let (trail, end) = self.spread(iter::once(entry), |next| may_loop[next.id().index()], closes);
        Some(Infinite { lead_in, lap: steps_to(&trail, end?).split_off(1) })
    }

    /// Whether the moves after the first of `steps` can be repeated for ever.
    fn holds(&self, steps: &[Route<'a, R>]) -> bool {
        let mut end = steps[steps.len() - 1];
        for _ in 0..MOST_LAPS {
            match steps[1..].iter().try_fold(end, |route, step| self.extend(route, step.last())) {
                None => return false,
                Some(next) if (next.distance(), next.travel()) == (end.distance(), end.travel()) => {
                    break;
                }
                Some(next) => end = next,
            }
        }
        true
    }

    /// Extends `starts` breadth first by moves that are `allowed`, keeping a route only if it lands its move nearer than
    /// any before, until one `is_goal`.
    fn spread(
        &self,
        starts: impl Iterator<Item = Route<'a, R>>,
        allowed: impl Fn(Move<'a, R>) -> bool,
        is_goal: impl Fn(&Trail<'a, R>, usize) -> bool,
    ) -> (Trail<'a, R>, Option<usize>) {
        let position = |route: Route<'a, R>| (route.last().id(), route.travel(), route.meter());
        let mut trail: Trail<'a, R> = starts.map(|route| (route, None)).collect();
        let mut nearest: HashMap<_, _> = trail.iter().map(|&(route, _)| (position(route), route.distance())).collect();
        let mut index = 0;
        while let Some(&(route, _)) = trail.get(index).filter(|(route, _)| route.move_count() <= RouteLimits::LONGEST) {
            for longer in
                self.candidates(route, 0).filter(|&next| allowed(next)).filter_map(|next| self.extend(route, next))
            {
                trail.push((longer, Some(index)));
                let end = trail.len() - 1;
                if is_goal(&trail, end) {
                    return (trail, Some(end));
                } else if nearest.get(&position(longer)).is_none_or(|&distance| longer.distance() < distance) {
                    nearest.insert(position(longer), longer.distance());
                } else {
                    trail.pop();
                }
            }
            index += 1;
        }
        (trail, None)
    }
}

fn steps_to<'a, R>(trail: &Trail<'a, R>, end: usize) -> Vec<Route<'a, R>> {
    let mut steps: Vec<_> = iter::successors(Some(end), |&index| trail[index].1).map(|index| trail[index].0).collect();
    steps.reverse();
    steps
}
