//! What one fighter can do to one body.

use std::fmt;
use std::sync::Arc;

use crate::{Body, Fighter, FoundRoute, Infinites, Move, RouteLimits, RouteSearch, Situation};

/// What a fighter can do to one body. See [`Audit::matchups`](super::Audit::matchups).
pub struct Matchup<'a, R> {
    pub(super) defender: usize,
    pub(super) health: Option<i32>,
    pub(super) answers: Arc<Answers<'a, R>>,
}

/// The most damaging route from one start, on a defender who stands.
#[non_exhaustive]
pub struct MostDamage<'a, R> {
    /// Whether the attacker starts with a full meter, or else with none.
    pub has_meter: bool,
    /// Whether it starts in the corner, or else mid-stage.
    pub is_cornered: bool,
    /// The position of the defender among those that were audited.
    pub defender: usize,
    /// The defender's health, if their body has any.
    pub health: Option<i32>,
    /// `None` if no attack was found to hit.
    pub route: Option<FoundRoute<'a, R>>,
    /// Whether it is proved that no inputs beat it, within the limits. If not, the most is at least this.
    pub is_complete: bool,
}

/// What holds for every body of one size.
pub(super) struct Answers<'a, R> {
    infinites: Infinites<'a, R>,
    fastest: Option<Move<'a, R>>,
    most_damage: Vec<MostDamage<'a, R>>,
}

impl<'a, R> Matchup<'a, R> {
    /// The infinites, from any distance and place on the stage.
    #[must_use]
    pub fn infinites(&self) -> &Infinites<'a, R> {
        &self.answers.infinites
    }

    /// The fastest opener that needs no state, and hits this body standing at point blank.
    #[must_use]
    pub fn fastest(&self) -> Option<Move<'a, R>> {
        self.answers.fastest
    }

    /// Mid-stage with meter and without; and then the same in the corner, if the rules have a `stage`.
    #[must_use]
    pub fn most_damage(&self) -> Vec<MostDamage<'a, R>> {
        let (defender, health) = (self.defender, self.health);
        self.answers.most_damage.iter().map(|it| MostDamage { defender, health, ..it.clone() }).collect()
    }
}

impl<R> MostDamage<'_, R> {
    /// The route's damage; 0 without one.
    #[must_use]
    pub fn damage(&self) -> i64 {
        self.route.as_ref().map_or(0, FoundRoute::damage)
    }

    /// That as a share of the defender's health, of which 1 is all.
    #[must_use]
    pub fn share(&self) -> Option<f64> {
        self.health.map(|health| self.damage() as f64 / f64::from(health))
    }

    /// Whether it takes more than this share. Nothing does from a body without health.
    #[must_use]
    pub fn exceeds(&self, max_share: f64) -> bool {
        self.share().is_some_and(|share| share > max_share)
    }
}

impl<'a, R> Answers<'a, R> {
    pub fn new(fighter: Fighter<'a, R>, body: Body, limits: RouteLimits) -> Self {
        let mid_stage = body.standing();
        let mut most_damage: Vec<MostDamage<'a, R>> = Vec::new();
        for place in [mid_stage].into_iter().chain(fighter.stage().map(|_| mid_stage.cornered())) {
            let from = |meter| most_from(fighter, Situation { meter, ..place }, limits);
            let full = from(None);
            let is_free = |it: Move<'a, R>| it.meter_cost() == 0;
            let needs_no_meter = fighter.moves().all(is_free)
                || full.is_complete && full.route.as_ref().is_none_or(|route| route.moves().all(is_free));
            let empty = if needs_no_meter { full.clone() } else { from(Some(0)) };
            // A search that ran out of work may have missed what the narrower one found.
            let full =
                if empty.damage() > full.damage() { MostDamage { route: empty.route.clone(), ..full } } else { full };
            most_damage.extend([full, MostDamage { has_meter: false, ..empty }]);
        }
        Self {
            infinites: RouteSearch::new(fighter, mid_stage, limits).infinites(),
            fastest: fighter.openers().find(|it| it.against(mid_stage).route().is_ok()),
            most_damage,
        }
    }
}

fn most_from<'a, R>(fighter: Fighter<'a, R>, situation: Situation, limits: RouteLimits) -> MostDamage<'a, R> {
    let mut search = RouteSearch::new(fighter, situation, limits);
    let (route, is_complete) = (search.best(fighter.moves(), 1).pop(), search.is_complete());
    let (has_meter, is_cornered) = (situation.meter.is_none(), situation.room.is_some());
    MostDamage { has_meter, is_cornered, defender: 0, health: None, route, is_complete }
}

impl<R> Clone for MostDamage<'_, R> {
    fn clone(&self) -> Self {
        Self { route: self.route.clone(), ..*self }
    }
}

impl<R> fmt::Debug for Matchup<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Matchup")
            .field("infinites", self.infinites())
            .field("most_damage", &self.most_damage())
            .finish_non_exhaustive()
    }
}

impl<R> fmt::Debug for MostDamage<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MostDamage")
            .field("has_meter", &self.has_meter)
            .field("is_cornered", &self.is_cornered)
            .field("route", &self.route)
            .field("is_complete", &self.is_complete)
            .finish_non_exhaustive()
    }
}
