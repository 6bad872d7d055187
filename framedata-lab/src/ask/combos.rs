//! `combos`: the most damaging routes, and any infinite.

use std::io::{self, Write};

use clap::value_parser;
use serde::Serialize;

use super::Fighter;
use super::options::{
    Assumed, Held, Limits, Spacing, Start, against, apart, one_or_all, optional_move, why_unavailable,
};
use super::routes::{CUT_SHORT, Combo, NOTATION, Steps};
use crate::caveats::{self, or_unknown};
use crate::output::{Answer, Output, exact, heading, line, table};
use crate::report::drops::{self, ComboDrop};
use crate::{Error, Lab};
use framedata_core::known::{KnownPart, Role};
use framedata_core::{Length, RouteSearch, Situation};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  combos bell\n  combos bell --starter crouch_light --meter 0 --min-window 2\n  combos rin --on counter --with overdrive"
)]
#[command(mut_arg("state", Held::also_with))]
pub struct Arguments {
    /// Whose routes
    fighter: String,
    /// Only routes that open with this move
    #[arg(long, value_name = "MOVE")]
    starter: Option<String>,
    /// How many routes to list
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u16).range(1..=500))]
    top: u16,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    spacing: Spacing,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Combos<'a> {
    fighter: &'a str,
    vs: Option<&'a str>,
    #[serde(flatten)]
    situation: Assumed<'a>,
    #[serde(serialize_with = "exact")]
    distance: Option<Length>,
    max_moves: usize,
    meter: Option<i32>,
    routes: Vec<Combo<'a>>,
    routes_complete: bool,
    why_empty: Option<String>,
    /// The fighter's own `combos` that fail on some member of the cast.
    drops: Vec<ComboDrop<'a>>,
    infinites: Vec<Infinite<'a>>,
    infinites_complete: bool,
    /// Whether the search for routes, and that for infinites, hit its bound on work.
    #[serde(skip)]
    are_cut_short: [bool; 2],
}

#[derive(Serialize)]
struct Infinite<'a> {
    lead_in: Steps<'a>,
    lap: Steps<'a>,
}

pub fn run<'a>(arguments: &Arguments, lab: &Lab<'a>, out: &mut dyn Write) -> Result<(), Error> {
    let fighter = lab.fighter(&arguments.fighter)?;
    let starter = optional_move(fighter, arguments.starter.as_deref())?;
    let (situation, vs) = arguments.start.of(fighter, lab)?;
    let (limits, meter) = arguments.limits.of(fighter)?;
    let (situation, distance) = arguments.spacing.of(fighter, vs, Situation { meter, ..situation })?;
    let meter = meter.or(fighter.is_known("rules.full_meter").then(|| fighter.full_meter()));

    let known = KnownPart::new(fighter, Role::Route, vs);
    let (refusal, starter) = (known.refusal(starter).map(caveats::refusal), starter.map(|it| known.get(it)));
    let mut search = RouteSearch::new(known.fighter(), situation, limits);
    let routes = search.best(one_or_all(known.fighter(), starter), arguments.top.into());
    let why_empty = routes.is_empty().then(|| match starter.map(|it| (it, it.against(situation).route())) {
        Some((starter, Err(reason))) => {
            why_unavailable(starter, situation.states)
                .unwrap_or_else(|| format!("`{}` cannot open a route: {reason}", starter.key()))
                + "."
        }
        _ => format!(
            "No attack of {} reaches from {} with {} meter.",
            fighter.name(),
            apart(distance),
            or_unknown(meter)
        ),
    });
    let infinites = search.infinites();
    let loops = infinites.iter().map(|it| Infinite { lead_in: it.lead_in().into(), lap: it.lap().into() });
    let combos = Combos {
        fighter: fighter.name(),
        vs: vs.map(Fighter::name),
        situation: Assumed::new(fighter, situation),
        distance,
        max_moves: limits.max_moves,
        meter,
        routes: routes.iter().map(Combo::from).collect(),
        routes_complete: search.is_complete() && known.is_complete(),
        why_empty: refusal.or(why_empty),
        drops: fighter.combos().flat_map(|combo| drops::on_cast(combo, &lab.fighters)).collect(),
        infinites: loops.collect(),
        infinites_complete: infinites.is_complete() && known.is_complete(),
        are_cut_short: [!search.is_complete(), !infinites.is_complete()],
    };
    let unproved = fighter.combos().filter_map(|it| Some(caveats::unproved(it, it.unknown_as(Role::Link, vs)?)));
    Ok(arguments.output.write_with(&combos, caveats::passed_over(&known).chain(unproved), out)?)
}

impl Answer for Combos<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { fighter, max_moves, are_cut_short: [routes_cut_short, infinites_cut_short], .. } = *self;
        let (distance, meter) = (apart(self.distance), or_unknown(self.meter));
        heading(
            out,
            &format!(
                "{fighter}: the best routes up to length {max_moves}, from {distance} with {meter} meter{}{}",
                against(self.vs),
                self.situation.in_words
            ),
        )?;
        if let Some(reason) = &self.why_empty {
            line(out, reason)?;
        } else {
            let cells = |route: &Combo| [route.damage.to_string(), route.meter.to_string(), route.steps.to_string()];
            table(out, &[">damage", ">meter", "route"], self.routes.iter().map(cells))?;
            writeln!(out, "\n{NOTATION}")?;
        }
        if routes_cut_short {
            writeln!(out, "\n{CUT_SHORT}")?;
        }
        if !self.drops.is_empty() {
            writeln!(out)?;
            heading(out, "Listed combos that drop on some of the cast")?;
            let cells = |it: &ComboDrop| [it.combo.to_owned(), it.on.join(", "), it.at.to_owned(), it.reason.clone()];
            table(out, &["combo", "on", "at", "because"], self.drops.iter().map(cells))?;
        }
        if !self.infinites.is_empty() {
            writeln!(out)?;
            heading(out, "Loops that repeat for ever and pay for themselves, from point blank")?;
        }
        for Infinite { lead_in, lap } in &self.infinites {
            line(out, &format!("infinite: {}, then again and again: {}", lead_in.brief(), lap.brief()))?;
        }
        if infinites_cut_short {
            writeln!(out, "\nThe search for infinites hit its bound on work: there may be some that are not listed.")?;
        }
        Ok(())
    }
}
