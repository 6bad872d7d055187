//! The way in to a follow-up, for the questions that start from its hit.

use std::collections::{HashMap, VecDeque};

use crate::{Aim, Route, RouteLimits};

impl<'a, R> Aim<'a, R> {
    /// The route that opens with it; or for a follow-up, the nearest that ends in it for a fighter who stands still.
    ///
    /// The way in to a follow-up starts from this distance, with a plain hit.
    #[must_use]
    pub fn lead_in(&self) -> Option<Route<'a, R>> {
        let (last, target) = (self.strike.attack, self.strike.target.caught(None));
        if !last.follow_up() {
            return self.route().ok();
        }
        let moves = last.fighter.moves();
        let cheapest = moves.clone().map(|it| it.meter_cost()).filter(|&cost| cost > 0).min().unwrap_or(i32::MAX);
        let firsts = moves.clone().filter_map(|first| Aim { strike: first.strike(target), ..*self }.route().ok());
        let (mut open, mut nearest, mut found) =
            (firsts.collect::<VecDeque<_>>(), HashMap::new(), None::<Route<'a, R>>);
        while let Some(route) = open.pop_front().filter(|it| it.move_count() < RouteLimits::LONGEST) {
            let at = route.position;
            let known = nearest
                .entry((at.last, at.arrival, at.meter / cheapest, at.juggle.is_some(), at.states))
                .or_insert(None);
            if known.is_some_and(|known| known <= route.distance()) {
                continue;
            }
            *known = Some(route.distance());
            if at.last == last.id() && found.is_none_or(|found| route.distance() < found.distance()) {
                found = Some(route);
            }
            open.extend(moves.clone().filter_map(|next| route.then(next).ok()));
        }
        found
    }
}
