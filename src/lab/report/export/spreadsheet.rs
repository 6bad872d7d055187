//! The CSV export.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::lab::output::plain;
use crate::{Fighter, Move, Untyped};

type Column = (&'static str, fn(Move<'_, Untyped>) -> String);

/// The plain fields come after these.
const FIRST_COLUMNS: &[Column] = &[
    ("fighter", |of| text(of.fighter().name())),
    ("key", |of| text(of.key())),
    ("name", |of| text(of.name())),
    ("input", |of| text(of.input().unwrap_or_default())),
    ("class", |of| of.class().to_string()),
    ("stance", |of| of.stance().to_string()),
    ("level", |of| text(of.level_key().unwrap_or_default())),
    ("startup", |of| if_attack(of, of.startup())),
    ("active", |of| if_attack(of, of.active())),
    ("recovery", |of| if_attack(of, of.recovery())),
    ("total", |of| of.total().to_string()),
    ("on_block", |of| optional(of.on_block())),
    ("on_hit", |of| optional(of.on_hit())),
    ("knockdown", |of| optional(of.knockdown())),
    ("damage", |of| if_attack(of, of.damage())),
    ("max_range", |of| if_attack(of, of.max_range())),
    ("reach", |of| if_attack(of, of.reach())),
    ("hits", |of| of.hits().len().to_string()),
    ("whiff_recovery", |of| if_attack(of, of.whiff_recovery())),
    ("blockstun", |of| optional(of.is_blockable().then(|| of.blockstun()))),
    ("hitstun", |of| if_attack(of, of.hitstun())),
    ("hitstop", |of| if_attack(of, of.hitstop())),
    ("chip", |of| if_attack(of, of.chip())),
];

const LAST_COLUMNS: &[Column] = &[
    ("projectile_speed", |of| optional(of.projectile().map(|it| it.speed))),
    ("projectile_life", |of| optional(of.projectile().map(|it| it.life))),
    ("invulnerable_first", |of| optional(of.invulnerable().map(|it| *it.start()))),
    ("invulnerable_last", |of| optional(of.invulnerable().map(|it| *it.end()))),
    ("follow_up", |of| of.follow_up().to_string()),
    ("cancels", |of| text(&of.cancels().map(Move::key).collect::<Vec<_>>().join(" "))),
    ("clip", |of| text(of.clip_key())),
    ("notes", |of| text(of.notes())),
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
    for of in moves {
        let cells = |columns: &'static [Column]| columns.iter().map(move |(_, cell)| cell(of));
        let plain = of.plain_fields().map(|field| optional(field.value));
        let cells = cells(FIRST_COLUMNS).chain(plain).chain(cells(LAST_COLUMNS));
        sheet.write_record(cells.chain(numbers.iter().map(|name| optional(of.number(name)))))?;
    }
    out.write_all(&sheet.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// An apostrophe in front keeps a spreadsheet from running the text as a formula.
fn text(text: &str) -> String {
    let text = plain(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}

fn if_attack(of: Move<'_, Untyped>, value: impl ToString) -> String {
    optional(of.is_attack().then_some(value))
}

fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
