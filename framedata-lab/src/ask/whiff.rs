//! `whiff`: what punishes each move that misses, and from how far.

use std::cmp::Reverse;
use std::io::{self, Write};

use serde::Serialize;

use super::options::{Assumed, Limits, Spacing, one_or_all, optional_move};
use super::punisher::{Punish, Punisher, Routes, why_no_punisher};
use super::routes::{CUT_SHORT, NOTATION};
use super::{Fighter, Move};
use crate::output::{Answer, Output, exact, first_few, heading, line, table};
use crate::{Error, Lab};
use framedata_core::{Length, Situation, States};

/// How many punishes a row names, unless one move was asked about.
const MOST_NAMED: usize = 4;

#[derive(Debug, clap::Args)]
#[command(mut_arg("distance", |it| it.help("How far apart they stand when the move starts [default: the furthest that works]")))]
#[command(after_help = "\
The defender starts once the move's active frames are over.

Examples:
  whiff goro rin
  whiff goro rin sweep --distance 200")]
pub struct Arguments {
    /// Who punishes
    defender: String,
    /// Whose moves miss
    attacker: String,
    /// The attacker's move [default: each]
    #[arg(value_name = "MOVE")]
    whiffed: Option<String>,
    /// The defender crouches, and so ducks what is high
    #[arg(long)]
    crouching: bool,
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
struct Whiffs<'a> {
    defender: &'a str,
    attacker: &'a str,
    #[serde(flatten)]
    situation: Assumed<'a>,
    whiffed: Vec<Whiffed<'a>>,
    routes_complete: bool,
    why_empty: Option<String>,
    #[serde(skip)]
    is_about_one_move: bool,
}

#[derive(Serialize)]
struct Whiffed<'a> {
    #[serde(rename = "move")]
    key: &'a str,
    /// It misses from beyond this.
    #[serde(serialize_with = "exact")]
    range: Length,
    recovery: i32,
    /// The furthest first.
    punishes: Vec<WhiffPunish<'a>>,
}

#[derive(Serialize)]
struct WhiffPunish<'a> {
    #[serde(serialize_with = "exact")]
    from: Length,
    #[serde(flatten)]
    punish: Punish<'a>,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let (defender, attacker) = (lab.fighter(&arguments.defender)?, lab.fighter(&arguments.attacker)?);
    let only = optional_move(attacker, arguments.whiffed.as_deref())?;
    let (defender_states, with) = arguments.punisher.of(defender)?;
    let situation = Situation { is_crouching: arguments.crouching, defender_states, ..defender.body().standing() };
    let situation = arguments.spacing.of(attacker, situation)?;
    let mut routes = Routes::new(arguments.limits.of(defender)?);

    let can_whiff = |it: &Move| {
        let misses = situation.distance.is_none() || !it.against(situation).connects();
        it.is_attack() && it.projectile().is_none() && misses
    };
    let whiffed = one_or_all(attacker, only).filter(can_whiff).map(|it| {
        let found = punishes(defender, it, situation).filter(|&(found, ..)| with.is_none_or(|with| with == found));
        let punishes = found.map(|(with, from, window)| WhiffPunish {
            from,
            punish: routes.punish(with, window, it, situation.at(from)),
        });
        let mut punishes: Vec<_> = punishes.collect();
        punishes.sort_by_key(|it| Reverse(it.from));
        Whiffed { key: it.key(), range: it.against(situation).max_range(), recovery: it.whiff_recovery(), punishes }
    });
    let mut whiffed: Vec<_> = whiffed.collect();
    let with = with.filter(|_| !whiffed.is_empty());
    whiffed.retain(|it| with.is_none() || !it.punishes.is_empty());
    let whiffs = Whiffs {
        defender: defender.name(),
        attacker: attacker.name(),
        situation: Assumed::of_defender(defender, situation),
        why_empty: whiffed.is_empty().then(|| {
            with.map_or_else(|| why_no_whiff(only, situation), |with| why_not_with(with, defender_states, only))
        }),
        whiffed,
        routes_complete: routes.best.are_complete,
        is_about_one_move: only.is_some(),
    };
    Ok(arguments.output.write(&whiffs, out)?)
}

/// Each move that punishes `whiffed` from the distance that was asked, or else from as far as it can, with that distance
/// and its window.
fn punishes<'a>(
    defender: Fighter<'a>,
    whiffed: Move<'a>,
    situation: Situation,
) -> Box<dyn Iterator<Item = (Move<'a>, Length, i32)> + 'a> {
    let aim = whiffed.against(situation);
    match situation.distance.zip(aim.whiff_exposure()) {
        Some((from, exposure)) => Box::new(exposure.punishes(defender).map(move |it| (it.with, from, it.window))),
        None => Box::new(defender.whiff_punishes(aim).map(|it| (it.with, it.from, it.window))),
    }
}

fn why_not_with(with: Move, held: States, only: Option<Move>) -> String {
    let whiffed = only.map_or("any whiffed move".to_owned(), |it| format!("`{}`", it.key()));
    why_no_punisher(with, held).unwrap_or_else(|| format!("`{}` does not reach {whiffed} in time.", with.key()))
}

fn why_no_whiff(only: Option<Move>, situation: Situation) -> String {
    match only {
        None => "No melee attack misses from there.".to_owned(),
        Some(it) if !it.is_attack() => format!("`{}` is no attack.", it.key()),
        Some(it) if it.projectile().is_some() => format!("`{}` is a projectile, which flies on.", it.key()),
        Some(it) => {
            format!("`{}` does not miss from there: its range is {}.", it.key(), it.against(situation).max_range())
        }
    }
}

impl Answer for Whiffs<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        heading(out, &format!("{} punishes what {} whiffs{}", self.defender, self.attacker, self.situation.in_words))?;
        match (&self.why_empty, self.whiffed.as_slice()) {
            (Some(reason), _) => line(out, reason)?,
            (_, [only]) if self.is_about_one_move => only.write_in_full(out)?,
            (_, all) => {
                table(out, &["whiffed", ">range", ">recovery", "punished by (from)"], all.iter().map(Whiffed::summary))?
            }
        }
        if !self.routes_complete {
            writeln!(out, "\n{CUT_SHORT}")?;
        }
        Ok(())
    }
}

impl Whiffed<'_> {
    fn summary(&self) -> [String; 4] {
        let names: Vec<_> = self.punishes.iter().map(|it| format!("{} ({})", it.punish.with, it.from)).collect();
        let answer = if names.is_empty() { "nothing".to_owned() } else { first_few(&names, MOST_NAMED) };
        [self.key.to_owned(), self.range.to_string(), self.recovery.to_string(), answer]
    }

    fn write_in_full(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { key, range, recovery, .. } = self;
        line(out, &format!("{key} has a range of {range}, and recovers for {recovery} frames."))?;
        if self.punishes.is_empty() {
            return line(out, "Nothing reaches it in time.");
        }
        writeln!(out)?;
        let cells =
            |it: &WhiffPunish| [it.punish.with.to_owned(), it.from.to_string()].into_iter().chain(it.punish.cells());
        table(out, &["with", ">from", ">window", ">damage", "best route"], self.punishes.iter().map(cells))?;
        writeln!(out, "\n{NOTATION}")
    }
}
