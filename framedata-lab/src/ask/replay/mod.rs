//! `replay`: a combo, a punish or a string, played in the match.

mod jump;
pub mod recording;
pub mod script;

use std::io::{self, Write};

use serde::Serialize;

use self::recording::{Contact, Recording};
use self::script::{ATTACKER, DEFENDER, Script, Setting};
use super::options::{Catch, Held, Spacing};
use super::{Fighter, Move, meter};
use crate::names::{closeness, find_move};
use crate::output::{Answer, Output, heading, line, table};
use crate::{Error, Lab};
use framedata_core::{Combo, Untyped};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  replay bell confirm
  replay bell stand_light stand_medium super --vs flint
  replay bell crouch_heavy --vs ash --punish stand_heavy wheel_kick
  replay bell stand_light stand_medium --blocked --reply stand_light
  replay rin jab strong upper --on counter
  replay --all --format json")]
#[command(mut_arg("state", |state| Held::also_with(state).help("The states that both fighters hold")))]
pub struct Arguments {
    /// Who attacks
    #[arg(required_unless_present = "all")]
    fighter: Option<String>,
    /// A listed combo, or the moves of a route
    #[arg(value_name = "MOVE", required_unless_present = "all", num_args = 1..=64)]
    moves: Vec<String>,
    /// Who defends [default: the attacker's mirror]
    #[arg(long, value_name = "FIGHTER")]
    vs: Option<String>,
    /// The defender blocks: one move, or a string of two, perhaps with a utility move between
    #[arg(long, conflicts_with_all = ["on", "crouching"])]
    blocked: bool,
    /// The defender blocks one move, and punishes it with this route
    #[arg(long, value_name = "MOVE", num_args = 1..=64, conflicts_with_all = ["reply", "on", "crouching"])]
    punish: Vec<String>,
    /// The defender blocks the first of two moves, and starts this in the gap
    #[arg(long, value_name = "MOVE", conflicts_with_all = ["on", "crouching"])]
    reply: Option<String>,
    /// Every listed combo, blocked move, fastest punish and blocked cancel, to test another engine against
    #[arg(long, conflicts_with_all = ["moves", "blocked", "punish", "reply", "distance", "on", "crouching"])]
    all: bool,
    #[command(flatten)]
    catch: Catch,
    #[command(flatten)]
    held: Held,
    #[command(flatten)]
    spacing: Spacing,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Replays<'a> {
    replays: Vec<Recording<'a>>,
    #[serde(skip)]
    is_overview: bool,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let find = |written: &Option<String>| written.as_deref().map(|written| lab.fighter(written)).transpose();
    let (attacker, vs) = (find(&arguments.fighter)?, find(&arguments.vs)?);
    let attackers = attacker.as_ref().map_or_else(|| lab.cast(), |only| Ok(std::slice::from_ref(only)))?;
    let mut replays = Vec::new();
    for &attacker in attackers {
        let cast = [arguments.held.by(attacker)?, arguments.held.by(vs.unwrap_or(attacker))?];
        if arguments.all {
            replays.extend(every_script(Setting::at_point_blank(cast)).map(Recording::new));
        } else {
            let (distance, Catch { on, crouching }) =
                (arguments.spacing.between(attacker, cast[DEFENDER].body())?, &arguments.catch);
            let setting = Setting { cast, distance, on: *on, is_crouching: *crouching };
            replays.push(Recording::new(script(arguments, setting)?));
        }
    }
    Ok(arguments.output.write(&Replays { replays, is_overview: arguments.all }, out)?)
}

fn script<'a>(arguments: &Arguments, setting: Setting<'a>) -> Result<Script<'a>, Error> {
    let [attacker, defender] = setting.cast;
    let is_blocked = arguments.blocked || !arguments.punish.is_empty() || arguments.reply.is_some();
    if let ([written], false) = (&arguments.moves[..], is_blocked)
        && let Some(combo) = attacker.combos().find(|combo| closeness(written, &[combo.key()]).is_some())
    {
        check_start(arguments, combo)?;
        return setting.listed_combo(combo).map_err(Error::input);
    }
    let find_all = |fighter: Fighter<'a>, written: &[String]| -> Result<Vec<Move<'a>>, Error> {
        written.iter().map(|written| find_move(fighter, written)).collect()
    };
    let (moves, punish) = (find_all(attacker, &arguments.moves)?, find_all(defender, &arguments.punish)?);
    let reply = find_all(defender, arguments.reply.as_slice())?.pop();
    let script = match moves[..] {
        _ if !is_blocked => setting.route(&moves),
        [blocked] if reply.is_none() => setting.punish(blocked, &punish),
        [first, second] if punish.is_empty() => setting.string(first, None, second, reply),
        [first, via, second] if punish.is_empty() && !via.is_attack() => {
            setting.string(first, Some(via), second, reply)
        }
        _ => Err("A punish takes one blocked move, and a string takes two attacks.".to_owned()),
    };
    script.map_err(Error::input)
}

