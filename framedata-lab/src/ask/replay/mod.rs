//! `replay`: a combo, a punish or a string, played in the match.

pub mod recording;
pub mod scene;

use std::io::{self, Write};

use serde::Serialize;

use self::recording::{Contact, Recording};
use self::scene::{ATTACKER, DEFENDER, Scene};
use super::options::{Held, Spacing, Start};
use super::{Fighter, Move, meter};
use crate::caveats;
use crate::names::{closeness, find_move};
use crate::output::{Answer, Output, heading, line, table};
use crate::{Error, Lab};
use framedata_core::known::{KnownPart, Role, Unknown};
use framedata_core::{Combo, Situation, Untyped};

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
#[command(mut_arg("vs", |vs| vs.help("Who defends [default: the attacker's mirror]")))]
pub struct Arguments {
    /// Who attacks
    #[arg(required_unless_present = "all")]
    fighter: Option<String>,
    /// A listed combo, or the moves of a route
    #[arg(value_name = "MOVE", required_unless_present = "all", num_args = 1..=64)]
    moves: Vec<String>,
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
    start: Start,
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

pub fn run<'a>(arguments: &Arguments, lab: &Lab<'a>, out: &mut dyn Write) -> Result<(), Error> {
    let attacker = arguments.fighter.as_deref().map(|written| lab.fighter(written)).transpose()?;
    let attackers = attacker.as_ref().map_or_else(|| lab.cast(), |only| Ok(std::slice::from_ref(only)))?;
    let vs = arguments.start.versus.of(lab)?;
    let known = |[own, other]: [Fighter<'a>; 2]| KnownPart::new(own, Role::Played, Some(other));
    let casts = attackers.iter().map(|&attacker| (attacker, vs.unwrap_or(attacker)));
    let casts: Vec<_> =
        casts.map(|(attacker, defender)| [[attacker, defender], [defender, attacker]].map(known)).collect();
    let mut replays = Vec::new();
    for known in &casts {
        let cast @ [attacker, defender] = known.each_ref().map(|it| it.whole);
        let (situation, defender_states) = (arguments.start.of(attacker, lab)?.0, arguments.start.held.by(defender)?);
        let situation = Situation { defender: Some(defender.body()), defender_states, ..situation };
        let (situation, _) = arguments.spacing.of(attacker, Some(defender), situation)?;
        if arguments.all {
            replays.extend(every_scene(known, situation).map(Recording::new));
        } else {
            replays.push(Recording::new(scene(arguments, cast, situation)?));
        }
    }
    let caveats = casts.iter().flatten().filter(|_| arguments.all).flat_map(caveats::passed_over);
    Ok(arguments.output.write_with(&Replays { replays, is_overview: arguments.all }, caveats, out)?)
}

fn check_known(unknown: Option<Unknown<'_>>) -> Result<(), Error> {
    unknown.map_or(Ok(()), |unknown| Err(Error::input(format!("That cannot be replayed: {unknown}."))))
}

fn scene<'a>(arguments: &Arguments, cast: [Fighter<'a>; 2], situation: Situation) -> Result<Scene<'a>, Error> {
    let [attacker, defender] = cast;
    let is_blocked = arguments.blocked || !arguments.punish.is_empty() || arguments.reply.is_some();
    if let ([written], false) = (&arguments.moves[..], is_blocked)
        && let Some(combo) = attacker.combos().find(|combo| closeness(written, &[combo.key()]).is_some())
    {
        check_known(combo.unknown_as(Role::Played, Some(defender)))?;
        check_start(situation, combo)?;
        return Scene::combo(cast, situation, combo).if_playable().map_err(Error::input);
    }
    let find_all = |fighter: Fighter<'a>, written: &[String]| -> Result<Vec<Move<'a>>, Error> {
        written.iter().map(|written| find_move(fighter, written)).collect()
    };
    let (moves, punish) = (find_all(attacker, &arguments.moves)?, find_all(defender, &arguments.punish)?);
    let reply = find_all(defender, arguments.reply.as_slice())?.pop();
    check_known(moves.iter().find_map(|it| it.unknown_as(Role::Played, Some(defender))))?;
    check_known(punish.iter().chain(&reply).find_map(|it| it.unknown_as(Role::Played, Some(attacker))))?;
    let scene = match moves[..] {
        _ if !is_blocked => Scene::route(cast, situation, &moves),
        [blocked] if reply.is_none() => Scene::punish(cast, situation, blocked, &punish),
        [first, second] if punish.is_empty() => Scene::string(cast, situation, (first, None, second), reply),
        [first, via, second] if punish.is_empty() && !via.is_attack() => {
            Scene::string(cast, situation, (first, Some(via), second), reply)
        }
        _ => Err("A punish takes one blocked move, and a string takes two attacks.".to_owned()),
    };
    scene.map_err(Error::input)
}

/// A listed combo starts where it says, so an option that says otherwise would be ignored.
fn check_start(asked: Situation, combo: Combo<'_, Untyped>) -> Result<(), Error> {
    let listed = combo.situation();
    let own = match (listed.counter.zip(asked.counter), listed.distance.zip(asked.distance)) {
        (Some((own, asked)), _) if own != asked => format!("on: {}", own.key()),
        (_, Some((own, asked))) if own != asked => format!("distance: {own}"),
        _ => return Ok(()),
    };
    let moves: Vec<_> = combo.moves().map(Move::key).collect();
    let (key, moves) = (combo.key(), moves.join(" "));
    Err(Error::input(format!("`{key}` is listed with `{own}`; to start it otherwise, write its moves: `{moves}`")))
}

/// All that can be played from standing still.
fn every_scene<'a>(known: &'a [KnownPart<'a>; 2], situation: Situation) -> impl Iterator<Item = Scene<'a>> {
    let (cast @ [attacker, defender], whole) =
        (known.each_ref().map(KnownPart::fighter), known.each_ref().map(|it| it.whole));
    let combos = whole[0].combos().filter(move |combo| combo.unknown_as(Role::Played, Some(whole[1])).is_none());
    let combos = combos.map(move |combo| Scene::combo(whole, situation, combo).if_playable());
    let by_move = attacker.moves().filter(|&it| known[0].unknown(it).is_none()).flat_map(move |it| {
        let situation = Situation { states: situation.states | it.needs(), ..situation };
        let punish = defender.punishes(it.against(situation)).next().map(|punish| punish.with);
        let strings = it.cancels().map(move |next| Scene::string(cast, situation, (it, None, next), None));
        [Scene::route(cast, situation, &[it]), Scene::punish(cast, situation, it, punish.as_slice())]
            .into_iter()
            .chain(strings)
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
        let [ours, theirs] =
            self.marks.each_ref().map(|marks| marks.iter().map(|mark| mark.map(meter::sign_of_mark)).collect());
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
