//! Which moves of a fighter really combo into which.

use std::collections::VecDeque;

use crate::{Fighter, Join, Move, Route, Untyped};

/// For each move by id, the moves that follow its hit at point blank, and how.
///
/// A follow-up cannot open a route, so it is judged at the end of the shortest route that reaches it.
pub fn joins<'a>(fighter: Fighter<'a, Untyped>) -> Vec<Vec<(Move<'a, Untyped>, Join)>> {
    let mut joins = vec![Vec::new(); fighter.move_count()];
    let mut is_reached = vec![false; fighter.move_count()];
    let mut routes: VecDeque<_> =
        fighter.moves().filter_map(|first| Route::start(first).ok()).collect();
    while let Some(route) = routes.pop_front() {
        for longer in fighter.moves().filter_map(|next| route.then(next).ok()) {
            let next = longer.last();
            joins[route.last().id().index()].extend(longer.join().map(|join| (next, join)));
            if next.follow_up() && !std::mem::replace(&mut is_reached[next.id().index()], true) {
                routes.push_back(longer);
            }
        }
    }
    joins
}
