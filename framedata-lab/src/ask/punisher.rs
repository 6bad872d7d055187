//! The side that punishes, be it a blocked move or a whiffed one: its options, and its best route from each punish.

use serde::Serialize;

use super::options::{Held, find_states, optional_move, why_unavailable};
use super::routes::Combo;
use super::{Fighter, Move};
use crate::Error;
use crate::best_routes::BestRoutes;
use crate::output::or_dash;
use framedata_core::{RouteLimits, Situation, States};

#[derive(Debug, clap::Args)]
pub struct Punisher {
    /// Only what this move of the defender punishes; or a state that the defender holds
    #[arg(long, value_name = "MOVE")]
    with: Option<String>,
    #[command(flatten)]
    held: Held,
}

impl Punisher {
    /// The defender's states, and the one move to punish with.
    pub fn of<'a>(&self, defender: Fighter<'a>) -> Result<(States, Option<Move<'a>>), Error> {
        let held = self.held.by(defender)?;
        match (optional_move(defender, self.with.as_deref()), find_states(defender, self.with.as_slice())) {
            (Ok(Some(with)), _) if with.is_attack() => Ok((held, Some(with))),
            (_, Ok(more)) => Ok((held | more, None)),
            (with, Err(_)) => Ok((held, with?)),
        }
    }
}

/// Why `with` punishes nothing, whatever the opening.
pub fn why_no_punisher(with: Move, held: States) -> Option<String> {
    if !with.is_opener() {
        return Some(format!("`{}` cannot punish: only a grounded attack that is no follow-up can.", with.key()));
    }
    why_unavailable(with, held).map(|reason| reason + ".")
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

/// Gives each punish its best route. A punish that `--meter` does not pay for is still listed, and says so.
pub struct Routes<'a> {
    pub best: BestRoutes<'a>,
    meter: Option<i32>,
}

impl<'a> Routes<'a> {
    pub fn new((limits, meter): (RouteLimits, Option<i32>)) -> Self {
        Self { best: BestRoutes::new(limits), meter }
    }

    /// `open` is blocked in this `situation`, or else misses there.
    pub fn punish(&mut self, with: Move<'a>, window: i32, open: Move, situation: Situation) -> Punish<'a> {
        let aim = open.against(Situation { defender_meter: self.meter, ..situation });
        let exposure = aim.whiff_exposure().or_else(|| aim.exposure());
        let best_route = exposure.and_then(|exposure| self.best.of(open, &exposure, [with])).as_ref().map(Combo::from);
        let is_short_of_meter = self.meter.is_some_and(|meter| with.meter_cost() > meter);
        let why_none = if is_short_of_meter { "not enough meter" } else { "no route is proved from it" };
        Punish { with: with.key(), window, why_no_route: best_route.is_none().then_some(why_none), best_route }
    }
}
