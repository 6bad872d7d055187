//! `whiff`: what punishes each move that misses, and from how far.

use std::io::{self, Write};

use serde::Serialize;

use super::Move;
use super::limits::{Limits, Narrowed};
use super::options::{Assumed, Place, Spacing, one_or_all, optional_move};
use super::punisher::{Punish, Punisher, Routes, names, why_no_punisher};
use super::routes::{CUT_SHORT, notation};
use crate::caveats::{self, NO_KNOWN_PUNISH, or_unknown};
use crate::output::{Answer, Output, exact, heading, line, table};
use crate::{Error, Lab};
use framedata_core::known::{Punishers, Role};
use framedata_core::{Fact, Length, Situation, States};

/// How many punishes a row names, unless one move was asked about.
const MOST_NAMED: usize = 4;

#[derive(Debug, clap::Args)]
#[command(mut_arg("distance", |it| it.help("How far apart they stand when the move starts [default: the furthest that works]")))]
#[command(after_help = "\
The defender starts once the move's active frames are over, and from a standstill: a walk or a dash may reach further.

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
    place: Place,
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
    #[serde(flatten)]
    narrowed: Narrowed,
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
    range: Option<Length>,
    recovery: Option<i32>,
    /// The furthest first.
    punishes: Vec<WhiffPunish<'a>>,
    #[serde(skip)]
    are_all_known: bool,
}

#[derive(Serialize)]
struct WhiffPunish<'a> {
    #[serde(serialize_with = "exact")]
    from: Option<Length>,
    #[serde(flatten)]
    punish: Punish<'a>,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let (defender, attacker) = (lab.fighter(&arguments.defender)?, lab.fighter(&arguments.attacker)?);
    let only = optional_move(attacker, arguments.whiffed.as_deref())?;
    let (defender_states, with) = arguments.punisher.of(defender)?;
    let situation = Situation { is_crouching: arguments.crouching, defender_states, ..defender.body().standing() };
    let (situation, _) = arguments.spacing.of(attacker, Some(defender), arguments.place.of(defender, situation)?)?;
    let punishers = Punishers::new(defender);
    let (limits, meter) = arguments.limits.of(defender)?;

    let is_exact = |it: Move| it.unknown_as(Role::Whiffed, Some(defender)).is_none();
    let can_whiff = |&it: &Move| {
        let misses = situation.distance.is_none() || !is_exact(it) || !it.against(situation).connects();
        it.is_attack() && it.projectile().is_none() && misses
    };
    let asked = one_or_all(attacker, only).filter(can_whiff);
    let recovery = |it: Move| it.is_known(Fact::WhiffRecovery).then(|| it.whiff_recovery());
    let found = |it| punishers.on_whiff(it, situation).into_iter().filter(|it| with.is_none_or(|with| with == it.with));
    let found: Vec<_> = asked.clone().map(|it| (it, Vec::from_iter(found(it)))).collect();
    let mut routes = Routes::new(&punishers, (limits, meter), found.iter().map(|(_, all)| all.len()).sum());
    let whiffed = found.into_iter().map(|(it, found)| {
        let punishes = found.into_iter().map(|found| WhiffPunish {
            from: found.from,
            punish: routes.punish(found, it, Situation { distance: found.from, ..situation }),
        });
        Whiffed {
            key: it.key(),
            range: is_exact(it).then(|| it.against(situation).max_range()),
            recovery: recovery(it),
            punishes: punishes.collect(),
            are_all_known: punishers.are_all_known(recovery(it), defender_states),
        }
    });
    let mut whiffed: Vec<_> = whiffed.collect();
    let with = with.filter(|_| !whiffed.is_empty());
    whiffed.retain(|it| with.is_none() || !it.punishes.is_empty());
    let whiffs = Whiffs {
        defender: defender.name(),
        attacker: attacker.name(),
        situation: Assumed::of_defender(defender, situation),
        narrowed: Narrowed::by(limits),
        why_empty: whiffed.is_empty().then(|| {
            with.map_or_else(|| why_no_whiff(only, situation), |with| why_not_with(with, defender_states, only))
        }),
        whiffed,
        routes_complete: routes.are_complete(),
        is_about_one_move: only.is_some(),
    };
    let unjudged = asked.clone().filter_map(|it| Some((it, it.unknown_of(&[Fact::WhiffRecovery])?)));
    let of_punishes = routes.caveats(attacker, asked.filter_map(recovery).max(), defender_states);
    Ok(arguments.output.write_with(
        &whiffs,
        caveats::of_moves("Not judged", unjudged).into_iter().chain(of_punishes),
        out,
    )?)
}

fn why_not_with(with: Move, held: States, only: Option<Move>) -> String {
    let whiffed = only.map_or("any whiffed move".to_owned(), |it| format!("`{}`", it.key()));
    let unjudged = || only?.unknown_of(&[Fact::WhiffRecovery]).map(caveats::refusal);
    why_no_punisher(with, held)
        .or_else(unjudged)
        .unwrap_or_else(|| format!("`{}` does not reach {whiffed} in time.", with.key()))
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
        let (Self { defender, attacker, situation, .. }, narrowed) = (self, self.narrowed.in_words());
        heading(
            out,
            &format!("{defender} punishes what {attacker} whiffs, from a standstill{}{narrowed}", situation.in_words),
        )?;
        match (&self.why_empty, self.whiffed.as_slice()) {
            (Some(reason), _) => line(out, reason)?,
            (_, [only]) if self.is_about_one_move => only.write_in_full(self.routes_complete, out)?,
            (_, all) => {
                table(out, &["whiffed", ">range", ">recovery", "punished by (from)"], all.iter().map(Whiffed::summary))?
            }
        }
        if !self.routes_complete && self.is_about_one_move {
            writeln!(out, "\n{CUT_SHORT}")?;
        }
        Ok(())
    }
}

impl Whiffed<'_> {
    fn summary(&self) -> [String; 4] {
        let from = |it: &WhiffPunish| it.from.map(|from| format!(" ({from})")).unwrap_or_default();
        let answer = match names(self.punishes.iter().map(|it| (&it.punish, from(it))), MOST_NAMED) {
            names if !names.is_empty() => names,
            _ => if self.are_all_known { "nothing" } else { NO_KNOWN_PUNISH }.to_owned(),
        };
        [self.key.to_owned(), or_unknown(self.range), or_unknown(self.recovery), answer]
    }

    fn write_in_full(&self, are_routes_proved: bool, out: &mut dyn Write) -> io::Result<()> {
        let (key, range, recovery) = (self.key, or_unknown(self.range), or_unknown(self.recovery));
        line(out, &format!("{key} has a range of {range}, and recovers for {recovery} frames."))?;
        if self.punishes.is_empty() {
            return line(
                out,
                if self.are_all_known {
                    "Nothing reaches it in time without a walk or a dash."
                } else {
                    "It has no known punish."
                },
            );
        }
        writeln!(out)?;
        let cells =
            |it: &WhiffPunish| [it.punish.with.to_owned(), or_unknown(it.from)].into_iter().chain(it.punish.cells());
        let route = if are_routes_proved { "best route" } else { "best route found" };
        table(out, &["with", ">from", ">window", ">damage", route], self.punishes.iter().map(cells))?;
        if self.punishes.iter().any(|it| !it.punish.by_frames_alone) {
            writeln!(out, "\n{}", notation(self.punishes.iter().flat_map(|it| it.punish.steps())))?;
        }
        Ok(())
    }
}
