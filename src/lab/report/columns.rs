//! The columns of a frame table for people, which the page and the Markdown export share.

use crate::{Move, Untyped};

pub struct Column {
    pub heading: &'static str,
    pub meaning: &'static str,
    pub is_number: bool,
    pub cell: fn(Move<'_, Untyped>) -> Cell,
}

/// Empty where the column does not apply to the move.
#[derive(Default)]
pub struct Cell {
    pub text: String,
    /// What to sort by, where the text is no plain number.
    pub order: Option<i32>,
    /// For an advantage: `plus`, `minus` or `down`.
    pub tone: Option<&'static str>,
}

pub const COLUMNS: &[Column] = &[
    number("Startup", "Its first active frame", |of| Cell::if_attack(of, of.startup())),
    number("Active", "The frames that it can hit on, with gaps in brackets", |of| Cell {
        order: (of.hits().len() > 1).then(|| of.active()),
        ..Cell::if_attack(of, of.active_text())
    }),
    number("Recovery", "The frames after its last active one", |of| Cell::if_attack(of, of.recovery())),
    number("Total", "Its whole length in frames", |of| Cell::plain(of.total())),
    number("On block", "The frames that the attacker is ahead after a block", |of| Cell::advantage(of.on_block())),
    number("On hit", "The frames that the attacker is ahead after a hit; KD is a knockdown", |of| {
        match of.knockdown() {
            Some(frames) => Cell { text: format!("KD {frames:+}"), order: Some(frames), tone: Some("down") },
            None => Cell::advantage(of.on_hit()),
        }
    }),
    number("Damage", "The damage of all its hits", |of| Cell::if_attack(of, of.damage())),
    number("Range", "The furthest distance from which it connects", |of| Cell::if_attack(of, of.max_range())),
    words("Class", "The kind of move", |of| Cell::plain(of.class())),
    words("Level", "How it must be blocked", |of| of.level_key().map(Cell::plain).unwrap_or_default()),
];

const fn number(heading: &'static str, meaning: &'static str, cell: fn(Move<'_, Untyped>) -> Cell) -> Column {
    Column { heading, meaning, is_number: true, cell }
}

const fn words(heading: &'static str, meaning: &'static str, cell: fn(Move<'_, Untyped>) -> Cell) -> Column {
    Column { heading, meaning, is_number: false, cell }
}

impl Cell {
    fn plain(value: impl ToString) -> Self {
        Self { text: value.to_string(), ..Self::default() }
    }

    fn if_attack(of: Move<'_, Untyped>, value: impl ToString) -> Self {
        if of.is_attack() { Self::plain(value) } else { Self::default() }
    }

    fn advantage(frames: Option<i32>) -> Self {
        match frames {
            None => Self::default(),
            Some(0) => Self::plain(0),
            Some(frames) => {
                Self { tone: Some(if frames > 0 { "plus" } else { "minus" }), ..Self::plain(format!("{frames:+}")) }
            }
        }
    }
}
