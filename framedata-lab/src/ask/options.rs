//! Options that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use framedata_core::wording::listed;

use super::{Fighter, Move};
use crate::names::{find, find_move};
use crate::{Error, Lab};
use framedata_core::{Aim, Body, Length, RouteLimits, States, Target, Untyped};

#[derive(Debug, clap::Args)]
pub struct Spacing {
    /// How far apart the fighters stand when the first move starts [default: point blank]
    #[arg(long, value_name = "LENGTH", allow_negative_numbers = true)]
    distance: Option<Length>,
}

impl Spacing {
    pub fn written(&self) -> Option<Length> {
        self.distance
    }

    pub fn between(&self, attacker: Fighter, defender: Body) -> Result<Length, Error> {
        let point_blank = attacker.body().point_blank(defender);
        match self.distance {
            Some(distance) if distance < point_blank => {
                Err(Error::input(format!("fighters cannot stand {distance} apart: point blank is {point_blank}")))
            }
            distance => Ok(distance.unwrap_or(point_blank)),
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct Versus {
    /// Who defends [default: the rules' body]
    #[arg(long, value_name = "FIGHTER")]
    vs: Option<String>,
}

/// Whom a question is about besides the attacker.
#[derive(Clone, Copy)]
pub struct Defender<'a> {
    pub fighter: Option<Fighter<'a>>,
    pub body: Body,
}

impl Versus {
    pub fn of<'a>(&self, attacker: Fighter, lab: &Lab<'a>) -> Result<Defender<'a>, Error> {
        let fighter = self.vs.as_deref().map(|written| lab.fighter(written)).transpose()?;
        Ok(Defender { fighter, body: fighter.map_or(attacker.rules_body(), Fighter::body) })
    }
}

impl<'a> Defender<'a> {
    pub fn name(self) -> Option<&'a str> {
        self.fighter.map(Fighter::name)
    }
}

/// What a heading says of a defender that was named.
pub fn against(name: Option<&str>) -> String {
    name.map(|name| format!(", against {name}")).unwrap_or_default()
}

#[derive(Debug, clap::Args)]
pub struct Held {
    /// The states that the fighter holds, such as an install
    #[arg(long, alias = "states", value_name = "STATE", value_delimiter = ',')]
    state: Vec<String>,
}

impl Held {
    pub fn by<'a>(&self, fighter: Fighter<'a>) -> Result<Fighter<'a>, Error> {
        holding(fighter, &self.state)
    }

    /// A combo's block says `with`, and so can a command that has no other use for the word.
    pub fn also_with(state: clap::Arg) -> clap::Arg {
        state.visible_alias("with")
    }
}

/// `fighter`, with the states that are `written` too.
pub fn holding<'a>(fighter: Fighter<'a>, written: &[String]) -> Result<Fighter<'a>, Error> {
    written.iter().try_fold(fighter, |fighter, written| {
        let mut known =
            fighter.state_names(States::ALL).filter_map(|name| Some((fighter.state(name)?, [name]))).peekable();
        if known.peek().is_none() {
            return Err(Error::input(format!("there is no state `{written}`: the rules name no `states`")));
        }
        Ok(fighter.holding(fighter.held() | find("state", written, known)?))
    })
}

/// Why `it` cannot be started, if that is for want of a state.
pub fn why_unavailable(it: Move) -> Option<String> {
    let lacking: Vec<_> = it.fighter().state_names(it.needs() - it.fighter().held()).collect();
    let (key, names) = (it.key(), listed(&lacking, "and"));
    (!lacking.is_empty()).then(|| format!("`{key}` requires {names}: add `--state {}`", lacking.join(",")))
}

#[derive(Debug, clap::Args)]
pub struct Catch {
    /// The first move hits as a counter, or as a punish
    #[arg(long, ignore_case = true, value_name = "HOW", value_parser = counter_parser())]
    pub on: Option<framedata_core::Counter>,
    /// The defender crouches
    #[arg(long)]
    pub crouching: bool,
}

