//! A move as a row of a frame table, and the order of such rows.

use std::io::{self, Write};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use framedata_core::{Cell, Column};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::Move;
use crate::output;
use crate::values::{FRAME_DATA, Field, IDENTITY, Value};

pub struct Row<'a>(pub Move<'a>);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        const RANGE: Field = ("range", Column::RANGE.cell);
        let fields = IDENTITY.iter().chain(FRAME_DATA).chain([&RANGE]);
        let (mut map, mut placeholders) = (serializer.serialize_map(None)?, Vec::<&str>::new());
        for (name, cell) in fields {
            let value = Value::from(cell(self.0));
            placeholders.extend(matches!(value, Value::Unknown).then_some(*name));
            map.serialize_entry(name, &value)?;
        }
        if !placeholders.is_empty() {
            map.serialize_entry("placeholders", &placeholders)?;
        }
        map.end()
    }
}

#[derive(Debug, clap::Args)]
pub struct Order {
    /// Sort by this column, lowest first
    #[arg(long, ignore_case = true, value_name = "COLUMN", value_parser = column_parser())]
    sort: Option<Column>,
    /// Sort highest first
    #[arg(long, requires = "sort")]
    reverse: bool,
}

fn column_parser() -> impl TypedValueParser<Value = Column> {
    let names = |column: &Column| match column.key {
        key @ "block" => PossibleValue::new(key).aliases(["on_block", "on-block"]),
        key @ "hit" => PossibleValue::new(key).aliases(["on_hit", "on-hit"]),
        key => PossibleValue::new(key),
    };
    PossibleValuesParser::new(Column::ALL.iter().map(names)).try_map(move |written| {
        Column::ALL.into_iter().find(|column| names(column).matches(&written, true)).ok_or("no such column")
    })
}

impl Order {
    /// A move without a value in the column comes last, either way.
    pub fn rows<'a>(&self, moves: impl Iterator<Item = Move<'a>>) -> Vec<Row<'a>> {
        let mut rows: Vec<_> = moves.map(Row).collect();
        if let Some(Column { cell, .. }) = self.sort {
            rows.sort_by(|a, b| match (rank(cell(a.0)), rank(cell(b.0))) {
                (Some(a), Some(b)) if self.reverse => b.cmp(&a),
                (Some(a), Some(b)) => a.cmp(&b),
                (a, b) => a.is_none().cmp(&b.is_none()),
            });
        }
        rows
    }
}

/// Classes go in the language's order, and a knockdown comes after any advantage.
fn rank(cell: Cell<'_>) -> Option<(bool, Value<'_>)> {
    match cell {
        Cell::Empty | Cell::Unknown => None,
        Cell::Class(class) => rank(Cell::Count(class as i32)),
        _ => Some((matches!(cell, Cell::Knockdown(_)), cell.into())),
    }
}

/// Writes `rows` as a table, which starts with each one's fighter if they are `of_several`.
pub fn write(out: &mut dyn Write, rows: &[Row], of_several: bool) -> io::Result<()> {
    let has_inputs = rows.iter().any(|row| row.0.input().is_some());
    let columns = Column::ALL.iter().filter(|column| has_inputs || column.key != Column::INPUT.key);
    let heading = |column: &Column| format!("{}{}", if column.is_number { ">" } else { "" }, column.key);
    let headings: Vec<_> = columns.clone().map(heading).collect();
    let headings: Vec<_> =
        of_several.then_some("fighter").into_iter().chain(headings.iter().map(String::as_str)).collect();
    let cells = rows.iter().map(|&Row(mv)| {
        let cells = columns.clone().map(move |column| (column.cell)(mv).to_string());
        of_several.then(|| mv.fighter().name().to_owned()).into_iter().chain(cells)
    });
    output::table(out, &headings, cells)
}
