//! `replay`: a combo, a punish, a string or an infinite, played in the match.

mod all;
pub mod recording;
pub mod scene;

use std::io::{self, Write};

use clap::value_parser;
use serde::Serialize;

use self::all::every_scene;
use self::recording::{Contact, Recording};
use self::scene::{ATTACKER, DEFENDER, Scene};
use super::limits::Means;
use super::options::{Held, Spacing, Start};
use super::{Act, Fighter, meter};
use crate::caveats;
use crate::names::{closeness, find_act, find_move};
use crate::output::{Answer, Output, heading, line, table};
use crate::report::text::counted;
use crate::{Error, Lab};
use framedata_core::known::{KnownPart, Role, Unknown};
use framedata_core::{Combo, RouteSearch, Situation, Untyped};

/// How many laps of an infinite are played, unless that is asked.
pub const LAPS: u16 = 3;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  replay bell confirm
  replay bell stand_light stand_medium super --vs flint
  replay bell crouch_heavy --vs ash --punish stand_heavy wheel_kick
  replay bell stand_light stand_medium --blocked --reply stand_light
  replay rin jab strong upper --on counter
  replay rin strong walk upper --corner
  replay kite --infinite 1 --laps 10
  replay --all --format json")]
#[command(mut_arg("state", |state| Held::also_with(state).help("The states that both fighters hold")))]
#[command(mut_args(only_for_an_infinite))]
#[command(mut_arg("vs", |vs| vs.help("Who defends [default: the attacker's mirror]")))]
pub struct Arguments {
    /// Who attacks
    #[arg(required_unless_present = "all")]
    fighter: Option<String>,
    /// A listed combo, or the steps of a route: moves, `walk` and `jump`
    #[arg(value_name = "STEP", required_unless_present_any = ["all", "infinite"], num_args = 1..=256)]
    moves: Vec<String>,
    /// The defender blocks: one move, two with any gap between them, or a longer string without a gap
    #[arg(long, conflicts_with_all = ["on", "crouching"])]
    blocked: bool,
    /// The defender punishes one move, which is blocked or misses, with this route
    #[arg(long, value_name = "STEP", num_args = 1..=256, conflicts_with_all = ["reply", "on", "crouching"])]
    punish: Vec<String>,
    /// The defender blocks the first of two moves, and starts this in the gap
    #[arg(long, value_name = "MOVE", conflicts_with_all = ["on", "crouching"])]
    reply: Option<String>,
    /// The infinite that `combos` lists under this number, from where it starts
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1", value_parser = value_parser!(u16).range(1..))]
    #[arg(conflicts_with_all = ["moves", "blocked", "punish", "reply", "all", "distance", "on", "crouching", "corner"])]
    infinite: Option<u16>,
    /// How many laps of it to play
    #[arg(long, value_name = "N", default_value_t = LAPS, value_parser = value_parser!(u16).range(1..=100))]
    laps: u16,
    #[command(flatten)]
    means: Means,
    /// Every listed combo, blocked move, fastest punish, blocked cancel, best route and infinite, to test another engine against
    #[arg(long, conflicts_with_all = ["moves", "blocked", "punish", "reply", "distance", "on", "crouching"])]
    all: bool,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    spacing: Spacing,
    #[command(flatten)]
    output: Output,
}

fn only_for_an_infinite(option: clap::Arg) -> clap::Arg {
    match option.get_id().as_str() {
        "laps" | "meter" | "min_window" | "no_walk" => option.conflicts_with_all(["moves", "all"]),
        _ => option,
    }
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
    let dummy = attacker.filter(|_| vs.is_none()).map(|it| it.dummy(it.rules_body()));
    let mut replays = Vec::new();
    for known in &casts {
        let cast @ [attacker, defender] = known.each_ref().map(|it| it.whole);
        let (situation, defender_states) = (arguments.start.of(attacker, lab)?.0, arguments.start.held.by(defender)?);
        let situation = Situation { defender: Some(defender.body()), defender_states, ..situation };
        let (situation, _) = arguments.spacing.of(attacker, Some(defender), situation)?;
        if arguments.all {
            replays.extend(every_scene(known, situation).into_iter().map(Recording::new));
            continue;
        }
        // The other commands ask about the rules' body unless told otherwise, so what they claim may need that.
        let on_dummy =
            dummy.as_ref().filter(|_| attacker.body().shape() != attacker.rules_body().shape()).map(|dummy| {
                ([attacker, dummy.fighter()], Situation { defender: Some(attacker.rules_body()), ..situation })
            });
        let is_hit_alone = !arguments.blocked && arguments.punish.is_empty() && arguments.reply.is_none();
        let played = |(cast, situation)| scene(arguments, &known[ATTACKER], cast, situation).map(Recording::new);
        replays.push(match on_dummy.filter(|_| is_hit_alone && attacker.unknown_as(Role::Played, None).is_none()) {
            Some(on_dummy) if arguments.infinite.is_some() => played(on_dummy)?.on_rules_body(),
            Some(on_dummy) => played((cast, situation))
                .or_else(|error| played(on_dummy).map(Recording::on_rules_body).or(Err(error)))?,
            None => played((cast, situation))?,
        });
    }
    let is_searched = arguments.all || arguments.infinite.is_some();
    let caveats = casts.iter().flatten().filter(|_| is_searched).flat_map(caveats::passed_over);
    Ok(arguments.output.write_with(&Replays { replays, is_overview: arguments.all }, caveats, out)?)
}

