//! Searches among a fighter's routes. Every step that they take is a [`Route::then`].
//!
//! What is not generic here is `#[inline]`, so that a build which never searches generates no code for it.

mod atlas;
mod best;
mod ceiling;
mod followers;
mod graph;
mod hunt;
mod loops;
mod nearest;
mod outlook;
mod profile;
mod purse;
mod work;

use std::fmt;

use self::ceiling::Ceiling;
pub use self::loops::{Infinite, Infinites};
use self::outlook::Outlook;
use self::work::{OutOfWork, Work};
use crate::contact::Target;
use crate::situation::Resources;
use crate::{Aim, Counter, Fighter, Join, Length, Move, MoveId, Route, Situation};

/// Which routes a [`RouteSearch`] considers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RouteLimits {
    /// The most attacks in a route: 8 by default, and never more than [`LONGEST`](Self::LONGEST).
    pub max_moves: usize,
    /// The smallest window that a link may have: 1 by default. Cancels are not held to it.
    pub min_window: i32,
    /// Frames to add to the first move's hitstun: 0 by default. For its own `counter_hit`, see [`Situation::counter`].
    pub counter: u16,
}

impl RouteLimits {
    /// The most moves that any search goes to.
    pub const LONGEST: usize = crate::spec::FighterSpec::MAX_COMBO;
}

impl Default for RouteLimits {
    #[inline]
    fn default() -> Self {
        Self { max_moves: 8, min_window: 1, counter: 0 }
    }
}

/// Finds a fighter's most damaging routes and its infinites. Keep it between questions: it remembers what it learns.
///
/// ```
/// use framedata::{RouteLimits, RouteSearch, Situation};
/// use roster::BELL;
///
/// let mut search = RouteSearch::new(BELL, Situation::DEFAULT, RouteLimits { max_moves: 2, ..RouteLimits::default() });
/// assert_eq!(search.best(BELL.moves(), 1)[0].to_string(), "stand_heavy > super");
/// ```
pub struct RouteSearch<'a, R> {
    fighter: Fighter<'a, R>,
    limits: RouteLimits,
    distance: Length,
    meter: i32,
    target: Target,
    /// How the first move hits.
    counter: Option<Counter>,
    outlook: Outlook<'a, R>,
    ceiling: Ceiling,
    /// What is left of one bound on work, if all questions share it.
    shared_work: Option<usize>,
    was_cut_short: bool,
}

/// One step of a search: an attack, and the utility move on the way to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Stride {
    via: Option<MoveId>,
    attack: MoveId,
}

impl Stride {
    /// The one that `route` took last.
    fn of<R>(route: &Route<'_, R>) -> Self {
        Self { via: route.via().map(Move::id), attack: route.position.last }
    }

    #[inline]
    fn ids(self) -> impl Iterator<Item = MoveId> {
        self.via.into_iter().chain([self.attack])
    }
}

impl<'a, R> Fighter<'a, R> {
    /// Its `count` most damaging routes from point blank, best first.
    ///
    /// A [`RouteSearch`] has more options, and says whether it hit its bound on work.
    #[must_use]
    pub fn best_routes(self, count: usize) -> Vec<FoundRoute<'a, R>> {
        RouteSearch::new(self, Situation::DEFAULT, RouteLimits::default()).best(self.moves(), count)
    }
}

impl<'a, R> RouteSearch<'a, R> {
    /// A search of the routes that `fighter` has from a `situation`, within `limits`.
    #[must_use]
    pub fn new(fighter: Fighter<'a, R>, situation: Situation, limits: RouteLimits) -> Self {
        let (target, [resources, _]) = (situation.target_of(fighter), situation.resources());
        Self::from_parts(fighter, target, situation.distance_of(fighter), resources, limits)
    }

    /// A search of the routes that start as `first` does, by whatever move: for a punish, see [`Exposure::aim`](crate::Exposure::aim).
    #[must_use]
    pub fn like(first: &Aim<'a, R>, limits: RouteLimits) -> Self {
        Self::from_parts(first.strike.attack.fighter, first.strike.target, first.distance(), first.attacker, limits)
    }

