//! `punish`: what punishes each blocked move.

use std::cmp::Reverse;
use std::io::{self, Write};

use framedata_core::known::{KnownExposure, Punishers, Role};
use framedata_core::wording::frames;
use serde::{Serialize, Serializer};

use super::options::{Assumed, Limits, Spacing, apart, one_or_all, optional_move, why_it_misses, why_no_opening};
use super::punisher::{Punish, Punisher, Routes, names, why_no_punisher};
use super::routes::{CUT_SHORT, NOTATION};
use super::{Fighter, Move};
use crate::caveats::{self, NO_KNOWN_PUNISH, or_unknown};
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
    distance: Option<Length>,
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
    advantage: Option<i32>,
    #[serde(serialize_with = "exact")]
    distance_after: Option<Length>,
    #[serde(serialize_with = "safety_word")]
    safety: Option<Safety>,
    punishes: Vec<Punish<'a>>,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let (defender, attacker) = (lab.fighter(&arguments.defender)?, lab.fighter(&arguments.attacker)?);
    let only = optional_move(attacker, arguments.blocked.as_deref())?;
    let (defender_states, with) = arguments.punisher.of(defender)?;
    let situation = Situation { defender_states, ..defender.body().standing() };
    let (situation, distance) = arguments.spacing.of(attacker, Some(defender), situation)?;

    let punishers = Punishers::new(defender);
    let mut routes = Routes::new(&punishers, arguments.limits.of(defender)?);
    let exposures =
        one_or_all(attacker, only).filter_map(|it| Some((it, it.known_exposure(Some(defender), situation)?)));
    let exposures: Vec<_> = exposures.collect();
    let mut blocked = Vec::new();
    for &(it, open) in &exposures {
        let punishes = punishers.on_block(open, defender_states);
        let punishes = punishes.filter(|punish| with.is_none_or(|with| with == punish.with));
        blocked.push(Blocked {
            key: it.key(),
            advantage: open.frames.map(|frames| -frames),
            distance_after: open.exact.ok().map(|exposure| exposure.distance()),
            safety: punishers.safety_of(it, situation),
            punishes: punishes.map(|punish| routes.punish(punish, it, situation)).collect(),
        });
    }
    blocked.retain(|it| with.is_none() || !it.punishes.is_empty());

    let matchup = Matchup {
        defender: defender.name(),
        attacker: attacker.name(),
        with: with.map(Move::key),
        situation: Assumed::of_defender(defender, situation),
        distance,
        routes_complete: routes.best.is_complete(),
        why_empty: blocked.is_empty().then(|| match (exposures.iter().max_by_key(|it| it.1.frames), with) {
            (Some(&widest), Some(with)) => why_not_with(with, widest, only.is_some(), situation),
            _ => why_none_blocked([attacker, defender], only, situation, distance),
        }),
        blocked,
        is_about_one_move: only.is_some(),
    };
    let unjudged =
        exposures.iter().filter(|it| it.1.frames.is_none()).filter_map(|&(it, open)| Some((it, open.exact.err()?)));
    let widest = exposures.iter().filter_map(|it| it.1.frames).max();
    let caveats =
        caveats::of_moves("Not judged", unjudged).into_iter().chain(routes.caveats(attacker, widest, defender_states));
    Ok(arguments.output.write_with(&matchup, caveats, out)?)
}

fn why_none_blocked(
    [attacker, defender]: [Fighter; 2],
    only: Option<Move>,
    situation: Situation,
    distance: Option<Length>,
) -> String {
    match only {
        None => format!("No move of {} is blocked from {}.", attacker.name(), apart(distance)),
        Some(it) if it.is_blockable() && it.unknown_as(Role::Blocked, Some(defender)).is_some() => {
            format!("`{}` has no `on_block`.", it.key())
        }
        Some(it) => why_no_opening(it, situation),
    }
}

/// Why `with` does not punish even the move that is most open.
fn why_not_with(with: Move, (blocked, open): (Move, KnownExposure), is_only: bool, situation: Situation) -> String {
    if let Some(reason) = why_no_punisher(with, situation.defender_states) {
        return reason;
    }
    let (start, key) = (if is_only { "No punish:" } else { "No punishes: even" }, with.key());
    let exact = open.exact.and_then(|it| with.unknown_as(Role::Punisher, Some(blocked.fighter())).map_or(Ok(it), Err));
    let exposure = match (exact, open.frames) {
        (Ok(exposure), _) => exposure,
        (Err(unknown), None) => return caveats::refusal(unknown),
        (Err(_), Some(open)) => {
            return format!(
                "{start} `{}` is {:+}, and `{key}` needs {}.",
                blocked.key(),
                -open,
                frames(with.startup())
            );
        }
    };
    let (aim, distance) = (exposure.aim(with), exposure.distance());
    let shortfall = match aim.arrival() {
        Some(arrival) if arrival > exposure.frames() => format!("needs {}", frames(arrival)),
        Some(_) => "does not get past what is left of that move".to_owned(),
        None if Length::ZERO < aim.max_range() && aim.max_range() < distance => {
            format!("has a range of {}", aim.max_range())
        }
        None => why_it_misses(aim, distance),
    };
    format!("{start} `{}` is {:+} at {distance}, and `{key}` {shortfall}.", blocked.key(), -exposure.frames())
}

/// Its word in JSON, and its verdict in text.
pub fn describe(safety: Option<Safety>) -> (&'static str, &'static str) {
    let Some(safety) = safety else { return ("unknown", NO_KNOWN_PUNISH) };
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

fn safety_word<S: Serializer>(safety: &Option<Safety>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(describe(*safety).0)
}

impl Answer for Matchup<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        heading(
            out,
            &format!(
                "{} blocks {} from {}{}",
                self.defender,
                self.attacker,
                apart(self.distance),
                self.situation.in_words
            ),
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
        if self.blocked.iter().flat_map(|it| &it.punishes).any(|it| !it.by_frames_alone) {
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

    /// Its advantage, and how far apart it leaves the fighters.
    fn figures(&self) -> [String; 2] {
        [or_unknown(self.advantage.map(|frames| format!("{frames:+}"))), or_unknown(self.distance_after)]
    }

    /// A row, and under it the most damaging route from any of its punishes.
    fn summary(&self) -> impl Iterator<Item = [String; 4]> {
        let names = names(self.punishes.iter().map(|it| (it, format!(" ({})", it.window))), usize::MAX);
        let answer = if names.is_empty() { self.verdict().to_owned() } else { names };
        let [advantage, distance] = self.figures();
        let row = [self.key.to_owned(), advantage, distance, answer];
        let best = self.punishes.iter().filter_map(|it| it.best_route.as_ref()).min_by_key(|it| Reverse(it.damage));
        let best = best.map(|it| format!("best, for {} damage: {}", it.damage, it.steps));
        [row].into_iter().chain(best.map(|best| [String::new(), String::new(), String::new(), best]))
    }

    fn write_in_full(&self, out: &mut dyn Write) -> io::Result<()> {
        let [advantage, distance] = self.figures();
        let at = if self.distance_after.is_some() { format!(" at {distance}") } else { String::new() };
        let has = if self.safety.is_none() { "has " } else { "" };
        line(out, &format!("{} is {advantage}{at}, and {has}{}.", self.key, self.verdict()))?;
        if self.punishes.is_empty() {
            return Ok(());
        }
        writeln!(out)?;
        let cells = |it: &Punish| [it.with.to_owned()].into_iter().chain(it.cells());
        table(out, &["with", ">window", ">damage", "best route"], self.punishes.iter().map(cells))
    }
}
