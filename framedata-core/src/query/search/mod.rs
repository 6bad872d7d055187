//! Searches among a fighter's routes. Every step that they take is a [`Route::then`].
//!
//! What is not generic here is `#[inline]`, so that a build which never searches generates no code for it.

mod best;
mod ceiling;
mod loops;
mod nearest;
mod spacing;
mod spans;

use std::fmt;

use self::ceiling::Ceiling;
pub use self::loops::{Infinite, Infinites};
use crate::{Fighter, Join, Length, Move, Route};

/// Which routes a [`RouteSearch`] considers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RouteLimits {
    /// The most moves in a route: 8 by default, and never more than [`LONGEST`](Self::LONGEST).
    pub max_moves: usize,
    /// The meter to spend; by default, a full one.
    pub meter: Option<i32>,
    /// The smallest window that a link may have: 1 by default. Cancels are not held to it.
    pub min_window: i32,
    /// The frames that a counter-hit adds to the first move's hitstun: 0 by default.
    pub counter: u16,
}

impl RouteLimits {
    /// The most moves that any search goes to.
    pub const LONGEST: usize = crate::spec::FighterSpec::MAX_COMBO;
}

impl Default for RouteLimits {
    #[inline]
    fn default() -> Self {
        Self { max_moves: 8, meter: None, min_window: 1, counter: 0 }
    }
}

/// Finds a fighter's most damaging routes and its infinites. Keep it between questions: it remembers what it learns.
pub struct RouteSearch<'a, R> {
    fighter: Fighter<'a, R>,
    limits: RouteLimits,
    meter: i32,
    /// For each move by id, those that follow it under the best of conditions, the most to spare first.
    followers: Vec<Vec<Follower<'a, R>>>,
    ceiling: Ceiling,
}

struct Follower<'a, R> {
    next: Move<'a, R>,
    /// The frames that its startup has to spare, before a projectile's flight or a counter-hit adds any.
    spare: i32,
}

impl<'a, R> Fighter<'a, R> {
    /// Its `count` most damaging routes from point blank, best first. A [`RouteSearch`] has more options.
    #[must_use]
    pub fn best_routes(self, count: usize) -> Vec<FoundRoute<'a, R>> {
        RouteSearch::new(self, RouteLimits::default()).best(self.moves(), self.point_blank(), count)
    }
}

impl<'a, R> RouteSearch<'a, R> {
    /// A search of `fighter`'s routes within `limits`.
    #[must_use]
    pub fn new(fighter: Fighter<'a, R>, limits: RouteLimits) -> Self {
        let max_moves = limits.max_moves.min(RouteLimits::LONGEST);
        let limits = RouteLimits { max_moves, min_window: limits.min_window.clamp(1, 1 << 20), ..limits };
        let meter = limits.meter.unwrap_or(fighter.full_meter());
        let followers_of = |last: Move<'a, R>| {
            let grace = i32::from(limits.counter) + last.projectile().map_or(0, |projectile| projectile.life);
            let follower = |next: Move<'a, R>| {
                let cancel = last.can_cancel_into(next).then(|| last.hitstun());
                let link = last.on_hit().filter(|_| next.is_opener()).map(|on_hit| on_hit - (limits.min_window - 1));
                let spare = cancel.max(link)? - next.startup();
                (next.is_blockable() && spare + grace >= 0).then_some(Follower { next, spare })
            };
            let mut followers: Vec<_> = fighter.moves().filter_map(follower).collect();
            followers.sort_by_key(|it| -it.spare);
            followers
        };
        let followers = fighter.moves().map(followers_of).collect();
        Self { fighter, limits, meter, followers, ceiling: Ceiling::new(fighter, max_moves, meter) }
    }

    fn start(&self, first: Move<'a, R>, distance: Length) -> Option<Route<'a, R>> {
        Route::start_at(first, distance, self.meter).ok()
    }

    /// The moves that are fast enough to follow `route`, whose last move stuns for `counter` frames more than usual.
    fn candidates(&self, route: Route<'a, R>, counter: i32) -> impl Iterator<Item = Move<'a, R>> {
        let followers = self.followers[route.last().id().index()].iter();
        followers.take_while(move |it| it.spare + route.travel() + counter >= 0).map(|it| it.next)
    }

    /// [`Route::then`], within the limits.
    fn extend(&self, route: Route<'a, R>, next: Move<'a, R>) -> Option<Route<'a, R>> {
        let longer = route.then(next).ok()?;
        let is_too_tight = matches!(longer.join(), Some(Join::Link(window)) if window < self.limits.min_window);
        (!is_too_tight).then_some(longer)
    }
}

impl<R> fmt::Debug for RouteSearch<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RouteSearch")
            .field("fighter", &self.fighter.name())
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}

/// A route that a search found, with every step of the way.
pub struct FoundRoute<'a, R>(Vec<Route<'a, R>>);

impl<'a, R> FoundRoute<'a, R> {
    /// The route as it stands after each move; never empty.
    #[must_use]
    pub fn steps(&self) -> &[Route<'a, R>] {
        &self.0
    }

    /// The route after its last move.
    #[must_use]
    pub fn end(&self) -> Route<'a, R> {
        self.0[self.0.len() - 1]
    }

    /// Its moves in order.
    pub fn moves(&self) -> impl Iterator<Item = Move<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        self.0.iter().map(|step| step.last())
    }

    /// The damage of the whole route, scaled.
    #[must_use]
    pub fn damage(&self) -> i64 {
        self.end().damage()
    }
}

impl<R> Clone for FoundRoute<'_, R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R> fmt::Debug for FoundRoute<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FoundRoute")
            .field("moves", &self.moves().map(Move::key).collect::<Vec<_>>())
            .field("damage", &self.damage())
            .finish()
    }
}
