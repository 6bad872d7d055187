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
    number("Startup", "Its first active frame", |mv| Cell::if_attack(mv, mv.startup())),
    number("Active", "The frames that it can hit on, with gaps in brackets", |mv| Cell {
        order: (mv.hits().len() > 1).then(|| mv.active()),
        ..Cell::if_attack(mv, mv.active_text())
    }),
    number("Recovery", "The frames after its last active one", |mv| Cell::if_attack(mv, mv.recovery())),
    number("Total", "Its whole length in frames", |mv| Cell::plain(mv.total())),
    number("On block", "The frames that the attacker is ahead after a block", |mv| Cell::advantage(mv.on_block())),
    number("On hit", "The frames that the attacker is ahead after a hit; KD is a knockdown", |mv| {
        match mv.knockdown() {
            Some(frames) => Cell { text: format!("KD {frames:+}"), order: Some(frames), tone: Some("down") },
            None => Cell::advantage(mv.on_hit()),
        }
    }),
    number("Damage", "The damage of all its hits", |mv| Cell::if_attack(mv, mv.damage())),
    number("Range", "The furthest distance from which it connects", |mv| Cell::if_attack(mv, mv.max_range())),
    words("Class", "The kind of move", |mv| Cell::plain(mv.class())),
    words("Level", "How it must be blocked", |mv| mv.level_key().map(Cell::plain).unwrap_or_default()),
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

    fn if_attack(mv: Move<'_, Untyped>, value: impl ToString) -> Self {
        if mv.is_attack() { Self::plain(value) } else { Self::default() }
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