    fn from_parts(
        fighter: Fighter<'a, R>,
        target: Target,
        distance: Length,
        resources: Resources,
        limits: RouteLimits,
    ) -> Self {
        let (counter, target) = (target.counter, target.caught(None));
        let max_moves = limits.max_moves.min(RouteLimits::LONGEST);
        let limits = RouteLimits { max_moves, min_window: limits.min_window.clamp(1, 1 << 20), ..limits };
        let (meter, states) = (resources.meter_of(fighter), resources.states);
        let outlook = Outlook::new(fighter, target, limits, meter, states);
        let ceiling = Ceiling::new(&outlook, max_moves, meter);
        let (shared_work, was_cut_short) = (None, false);
        Self { fighter, limits, distance, meter, target, counter, outlook, ceiling, shared_work, was_cut_short }
    }

    /// Makes all later calls of [`best`](Self::best) share one bound on work, for a caller with many questions and one
    /// deadline. Otherwise each has its own.
    #[must_use]
    pub fn with_shared_budget(self) -> Self {
        Self { shared_work: Some(Work::BOUND / 2), ..self }
    }

    /// The route of `first` alone, which hits as this `counter`.
    fn start(&self, first: Move<'a, R>, distance: Length, counter: Option<Counter>) -> Option<Route<'a, R>> {
        let own = self.fighter.owns(first).then(|| self.fighter.by_id(first.id()))?;
        let attacker = Resources { meter: Some(self.meter), states: self.outlook.states };
        let strike = own.strike(self.target.caught(counter));
        Aim { strike, from: Some(distance), attacker, defender: Resources::DEFAULT }.route().ok()
    }

    /// Every route of one move, none of them a counter.
    fn starts(&self, distance: Length) -> impl Iterator<Item = Route<'a, R>> {
        self.fighter.moves().filter_map(move |first| self.start(first, distance, None))
    }

    /// [`Route::then`], within the limits. The window is counted only as far as they need: see [`replay`].
    fn extend(&self, route: &Route<'a, R>, stride: Stride, work: &Work) -> Result<Option<Route<'a, R>>, OutOfWork> {
        let then = |route: &Route<'a, R>, id| {
            let next = self.fighter.by_id(id);
            work.spend_on_step(route, next)?;
            Ok(route.then_counting_to(next, self.limits.min_window).ok())
        };
        let longer = match stride.via {
            None => then(route, stride.attack)?,
            Some(via) => then(route, via)?.map_or(Ok(None), |passing| then(&passing, stride.attack))?,
        };
        Ok(longer.filter(|it| it.link_window().is_none_or(|window| window >= self.limits.min_window)))
    }
}

/// The steps that `strides` add to `route`, with their whole windows. A search has found that they follow.
fn replay<'a, R>(route: Route<'a, R>, strides: impl IntoIterator<Item = Stride>) -> impl Iterator<Item = Route<'a, R>> {
    strides.into_iter().flat_map(Stride::ids).scan(route, |route, id| {
        *route = route.then(route.last().fighter().by_id(id)).expect("a search takes the same steps");
        Some(*route)
    })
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
    fn new(first: Route<'a, R>, rest: impl IntoIterator<Item = Stride>) -> Self {
        Self([first].into_iter().chain(replay(first, rest)).collect())
    }

    /// The route as it stands after each move, utility moves too; never empty.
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

/// `a > b` is a cancel, and `a, b (2)` a link with a window of 2 frames.
impl<R> fmt::Display for FoundRoute<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| f.write_str(&step.notation()))
    }
}

impl<R> Route<'_, R> {
    /// What its last move adds to the notation of a route.
    #[doc(hidden)]
    pub fn notation(self) -> String {
        match (self.last().key(), self.join()) {
            (key, None) => key.to_owned(),
            (key, Some(Join::Cancel(_))) => format!(" > {key}"),
            (key, Some(Join::Link(window))) if self.last().is_attack() => format!(", {key} ({window})"),
            (key, Some(Join::Link(_))) => format!(", {key}"),
        }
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
