//! Which moves of a fighter really combo into which.

use framedata_core::{Fighter, Join, Move, Route, RouteLimits, RouteSearch, Situation, States, Untyped};

/// So that a move which needs a state is not left out.
pub const EVERY_STATE: Situation =
    Situation { states: States::ALL, defender_states: States::ALL, ..Situation::DEFAULT };

/// What follows one move's hit at point blank.
#[derive(Default)]
pub struct Joins<'a> {
    /// The route that ends in that hit; `None` if there is no such hit.
    pub hit: Option<Route<'a, Untyped>>,
    /// The attacks that follow, by id.
    pub moves: Vec<(Move<'a, Untyped>, Join)>,
}

/// For each move by id.
pub fn joins(fighter: Fighter<'_, Untyped>) -> impl Iterator<Item = Joins<'_>> {
    let search = RouteSearch::new(fighter, EVERY_STATE, RouteLimits::default());
    fighter.moves().map(move |first| {
        let Some(route) = search.lead_in(first) else { return Joins::default() };
        let moves = fighter
            .moves()
            .filter(|it| it.is_attack())
            .filter_map(|next| Some((next, route.end().then(next).ok()?.join()?)));
        Joins { hit: Some(route.end()), moves: moves.collect() }
    })
}

impl Joins<'_> {
    pub fn of(&self, next: Move<'_, Untyped>) -> Option<Join> {
        Some(self.moves[self.moves.binary_search_by_key(&next.id(), |(it, _)| it.id()).ok()?].1)
    }
}

impl<'a> IntoIterator for Joins<'a> {
    type Item = (Move<'a, Untyped>, Join);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.moves.into_iter()
    }
}
