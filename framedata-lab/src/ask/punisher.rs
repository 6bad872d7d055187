//! The side that punishes, be it a blocked move or a whiffed one: its options, and its best route from each punish.

use std::collections::HashMap;

use serde::Serialize;

use super::options::{Held, holding, optional_move, why_unavailable};
use super::routes::Combo;
use super::{Fighter, Move};
use crate::Error;
use crate::output::or_dash;
use framedata_core::{Exposure, Route, RouteLimits, RouteSearch, Target, Untyped};

#[derive(Debug, clap::Args)]
pub struct Punisher {
    /// Only what this move of the defender punishes; or a state that the defender holds
    #[arg(long, value_name = "MOVE")]
    with: Option<String>,
    #[command(flatten)]
    held: Held,
}

impl Punisher {
    /// The defender with their states, and the one move to punish with.
    pub fn of<'a>(&self, defender: Fighter<'a>) -> Result<(Fighter<'a>, Option<Move<'a>>), Error> {
        let defender = self.held.by(defender)?;
        match (optional_move(defender, self.with.as_deref()), holding(defender, self.with.as_slice())) {
            (Ok(Some(with)), _) if with.is_attack() => Ok((defender, Some(with))),
            (_, Ok(holder)) => Ok((holder, None)),
            (with, Err(_)) => Ok((defender, with?)),
        }
    }
}

/// Why `with` punishes nothing, whatever the opening.
pub fn why_no_punisher(with: Move) -> Option<String> {
    if !with.is_opener() {
        return Some(format!("`{}` cannot punish: only a grounded attack that is no follow-up can.", with.key()));
    }
    why_unavailable(with).map(|reason| reason + ".")
}

#[derive(Serialize)]
pub struct Punish<'a> {
    pub with: &'a str,
    pub window: i32,
    pub best_route: Option<Combo<'a>>,
    why_no_route: Option<&'static str>,
}

impl Punish<'_> {
    /// Its window, its best damage and the route to that.
    pub fn cells(&self) -> [String; 3] {
        let route = self.best_route.as_ref();
        let steps = route.map_or_else(|| or_dash(self.why_no_route), |it| it.steps.to_string());
        [self.window.to_string(), or_dash(route.map(|it| it.damage)), steps]
    }
}

/// Finds the best route from each punish once, however many exposures lead to the same first step.
pub struct Routes<'a> {
    limits: RouteLimits,
    searches: HashMap<Target, RouteSearch<'a, Untyped>>,
    known: HashMap<Route<'a, Untyped>, Option<Combo<'a>>>,
    pub are_complete: bool,
}

impl<'a> Routes<'a> {
    pub fn new(limits: RouteLimits) -> Self {
        Self { limits, searches: HashMap::new(), known: HashMap::new(), are_complete: true }
    }

    pub fn punish(&mut self, with: Move<'a>, window: i32, exposure: &Exposure) -> Punish<'a> {
        let route = self.best(with, exposure);
        Punish { with: with.key(), window, why_no_route: route.as_ref().err().copied(), best_route: route.ok() }
    }

    fn best(&mut self, with: Move<'a>, exposure: &Exposure) -> Result<Combo<'a>, &'static str> {
        let (target, meter) = (exposure.target(), self.limits.meter.unwrap_or(with.fighter().full_meter()));
        let why_none = if with.meter_cost() > meter { "not enough meter" } else { "no route is proved from it" };
        let (first, _) = exposure.route(with, meter).ok_or(why_none)?;
        let best = self.known.entry(first).or_insert_with(|| {
            let new_search = || RouteSearch::against(with.fighter(), target, self.limits).with_shared_budget();
            let search = self.searches.entry(target).or_insert_with(new_search);
            let best = search.best_after([first], 1).first().map(Combo::from);
            self.are_complete &= !search.was_cut_short();
            best
        });
        best.clone().ok_or(why_none)
    }
}
