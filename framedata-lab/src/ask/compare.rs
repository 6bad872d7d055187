//! `compare`: one move across the cast.

use std::io::{self, Write};

use serde::Serialize;

use super::rows::{self, Order, Row};
use crate::caveats::left_out;
use crate::names::{closeness, find_move, names_of, unknown};
use crate::output::{Answer, Output, line};
use crate::{Error, Lab};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  compare stand_light\n  compare crouch_heavy --sort range --reverse")]
pub struct Arguments {
    /// A slot, or any move that fighters share
    #[arg(value_name = "MOVE")]
    shared: String,
    #[command(flatten)]
    order: Order,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Comparison<'a> {
    moves: Vec<Row<'a>>,
    /// The fighters who have no such move.
    without: Vec<&'a str>,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let (cast, written) = (lab.cast()?, arguments.shared.as_str());
    let owners = cast.iter().filter(|owner| owner.moves().any(|it| closeness(written, &names_of(it)).is_some()));
    let named = owners.map(|&owner| find_move(owner, written)).collect::<Result<Vec<_>, _>>()?;
    let Some(first) = named.first() else {
        return Err(unknown("move", written, cast.iter().flat_map(|fighter| fighter.moves()).map(names_of)));
    };
    // One fighter's name for a slot stands for that slot in everyone.
    let slot = named.iter().all(|it| it.is_slot() && it.key() == first.key()).then(|| first.key());
    let move_of = |fighter: &super::Fighter<'_>| match slot {
        Some(key) => fighter.get(key).map(|it| it.id()),
        None => named.iter().find(|it| it.fighter() == *fighter).map(|it| it.id()),
    };
    let comparison = Comparison {
        moves: arguments.order.rows(cast.iter().filter_map(|fighter| Some(fighter.by_id(move_of(fighter)?)))),
        without: cast.iter().filter(|fighter| move_of(fighter).is_none()).map(|fighter| fighter.name()).collect(),
    };
    let without = cast.iter().filter(|fighter| move_of(fighter).is_none());
    Ok(arguments.output.write_with(&comparison, without.copied().filter_map(left_out), out)?)
}

impl Answer for Comparison<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        rows::write(out, &self.moves, true)?;
        if !self.without.is_empty() {
            writeln!(out)?;
            line(out, &format!("No such move: {}.", self.without.join(", ")))?;
        }
        Ok(())
    }
}