fn check_known(unknown: Option<Unknown<'_>>) -> Result<(), Error> {
    unknown.map_or(Ok(()), |unknown| Err(Error::input(format!("That cannot be replayed: {unknown}."))))
}

fn scene<'a>(
    arguments: &Arguments,
    known: &KnownPart,
    cast: [Fighter<'a>; 2],
    situation: Situation,
) -> Result<Scene<'a>, Error> {
    let [attacker, defender] = cast;
    if let Some(number) = arguments.infinite {
        check_known(known.refusal([]))?;
        let (limits, meter) = arguments.means.of(attacker)?;
        let infinites = RouteSearch::new(known.fighter(), Situation { meter, ..situation }, limits).infinites();
        let infinite = infinites.iter().nth(usize::from(number) - 1).ok_or_else(|| {
            let found = counted(infinites.len(), "infinite");
            Error::input(format!(
                "there is no infinite {number} to play: the search finds {found} of {}",
                attacker.name()
            ))
        })?;
        return Ok(Scene::infinite(cast, infinite, arguments.laps));
    }
    let is_blocked = arguments.blocked || !arguments.punish.is_empty() || arguments.reply.is_some();
    if let ([written], false) = (&arguments.moves[..], is_blocked)
        && let Some(combo) = attacker.combos().find(|combo| closeness(written, &[combo.key()]).is_some())
    {
        check_known(combo.unknown_as(Role::Played, Some(defender)))?;
        check_start(situation, combo)?;
        return Scene::combo(cast, situation, combo).if_playable().map_err(Error::input);
    }
    let find_all = |fighter: Fighter<'a>, written: &[String]| -> Result<Vec<Act<'a>>, Error> {
        written.iter().map(|written| find_act(fighter, written)).collect()
    };
    let (acts, punish) = (find_all(attacker, &arguments.moves)?, find_all(defender, &arguments.punish)?);
    let reply = arguments.reply.as_deref().map(|written| find_move(defender, written)).transpose()?;
    let unknown =
        |acts: &[Act<'a>], other| acts.iter().find_map(|act| act.as_move()?.unknown_as(Role::Played, Some(other)));
    check_known(
        unknown(&acts, defender).or(unknown(&punish, attacker)).or(unknown(reply.map(Act::Move).as_slice(), attacker)),
    )?;
    let string = |moves| Scene::string(cast, situation, moves, reply);
    let scene = match (&acts[..], &punish[..], reply) {
        _ if !is_blocked => Scene::route(cast, situation, &acts),
        (&[Act::Move(open)], [_, ..], _) => Scene::punish(cast, situation, open, &punish),
        (_, [_, ..], _) => Err("A punish takes one move that is blocked or misses.".to_owned()),
        (&[Act::Move(blocked)], _, None) => Scene::block(cast, situation, blocked),
        (&[Act::Move(first), Act::Move(second)], ..) => string((first, None, second)),
        (&[Act::Move(first), Act::Move(via), Act::Move(second)], ..) if !via.is_attack() => {
            string((first, Some(via), second))
        }
        (.., None) => return Scene::blockstring(cast, situation, &acts).map_err(Error::input),
        _ => Err("A reply takes a string of two attacks, which may have a utility move between them.".to_owned()),
    };
    // The match may find a way for a short string too, such as from a jump.
    let scene = scene.or_else(|reason| match arguments.blocked && punish.is_empty() && reply.is_none() {
        true => Scene::blockstring(cast, situation, &acts).or(Err(reason)),
        false => Err(reason),
    });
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
    let moves: Vec<_> = combo.acts().map(Act::key).collect();
    let (key, moves) = (combo.key(), moves.join(" "));
    Err(Error::input(format!("`{key}` is listed with `{own}`; to start it otherwise, write its moves: `{moves}`")))
}

impl Answer for Replays<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        if !self.is_overview {
            return self.replays.iter().try_for_each(|replay| replay.write_in_full(out));
        }
        let cells = |it: &Recording| {
            let [dealt, taken] = [DEFENDER, ATTACKER].map(|side| it.end.damage_taken[side].to_string());
            let [attacker, defender] = it.fighters.map(str::to_owned);
            let name = format!("{}{}", it.name, if it.corner { " (in the corner)" } else { "" });
            [attacker, defender, it.kind.to_owned(), it.contacts.len().to_string(), dealt, taken, name]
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
        let defender = if self.rules_body { "the rules' body" } else { defender };
        let place = if self.corner { ", in the corner" } else { "" };
        heading(out, &format!("{attacker} against {defender} from {}{place}: {}", self.distance, self.name))?;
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
