//! A move's values as programs get them, in JSON and CSV: numbers where a table has `KD +20` or `2(3)2`.

use framedata_core::{Cell, Column, Fact};
use serde::Serialize;

use super::output::exact;
use framedata_core::{Length, Move, Untyped};

/// A name, and how to get the value from a move.
pub(super) type Field = (&'static str, fn(Move<'_, Untyped>) -> Cell<'_>);

pub(super) const IDENTITY: &[Field] = &[
    ("fighter", |mv| Cell::Text(mv.fighter().name())),
    ("key", Column::MOVE.cell),
    ("name", |mv| Cell::Text(mv.name())),
    ("input", Column::INPUT.cell),
    ("class", Column::CLASS.cell),
];

pub(super) const FRAME_DATA: &[Field] = &[
    ("level", Column::LEVEL.cell),
    ("startup", Column::STARTUP.cell),
    ("active", Column::ACTIVE.cell),
    ("recovery", Column::RECOVERY.cell),
    ("total", Column::TOTAL.cell),
    ("on_block", Column::BLOCK.cell),
    ("on_hit", |mv| Cell::on_hit(mv.on_hit(), None).if_known(mv, Fact::OnHit).if_known(mv, Fact::Knockdown)),
    ("knockdown", |mv| Cell::on_hit(None, mv.knockdown()).if_known(mv, Fact::Knockdown)),
    ("damage", Column::DAMAGE.cell),
];

/// A cell without its decoration.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub(super) enum Value<'a> {
    Null,
    /// JSON has it as `null` too.
    Unknown,
    Text(&'a str),
    Number(#[serde(serialize_with = "exact")] Length),
}

impl<'a> From<Cell<'a>> for Value<'a> {
    fn from(cell: Cell<'a>) -> Self {
        let whole = |count| Self::Number(Length::from_units(count));
        match cell {
            Cell::Empty => Self::Null,
            Cell::Unknown => Self::Unknown,
            Cell::Text(text) => Self::Text(text),
            Cell::Class(class) => Self::Text(class.key()),
            Cell::Count(count) | Cell::Advantage(count) | Cell::Knockdown(count) => whole(count),
            Cell::Length(length) => Self::Number(length),
            Cell::Active(mv) => whole(mv.active()),
        }
    }
}
