//! `punish`: what punishes each blocked move.

use std::io::{self, Write};

use framedata_core::known::{KnownExposure, Punishers, Role};
use framedata_core::wording::frames;
use serde::Serialize;

use super::blocked::{Asked, Blocked};
use super::limits::{Limits, Narrowed};
use super::options::{
    Assumed, Place, Spacing, apart, corner_too, one_or_all, optional_move, why_it_misses, why_no_opening,
};
use super::punisher::{Punisher, Routes, why_no_punisher};
use super::routes::{CUT_SHORT, notation};
use super::{Fighter, Move};
use crate::caveats::{self, MAY_APPROACH};
use crate::output::{Answer, Output, exact, heading, line, table};
use crate::{Error, Lab};
use framedata_core::{Length, Situation};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  punish bell bell
  punish bell bell crouch_heavy --distance 1.6 --meter 0
  punish ash bell --corner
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
    place: Place,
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
    #[serde(flatten)]
    narrowed: Narrowed,
    blocked: Vec<Blocked<'a>>,
    routes_complete: bool,
    why_empty: Option<String>,
    #[serde(skip)]
    is_about_one_move: bool,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let (defender, attacker) = (lab.fighter(&arguments.defender)?, lab.fighter(&arguments.attacker)?);
    let only = optional_move(attacker, arguments.blocked.as_deref())?;
    let (defender_states, with) = arguments.punisher.of(defender)?;
    let situation = Situation { defender_states, ..defender.body().standing() };
    let (situation, distance) =
        arguments.spacing.of(attacker, Some(defender), arguments.place.of(defender, situation)?)?;

    let punishers = Punishers::new(defender);
    let (limits, meter) = arguments.limits.of(defender)?;
    let exposures =
        one_or_all(attacker, only).filter_map(|it| Some((it, it.known_exposure(Some(defender), situation)?)));
    let exposures: Vec<_> = exposures.collect();
    let still = exposures.iter().flat_map(|&(_, open)| punishers.on_block(open, defender_states));
    let count = still.filter(|it| with.is_none_or(|with| with == it.with)).count();
    let mut routes = Routes::new(&punishers, (limits, meter), count);
    let (mut blocked, asked) = (Vec::new(), Asked { with, is_named: only.is_some() });
    for &(it, _) in &exposures {
        let Some(mut answer) = Blocked::new(it, situation, asked, &mut routes) else { continue };
        if let Some(corner) = corner_too(defender, situation) {
            answer.add_corner(it, corner, asked, &mut routes);
        }
        answer.safe_beyond = only.and_then(|it| routes.search.safe_beyond(it, situation));
        blocked.push(answer);
    }
    blocked.retain(|it| with.is_none() || it.places().any(|it| !it.punishes.is_empty()));

    let matchup = Matchup {
        defender: defender.name(),
        attacker: attacker.name(),
        with: with.map(Move::key),
        situation: Assumed::of_defender(defender, situation),
        distance,
        narrowed: Narrowed::by(limits),
        routes_complete: routes.are_complete(),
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
    let open_ended = matchup.blocked.iter().flat_map(Blocked::places).filter_map(Blocked::frames_in_doubt).max();
    let of_corner =
        defender.unknown_movement(&["stage"]).map(|unknown| format!("The corner is not judged: {unknown}."));
    let caveats = caveats::of_moves("Not judged", unjudged)
        .into_iter()
        .chain(routes.caveats(attacker, widest, defender_states))
        .chain(caveats::of_moves(MAY_APPROACH, punishers.untried(open_ended.unwrap_or(0))))
        .chain(of_corner);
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

impl Answer for Matchup<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        heading(
            out,
            &format!(
                "{} blocks {} from {}{}{}",
                self.defender,
                self.attacker,
                apart(self.distance),
                self.situation.in_words,
                self.narrowed.in_words()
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
        let punishes = self.blocked.iter().flat_map(Blocked::places).flat_map(|it| &it.punishes);
        if punishes.clone().any(|it| !it.by_frames_alone) {
            writeln!(out, "\n{}", notation(punishes.flat_map(|it| it.steps())))?;
        }
        if !self.routes_complete {
            writeln!(out, "\n{CUT_SHORT}")?;
        }
        Ok(())
    }
}
