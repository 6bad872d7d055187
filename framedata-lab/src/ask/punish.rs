//! `punish`: what punishes each blocked move.

use std::cmp::Reverse;
use std::io::{self, Write};

use framedata_core::wording::frames;
use serde::{Serialize, Serializer};

use super::options::{Assumed, Limits, Spacing, one_or_all, optional_move, why_it_misses, why_no_opening};
use super::punisher::{Punish, Punisher, Routes, why_no_punisher};
use super::routes::{CUT_SHORT, NOTATION};
use super::{Fighter, Move};
use crate::output::{Answer, Output, exact, heading, line, table};
use crate::{Error, Lab};
use framedata_core::{Length, Safety, Situation};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  punish bell bell
  punish bell bell crouch_heavy --distance 1.6 --meter 0
  punish bell bell --with stand_light")]
pub struct Arguments {
    /// Who blocks and punishes
    defender: String,
    /// Whose moves are blocked
    attacker: String,
    /// The attacker's move [default: each]
    #[arg(value_name = "MOVE")]
    blocked: Option<String>,
    #[command(flatten)]
    punisher: Punisher,
    #[command(flatten)]
    spacing: Spacing,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Matchup<'a> {
    defender: &'a str,
    attacker: &'a str,
    with: Option<&'a str>,
    #[serde(flatten)]
    situation: Assumed<'a>,
    #[serde(serialize_with = "exact")]
    distance: Length,
    blocked: Vec<Blocked<'a>>,
    routes_complete: bool,
    why_empty: Option<String>,
    #[serde(skip)]
    is_about_one_move: bool,
}

#[derive(Serialize)]
struct Blocked<'a> {
    #[serde(rename = "move")]
    key: &'a str,
    /// With any flight of its projectile.
    advantage: i32,
    #[serde(serialize_with = "exact")]
    distance_after: Length,
    #[serde(serialize_with = "safety_word")]
    safety: Safety,
    punishes: Vec<Punish<'a>>,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let (defender, attacker) = (lab.fighter(&arguments.defender)?, lab.fighter(&arguments.attacker)?);
    let only = optional_move(attacker, arguments.blocked.as_deref())?;
    let (defender_states, with) = arguments.punisher.of(defender)?;
    let situation = arguments.spacing.of(attacker, Situation { defender_states, ..defender.body().standing() })?;

    let mut routes = Routes::new(arguments.limits.of(defender)?);
    let mut blocked = Vec::new();
    for it in one_or_all(attacker, only) {
        let aim = it.against(situation);
        let Some((exposure, safety)) = aim.exposure().zip(defender.safety_of(aim)) else { continue };
        let punishes = exposure.punishes(defender).filter(|punish| with.is_none_or(|with| with == punish.with));
        let punishes = punishes.map(|punish| routes.punish(punish.with, punish.window, it, situation));
        let (advantage, distance_after) = (-exposure.frames(), exposure.distance());
        blocked.push(Blocked { key: it.key(), advantage, distance_after, safety, punishes: punishes.collect() });
    }
    blocked.retain(|it| with.is_none() || !it.punishes.is_empty());

    let matchup = Matchup {
        defender: defender.name(),
        attacker: attacker.name(),
        with: with.map(Move::key),
        situation: Assumed::of_defender(defender, situation),
        distance: situation.distance_of(attacker),
        routes_complete: routes.best.are_complete,
        why_empty: blocked.is_empty().then(|| why_empty(attacker, only, with, situation)),
        blocked,
        is_about_one_move: only.is_some(),
    };
    Ok(arguments.output.write(&matchup, out)?)
}

