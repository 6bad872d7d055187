//! Which moves of a fighter really combo into which.

use crate::{Fighter, Join, Move, RouteLimits, RouteSearch, Untyped};

/// For each move by id, the moves that follow its hit at point blank, by id, and how.
pub fn joins(fighter: Fighter<'_, Untyped>) -> impl Iterator<Item = Vec<(Move<'_, Untyped>, Join)>> {
    let search = RouteSearch::new(fighter, RouteLimits::default());
    fighter.moves().map(move |first| {
        let Some(route) = search.lead_in(first, fighter.point_blank()) else { return Vec::new() };
        fighter.moves().filter_map(|next| Some((next, route.end().then(next).ok()?.join()?))).collect()
    })
}
