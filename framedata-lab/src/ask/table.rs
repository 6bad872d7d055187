//! `table`: frame tables.

use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use framedata_core::wording::listed;
use serde::Serialize;

use super::rows::{self, Order, Row};
use crate::caveats::{all_left_out, or_unknown};
use crate::output::{Answer, Output, exact, heading, line};
use crate::report::body::body_facts;
use crate::report::export::document::BodyData;
use crate::report::export::masked::Masked;
use crate::report::export::placeholders;
use crate::{Error, Lab};
use framedata_core::{Class, Fact, Length};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  table bell --sort startup\n  table --class special,super --sort block")]
pub struct Arguments {
    /// Whose table [default: everyone's]
    pub(super) fighter: Option<String>,
    #[command(flatten)]
    pub(super) options: Options,
}

#[derive(Debug, clap::Args)]
#[expect(missing_docs, reason = "clap would show them as the help of the command")]
pub struct Options {
    #[command(flatten)]
    order: Order,
    /// Only moves of these classes
    #[arg(long, ignore_case = true, value_delimiter = ',', value_parser = class_parser())]
    class: Vec<Class>,
    #[command(flatten)]
    output: Output,
}

fn class_parser() -> impl TypedValueParser<Value = Class> {
    PossibleValuesParser::new(Class::ALL.iter().map(|class| class.key())).try_map(|written| {
        Class::ALL.iter().copied().find(|class| class.key().eq_ignore_ascii_case(&written)).ok_or("no such class")
    })
}

#[derive(Serialize)]
struct Tables<'a> {
    fighters: Vec<Table<'a>>,
}

#[derive(Serialize)]
struct Table<'a> {
    name: &'a str,
    #[serde(serialize_with = "exact")]
    reach: Option<Length>,
    body: Masked<BodyData>,
    #[serde(skip)]
    body_in_words: String,
    moves: Vec<Row<'a>>,
    why_empty: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left_out: Vec<&'a str>,
    #[serde(skip)]
    left_out_in_words: Option<String>,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let Options { order, class, output } = &arguments.options;
    let cast = match &arguments.fighter {
        Some(written) => &[lab.fighter(written)?],
        None => lab.cast()?,
    };
    let tables = cast.iter().map(|fighter| {
        let moves = order.rows(
            fighter.moves().filter(|it| class.is_empty() || it.is_known(Fact::Class) && class.contains(&it.class())),
        );
        let why_empty = moves.is_empty().then(|| match class.as_slice() {
            [] => format!("{} has no moves.", fighter.name()),
            classes => {
                format!("{} has no move of class {}.", fighter.name(), listed(classes, "or"))
            }
        });
        let facts: Vec<_> = body_facts(*fighter).iter().map(|(key, value)| format!("{key} {value}")).collect();
        Table {
            name: fighter.name(),
            reach: fighter.is_known("reach").then(|| fighter.reach_factor()),
            body: Masked(BodyData::new(fighter.body()), "body", placeholders::of_fighter(*fighter)),
            body_in_words: facts.join(", "),
            moves,
            why_empty,
            left_out: fighter.left_out().collect(),
            left_out_in_words: all_left_out(*fighter),
        }
    });
    Ok(output.write(&Tables { fighters: tables.collect() }, out)?)
}

impl Answer for Tables<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        for (index, table) in self.fighters.iter().enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            heading(out, &format!("{} (reach {})", table.name, or_unknown(table.reach)))?;
            if !table.body_in_words.is_empty() {
                line(out, &table.body_in_words)?;
            }
            match &table.why_empty {
                Some(reason) => line(out, reason)?,
                None => rows::write(out, &table.moves, false)?,
            }
            table.left_out_in_words.iter().try_for_each(|sentence| line(out, sentence))?;
        }
        Ok(())
    }
}