fn why_empty(attacker: Fighter, only: Option<Move>, with: Option<Move>, situation: Situation) -> String {
    let exposures = one_or_all(attacker, only).filter_map(|it| Some((it, it.against(situation).exposure()?)));
    let (Some((blocked, exposure)), Some(with)) = (exposures.max_by_key(|it| it.1.frames()), with) else {
        let none_blocked =
            || format!("No move of {} is blocked from {}.", attacker.name(), situation.distance_of(attacker));
        return only.map_or_else(none_blocked, |it| why_no_opening(it, situation));
    };
    if let Some(reason) = why_no_punisher(with, situation.defender_states) {
        return reason;
    }
    let (key, aim, distance) = (with.key(), exposure.aim(with), exposure.distance());
    let shortfall = match aim.arrival() {
        Some(arrival) if arrival > exposure.frames() => format!("needs {}", frames(arrival)),
        Some(_) => "does not get past what is left of that move".to_owned(),
        None if Length::ZERO < aim.max_range() && aim.max_range() < distance => {
            format!("has a range of {}", aim.max_range())
        }
        None => why_it_misses(aim, distance),
    };
    let start = if only.is_some() { "No punish:" } else { "No punishes: even" };
    format!("{start} `{}` is {:+} at {distance}, and `{key}` {shortfall}.", blocked.key(), -exposure.frames())
}

/// Its word in JSON, and its verdict in text.
pub fn describe(safety: Safety) -> (&'static str, &'static str) {
    match safety {
        Safety::Punishable => ("punishable", "punishable"),
        Safety::Pushback => ("pushback", "safe only through pushback"),
        Safety::Spacing => ("spacing", "safe at this spacing: what is fast enough does not reach"),
        Safety::Frames => ("frames", "safe: nothing is fast enough"),
        Safety::Invulnerable => ("invulnerable", "safe only through invulnerability"),
        Safety::LaterHit => ("later_hit", "safe: what would punish it runs into a later hit"),
        Safety::Armor => ("armor", "safe only through armour"),
        _ => ("safe", "safe"),
    }
}

fn safety_word<S: Serializer>(safety: &Safety, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(describe(*safety).0)
}

impl Answer for Matchup<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        heading(
            out,
            &format!("{} blocks {} from {}{}", self.defender, self.attacker, self.distance, self.situation.in_words),
        )?;
        match (&self.why_empty, self.blocked.as_slice()) {
            (Some(reason), _) => line(out, reason)?,
            (_, [only]) if self.is_about_one_move => only.write_in_full(out)?,
            (_, all) => table(
                out,
                &["blocked", ">block", ">distance", "punished by (window)"],
                all.iter().flat_map(Blocked::summary),
            )?,
        }
        if self.blocked.iter().any(|it| !it.punishes.is_empty()) {
            writeln!(out, "\n{NOTATION}")?;
        }
        if !self.routes_complete {
            writeln!(out, "\n{CUT_SHORT}")?;
        }
        Ok(())
    }
}

impl Blocked<'_> {
    fn verdict(&self) -> &'static str {
        describe(self.safety).1
    }

    /// A row, and under it the most damaging route from any of its punishes.
    fn summary(&self) -> impl Iterator<Item = [String; 4]> {
        let names: Vec<_> = self.punishes.iter().map(|it| format!("{} ({})", it.with, it.window)).collect();
        let answer = if names.is_empty() { self.verdict().to_owned() } else { names.join(", ") };
        let row = [self.key.to_owned(), format!("{:+}", self.advantage), self.distance_after.to_string(), answer];
        let best = self.punishes.iter().filter_map(|it| it.best_route.as_ref()).min_by_key(|it| Reverse(it.damage));
        let best = best.map(|it| format!("best, for {} damage: {}", it.damage, it.steps));
        [row].into_iter().chain(best.map(|best| [String::new(), String::new(), String::new(), best]))
    }

    fn write_in_full(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { key, advantage, distance_after, .. } = self;
        line(out, &format!("{key} is {advantage:+} at {distance_after}, and {}.", self.verdict()))?;
        if self.punishes.is_empty() {
            return Ok(());
        }
        writeln!(out)?;
        let cells = |it: &Punish| [it.with.to_owned()].into_iter().chain(it.cells());
        table(out, &["with", ">window", ">damage", "best route"], self.punishes.iter().map(cells))
    }
}
