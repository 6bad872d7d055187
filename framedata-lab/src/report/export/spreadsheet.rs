//! The CSV export.

use std::collections::BTreeSet;
use std::io::{self, Write};

use framedata_core::{Cell, Column};

use super::formulas::guarded;
use super::mechanics::first_fully_invulnerable;
use crate::output::plain;
use crate::values::{FRAME_DATA, Field, IDENTITY, Value};
use framedata_core::{Fighter, Move, Untyped};

/// Then come the plain fields, `AFTER_PLAIN`, the cancels, `TEXTS`, `MECHANICS` and the game's numbers.
const BEFORE_PLAIN: &[&[Field]] = &[
    IDENTITY,
    &[("stance", |mv| Cell::Text(mv.stance().key()))],
    FRAME_DATA,
    &[
        ("max_range", Column::RANGE.cell),
        ("reach", |mv| Cell::Length(mv.reach()).if_attack(mv)),
        ("hits", |mv| Cell::Count(mv.hits().len() as i32)),
        ("whiff_recovery", |mv| Cell::Count(mv.whiff_recovery()).if_attack(mv)),
        ("blockstun", |mv| count(mv.is_blockable().then(|| mv.blockstun()))),
        ("hitstun", |mv| Cell::Count(mv.hitstun()).if_attack(mv)),
        ("hitstop", |mv| Cell::Count(mv.hitstop()).if_attack(mv)),
        ("chip", |mv| Cell::Count(mv.chip()).if_attack(mv)),
    ],
];

const AFTER_PLAIN: &[Field] = &[
    ("projectile_speed", |mv| mv.projectile().map_or(Cell::Empty, |it| Cell::Length(it.speed))),
    ("projectile_life", |mv| count(mv.projectile().map(|it| it.life))),
    ("invulnerable_first", |mv| count(first_fully_invulnerable(mv).map(|it| *it.start()))),
    ("invulnerable_last", |mv| count(first_fully_invulnerable(mv).map(|it| *it.end()))),
    ("follow_up", |mv| Cell::Text(if mv.follow_up() { "true" } else { "false" })),
    ("launch", |mv| count(mv.launch())),
];

const TEXTS: &[Field] = &[("clip", |mv| Cell::Text(mv.clip_key())), ("notes", |mv| Cell::Text(mv.notes()))];

/// Each heading, with the key under which a move has it in words.
pub const MECHANICS: [(&str, &str); 7] = [
    ("invulnerable_ranges", "invulnerable"),
    ("armor", "armor"),
    ("hurtboxes", "hurtboxes"),
    ("cancel_windows", "cancel window"),
    ("requires", "requires"),
    ("spends", "spends"),
    ("grants", "grants"),
];

pub fn write(fighters: &[Fighter<'_, Untyped>], out: &mut dyn Write) -> io::Result<()> {
    let moves = fighters.iter().flat_map(|fighter| fighter.moves());
    let numbers: BTreeSet<&str> = moves.clone().flat_map(Move::numbers).map(|(name, _)| name).collect();

    // In memory first: the CSV library's own errors would hide that a pipe was closed.
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let first = BEFORE_PLAIN.concat();
    let names = |fields: &[Field]| fields.iter().map(|&(name, _)| name).collect::<Vec<_>>();
    let headings = [&names(&first), Move::<Untyped>::PLAIN_KEYS, &names(AFTER_PLAIN), &["cancels"], &names(TEXTS)];
    let headings = headings.concat().into_iter().chain(MECHANICS.map(|(heading, _)| heading)).map(String::from);
    sheet.write_record(headings.chain(numbers.iter().map(|name| format!("numbers.{name}"))))?;
    for mv in moves {
        let cell = |(_, cell): &Field| cell(mv);
        let cancels = mv.cancels().map(Move::key).collect::<Vec<_>>().join(" ");
        let lines = mv.mechanics_in_words();
        let under = |key| lines.iter().filter(|line| line.0 == key).map(|line| line.1.as_str()).collect::<Vec<_>>();
        let mechanics = MECHANICS.map(|(_, key)| under(key).join(" | "));
        let mut cells: Vec<_> = first.iter().map(cell).collect();
        cells.extend(mv.plain_fields().map(|field| field.value.map_or(Cell::Empty, Cell::Length)));
        cells.extend(AFTER_PLAIN.iter().map(cell));
        cells.push(Cell::Text(&cancels));
        cells.extend(TEXTS.iter().map(cell));
        cells.extend(mechanics.iter().map(|words| Cell::Text(words)));
        cells.extend(numbers.iter().map(|name| count(mv.number(name))));
        sheet.write_record(cells.into_iter().map(text))?;
    }
    let sheet = sheet.into_inner().map_err(csv::IntoInnerError::into_error)?;
    // Without a byte-order mark, Excel reads a file in the system's old code page.
    if !sheet.is_ascii() {
        write!(out, "\u{feff}")?;
    }
    out.write_all(&sheet)
}

fn text(cell: Cell<'_>) -> String {
    match cell.into() {
        Value::Null => String::new(),
        Value::Number(number) => number.to_string(),
        Value::Text(text) => guarded(&plain(text)),
    }
}

fn count(value: Option<i32>) -> Cell<'static> {
    value.map_or(Cell::Empty, Cell::Count)
}
