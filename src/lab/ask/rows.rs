//! A move as a row of a frame table, and the order of such rows.

use std::io::{self, Write};

use clap::ValueEnum;
use serde::Serialize;

use super::Move;
use crate::Length;
use crate::lab::output::{self, exact, or_dash, signed};

#[derive(Serialize)]
pub struct Row<'a> {
    #[serde(skip)]
    mv: Move<'a>,
    fighter: &'a str,
    key: &'a str,
    name: &'a str,
    input: Option<&'a str>,
    class: &'static str,
    level: Option<&'a str>,
    startup: Option<i32>,
    active: Option<i32>,
    recovery: Option<i32>,
    total: i32,
    on_block: Option<i32>,
    on_hit: Option<i32>,
    knockdown: Option<i32>,
    damage: Option<i32>,
    #[serde(serialize_with = "exact")]
    range: Option<Length>,
}

/// Numbers sort from the lowest, and a move without one comes last.
#[derive(Clone, Copy, Debug, ValueEnum)]
enum Column {
    Move,
    Input,
    Class,
    Level,
    Startup,
    Active,
    Recovery,
    Total,
    #[value(aliases = ["on_block", "on-block"])]
    Block,
    #[value(aliases = ["on_hit", "on-hit"])]
    Hit,
    Damage,
    Range,
}

const FIRST_NUMBER: usize = Column::Startup as usize;

#[derive(Debug, clap::Args)]
pub struct Order {
    /// Sort by this column, lowest first
    #[arg(long, value_enum, ignore_case = true, value_name = "COLUMN")]
    sort: Option<Column>,
    /// Sort highest first
    #[arg(long, requires = "sort")]
    reverse: bool,
}

impl Order {
    pub fn rows<'a>(&self, moves: impl Iterator<Item = Move<'a>>) -> Vec<Row<'a>> {
        let mut rows: Vec<_> = moves.map(Row::new).collect();
        if let Some(column) = self.sort {
            rows.sort_by(|a, b| match (a.rank(column), b.rank(column)) {
                (Some(a), Some(b)) if self.reverse => b.cmp(&a),
                (Some(a), Some(b)) => a.cmp(&b),
                (a, b) => a.is_none().cmp(&b.is_none()),
            });
        }
        rows
    }
}

impl<'a> Row<'a> {
    pub fn new(mv: Move<'a>) -> Self {
        let attack = mv.is_attack().then_some(mv);
        Self {
            mv,
            fighter: mv.fighter().name(),
            key: mv.key(),
            name: mv.name(),
            input: mv.input(),
            class: mv.class().key(),
            level: mv.level(),
            startup: attack.map(Move::startup),
            active: attack.map(Move::active),
            recovery: attack.map(Move::recovery),
            total: mv.total(),
            on_block: mv.on_block(),
            on_hit: mv.on_hit(),
            knockdown: mv.knockdown(),
            damage: attack.map(Move::damage),
            range: attack.map(Move::max_range),
        }
    }

    fn rank(&self, column: Column) -> Option<(&'a str, i64)> {
        let number = |value: Option<i32>| Some(("", i64::from(value?)));
        match column {
            Column::Move => Some((self.key, 0)),
            Column::Input => Some((self.input?, 0)),
            Column::Class => Some(("", self.mv.class() as i64)),
            Column::Level => Some((self.level?, 0)),
            Column::Startup => number(self.startup),
            Column::Active => number(self.active),
            Column::Recovery => number(self.recovery),
            Column::Total => number(Some(self.total)),
            Column::Block => number(self.on_block),
            Column::Hit => number(self.on_hit).or(self.knockdown.map(|frames| ("knockdown", frames.into()))),
            Column::Damage => number(self.damage),
            Column::Range => Some(("", self.range?.to_raw())),
        }
    }

    fn cell(&self, column: Column) -> String {
        match column {
            Column::Move => self.key.to_owned(),
            Column::Input => or_dash(self.input),
            Column::Class => self.class.to_owned(),
            Column::Level => or_dash(self.level),
            Column::Startup => or_dash(self.startup),
            Column::Active => or_dash(self.active.map(|_| self.mv.active_text())),
            Column::Recovery => or_dash(self.recovery),
            Column::Total => self.total.to_string(),
            Column::Block => signed(self.on_block),
            Column::Hit => on_hit(self.on_hit, self.knockdown),
            Column::Damage => or_dash(self.damage),
            Column::Range => or_dash(self.range),
        }
    }
}

pub fn on_hit(on_hit: Option<i32>, knockdown: Option<i32>) -> String {
    knockdown.map_or_else(|| signed(on_hit), |frames| format!("KD {frames:+}"))
}

/// Writes `rows` as a table, which starts with each one's fighter if they are `of_several`.
pub fn write(out: &mut dyn Write, rows: &[Row], of_several: bool) -> io::Result<()> {
    let has_inputs = rows.iter().any(|row| row.input.is_some());
    let columns = Column::value_variants().iter().filter(|column| has_inputs || !matches!(column, Column::Input));
    let heading = |&column: &Column| {
        let alignment = if column as usize >= FIRST_NUMBER { ">" } else { "" };
        Some(format!("{alignment}{}", column.to_possible_value()?.get_name()))
    };
    let headings: Vec<_> = columns.clone().filter_map(heading).collect();
    let headings: Vec<_> =
        of_several.then_some("fighter").into_iter().chain(headings.iter().map(String::as_str)).collect();
    let cells = rows.iter().map(|row| {
        of_several.then(|| row.fighter.to_owned()).into_iter().chain(columns.clone().map(|&column| row.cell(column)))
    });
    output::table(out, &headings, cells)
}
