//! Options that several commands share.

use clap::value_parser;

use super::{Fighter, Move};
use crate::lab::names::find_move;
use crate::lab::{Error, Lab};
use crate::{Aim, Body, Length, RouteLimits, Untyped};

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
pub struct Counter {
    /// The frames that a counter-hit adds to the first move's hitstun
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(..=9_999))]
    pub counter: u16,
}

#[derive(Debug, clap::Args)]
pub struct Limits {
    /// The most moves in a route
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