fn counter_parser() -> impl TypedValueParser<Value = framedata_core::Counter> {
    PossibleValuesParser::new(framedata_core::Counter::ALL.iter().map(|on| on.key())).try_map(|written| {
        framedata_core::Counter::ALL
            .iter()
            .copied()
            .find(|on| on.key().eq_ignore_ascii_case(&written))
            .ok_or("no such counter")
    })
}

impl Catch {
    pub fn target(&self, body: Body) -> Target {
        if self.crouching { body.crouching() } else { body.standing() }.caught(self.on)
    }
}

/// All that a question assumes besides the two fighters and their distance.
#[derive(serde::Serialize)]
pub struct Situation<'a> {
    on: Option<&'static str>,
    crouching: bool,
    states: Vec<&'a str>,
    /// To end a heading with.
    #[serde(skip)]
    pub in_words: String,
}

impl<'a> Situation<'a> {
    pub fn new(fighter: Fighter<'a>, &Catch { on, crouching }: &Catch) -> Self {
        let in_words = fighter.situation_in_words(on, crouching).iter().map(|words| format!(", {words}")).collect();
        Self {
            on: on.map(framedata_core::Counter::key),
            crouching,
            states: fighter.state_names(fighter.held()).collect(),
            in_words,
        }
    }

    /// For a question that only states bear on.
    pub fn of_states(fighter: Fighter<'a>) -> Self {
        Self::new(fighter, &Catch { on: None, crouching: false })
    }
}

#[derive(Debug, clap::Args)]
pub struct Counter {
    /// Frames to add to the first move's hitstun, beside any that it has as a counter
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(..=9_999))]
    pub counter: u16,
}

#[derive(Debug, clap::Args)]
pub struct Limits {
    /// The most attacks in a route
    #[arg(long, value_name = "N", default_value_t = RouteLimits::default().max_moves as u8)]
    #[arg(value_parser = value_parser!(u8).range(1..=RouteLimits::LONGEST as i64))]
    length: u8,
    /// The meter to start with [default: a full one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    meter: Option<i32>,
    /// Leave out links with a window under this many frames
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(i32).range(1..=9_999))]
    min_window: i32,
    #[command(flatten)]
    counter: Counter,
}

impl Limits {
    pub fn of(&self, fighter: Fighter) -> Result<RouteLimits, Error> {
        let Self { length, meter, min_window, counter: Counter { counter } } = *self;
        let full = fighter.full_meter();
        match meter {
            Some(meter) if !(0..=full).contains(&meter) => {
                Err(Error::input(format!("`--meter` is {meter}, but meter runs from 0 to {full}")))
            }
            _ => Ok(RouteLimits { max_moves: length.into(), meter, min_window, counter }),
        }
    }
}

pub fn optional_move<'a>(fighter: Fighter<'a>, written: Option<&str>) -> Result<Option<Move<'a>>, Error> {
    written.map(|written| find_move(fighter, written)).transpose()
}

/// The move that was asked about, or else all of them.
pub fn one_or_all<'a>(fighter: Fighter<'a>, one: Option<Move<'a>>) -> impl Iterator<Item = Move<'a>> + Clone {
    fighter.moves().filter(move |it| one.is_none_or(|one| one.id() == it.id()))
}

/// Why a move that is started `distance` away is never blocked with a known advantage.
pub fn why_no_opening(it: Move, defender: Body, distance: Length) -> String {
    let (key, aim) = (it.key(), it.against(defender.standing()));
    if !it.is_attack() {
        format!("`{key}` is no attack.")
    } else if !it.is_blockable() {
        format!("`{key}` cannot be blocked.")
    } else if !aim.connects_at(distance) {
        format!("`{key}` {}.", why_it_misses(aim, distance))
    } else if it.on_block().is_none() {
        format!("`{key}` has no `on_block`: its advantage depends on its height.")
    } else {
        format!("`{key}` must be blocked crouching, and passes over a defender who crouches.")
    }
}

/// Continues a sentence that begins with the move.
pub fn why_it_misses(aim: Aim<'_, Untyped>, distance: Length) -> String {
    match aim.max_range() {
        Length::ZERO => "passes above or below that body".to_owned(),
        range if range < distance => format!("does not reach from {distance}: its range is {range}"),
        _ => format!("strikes behind a defender who is {distance} away"),
    }
}
