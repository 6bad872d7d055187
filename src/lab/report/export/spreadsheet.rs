//! The CSV export.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::lab::output::plain;
use crate::{Fighter, Move, Untyped};

type Column = (&'static str, fn(Move<'_, Untyped>) -> String);

/// The plain fields come after these.
const FIRST_COLUMNS: &[Column] = &[
    ("fighter", |mv| text(mv.fighter().name())),
    ("key", |mv| text(mv.key())),
    ("name", |mv| text(mv.name())),
    ("input", |mv| text(mv.input().unwrap_or_default())),
    ("class", |mv| mv.class().to_string()),
    ("stance", |mv| mv.stance().to_string()),
    ("level", |mv| text(mv.level_key().unwrap_or_default())),
    ("startup", |mv| if_attack(mv, mv.startup())),
    ("active", |mv| if_attack(mv, mv.active())),
    ("recovery", |mv| if_attack(mv, mv.recovery())),
    ("total", |mv| mv.total().to_string()),
    ("on_block", |mv| optional(mv.on_block())),
    ("on_hit", |mv| optional(mv.on_hit())),
    ("knockdown", |mv| optional(mv.knockdown())),
    ("damage", |mv| if_attack(mv, mv.damage())),
    ("max_range", |mv| if_attack(mv, mv.max_range())),
    ("reach", |mv| if_attack(mv, mv.reach())),
    ("hits", |mv| mv.hits().len().to_string()),
    ("whiff_recovery", |mv| if_attack(mv, mv.whiff_recovery())),
    ("blockstun", |mv| optional(mv.is_blockable().then(|| mv.blockstun()))),
    ("hitstun", |mv| if_attack(mv, mv.hitstun())),
    ("hitstop", |mv| if_attack(mv, mv.hitstop())),
    ("chip", |mv| if_attack(mv, mv.chip())),
];

const LAST_COLUMNS: &[Column] = &[
    ("projectile_speed", |mv| optional(mv.projectile().map(|it| it.speed))),
    ("projectile_life", |mv| optional(mv.projectile().map(|it| it.life))),
    ("invulnerable_first", |mv| optional(mv.invulnerable().map(|it| *it.start()))),
    ("invulnerable_last", |mv| optional(mv.invulnerable().map(|it| *it.end()))),
    ("follow_up", |mv| mv.follow_up().to_string()),
    ("cancels", |mv| text(&mv.cancels().map(Move::key).collect::<Vec<_>>().join(" "))),
    ("clip", |mv| text(mv.clip_key())),
    ("notes", |mv| text(mv.notes())),
];

pub fn write(fighters: &[Fighter<'_, Untyped>], out: &mut dyn Write) -> io::Result<()> {
    let moves = fighters.iter().flat_map(|fighter| fighter.moves());
    let numbers: BTreeSet<&str> = moves.clone().flat_map(Move::numbers).map(|(name, _)| name).collect();

    // In memory first: the CSV library's own errors would hide that a pipe was closed.
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let headings = |columns: &'static [Column]| columns.iter().map(|(heading, _)| heading);
    let headings = headings(FIRST_COLUMNS).chain(Move::<Untyped>::PLAIN_KEYS).chain(headings(LAST_COLUMNS));
    let headings = headings.map(|&heading| heading.to_owned());
    sheet.write_record(headings.chain(numbers.iter().map(|name| format!("numbers.{name}"))))?;
    for mv in moves {
        let cells = |columns: &'static [Column]| columns.iter().map(move |(_, cell)| cell(mv));
        let plain = mv.plain_fields().map(|field| optional(field.value));
        let cells = cells(FIRST_COLUMNS).chain(plain).chain(cells(LAST_COLUMNS));
        sheet.write_record(cells.chain(numbers.iter().map(|name| optional(mv.number(name)))))?;
    }
    out.write_all(&sheet.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// An apostrophe in front keeps a spreadsheet from running the text as a formula.
fn text(text: &str) -> String {
    let text = plain(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}

fn if_attack(mv: Move<'_, Untyped>, value: impl ToString) -> String {
    optional(mv.is_attack().then_some(value))
}

fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