/// A listed combo starts where it says, so an option that says otherwise would be ignored.
fn check_start(arguments: &Arguments, combo: Combo<'_, Untyped>) -> Result<(), Error> {
    let own = match (combo.on().zip(arguments.catch.on), combo.distance().zip(arguments.spacing.written())) {
        (Some((own, asked)), _) if own != asked => format!("on: {}", own.key()),
        (_, Some((own, asked))) if own != asked => format!("distance: {own}"),
        _ => return Ok(()),
    };
    let moves: Vec<_> = combo.moves().map(Move::key).collect();
    let (key, moves) = (combo.key(), moves.join(" "));
    Err(Error::input(format!("`{key}` is listed with `{own}`; to start it otherwise, write its moves: `{moves}`")))
}

/// All that can be played from standing still.
fn every_script(setting: Setting<'_>) -> impl Iterator<Item = Script<'_>> {
    let [attacker, defender] = setting.cast;
    let combos = attacker.combos().map(move |combo| setting.listed_combo(combo));
    let by_move = attacker.moves().flat_map(move |it| {
        let setting = setting.holding(attacker.held() | it.needs());
        let it = setting.cast[ATTACKER].by_id(it.id());
        let punish = defender.punish_options(it).next();
        let strings = it.cancels().map(move |next| setting.string(it, None, next, None));
        [setting.route(&[it]), setting.punish(it, punish.as_slice())].into_iter().chain(strings)
    });
    combos.chain(by_move).flatten()
}

impl Answer for Replays<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.is_overview {
            return self.replays.iter().try_for_each(|replay| replay.write_in_full(out));
        }
        let cells = |it: &Recording| {
            let [dealt, taken] = [DEFENDER, ATTACKER].map(|side| it.end.damage_taken[side].to_string());
            let [attacker, defender] = it.fighters.map(str::to_owned);
            [attacker, defender, it.kind.to_owned(), it.contacts.len().to_string(), dealt, taken, it.name.clone()]
        };
        table(
            out,
            &["attacker", "defender", "kind", ">contacts", ">dealt", ">taken", "moves"],
            self.replays.iter().map(cells),
        )
    }
}

impl Recording<'_> {
    fn write_in_full(&self, out: &mut dyn Write) -> io::Result<()> {
        let [attacker, defender] = self.fighters;
        heading(out, &format!("{attacker} against {defender} from {}: {}", self.distance, self.name))?;
        let [ours, theirs] = self.marks.clone();
        meter::write_strips(out, &[("attacker", ours), ("defender", theirs)])?;
        writeln!(out)?;
        let cells = |it: &Contact| {
            let by = if it.attacker == ATTACKER { "attacker" } else { "defender" };
            let result = match it.counter {
                _ if it.absorbed => "absorbed".to_owned(),
                _ if it.blocked => "blocked".to_owned(),
                Some(counter) => format!("hits as a {counter}"),
                None => "hits".to_owned(),
            };
            let texts = [by.to_owned(), it.key.to_owned(), (it.hit + 1).to_string(), result];
            [it.frame.to_string()].into_iter().chain(texts).chain([it.damage.to_string(), it.distance.to_string()])
        };
        table(
            out,
            &[">frame", "by", "move", ">hit", "result", ">damage", ">distance"],
            self.contacts.iter().map(cells),
        )?;
        let ([taken, dealt], [attacker_busy, defender_busy]) = (self.end.damage_taken, self.end.busy_until);
        writeln!(out)?;
        line(out, &format!("The attacker deals {dealt}, takes {taken}, and ends {:+}.", defender_busy - attacker_busy))
    }
}
