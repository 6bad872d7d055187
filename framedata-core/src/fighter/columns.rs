//! The columns of a frame table. Every view picks among them, and draws their cells in its own way.

use core::fmt;

use super::{Fact, Fighter, Move};
use crate::{Class, Length, Untyped};

#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Its heading in a terminal, and its name in `--sort`.
    pub key: &'static str,
    /// Its heading in a document.
    pub title: &'static str,
    pub meaning: &'static str,
    pub is_number: bool,
    pub cell: fn(Move<'_, Untyped>) -> Cell<'_>,
}

impl Column {
    pub const MOVE: Self =
        Self { key: "move", title: "Move", meaning: "Its key", is_number: false, cell: |mv| Cell::Text(mv.key()) };
    pub const INPUT: Self = Self {
        key: "input",
        title: "Input",
        meaning: "The command that starts it",
        is_number: false,
        cell: |mv| mv.input().map_or(Cell::Empty, Cell::Text).if_known(mv, Fact::Input),
    };
    pub const CLASS: Self = Self {
        key: "class",
        title: "Class",
        meaning: "The kind of move",
        is_number: false,
        cell: |mv| Cell::Class(mv.class()).if_known(mv, Fact::Class),
    };
    pub const LEVEL: Self = Self {
        key: "level",
        title: "Level",
        meaning: "How it must be blocked",
        is_number: false,
        cell: |mv| mv.level_key().map_or(Cell::Empty, Cell::Text).if_known(mv, Fact::Level),
    };
    pub const STARTUP: Self = Self {
        key: "startup",
        title: "Startup",
        meaning: "Its first active frame",
        is_number: true,
        cell: |mv| Cell::Count(mv.startup()).of_attack(mv, Fact::Startup),
    };
    pub const ACTIVE: Self = Self {
        key: "active",
        title: "Active",
        meaning: "The frames that it can hit on, with gaps in brackets",
        is_number: true,
        cell: |mv| Cell::Active(mv).of_attack(mv, Fact::Active),
    };
    pub const RECOVERY: Self = Self {
        key: "recovery",
        title: "Recovery",
        meaning: "The frames after its last active one",
        is_number: true,
        cell: |mv| Cell::Count(mv.recovery()).of_attack(mv, Fact::Recovery),
    };
    pub const TOTAL: Self = Self {
        key: "total",
        title: "Total",
        meaning: "Its whole length in frames",
        is_number: true,
        cell: |mv| Cell::Count(mv.total()).if_known(mv, Fact::Total),
    };
    pub const BLOCK: Self = Self {
        key: "block",
        title: "On block",
        meaning: "The frames that the attacker is ahead after a block",
        is_number: true,
        cell: |mv| mv.on_block().map_or(Cell::Empty, Cell::Advantage).if_known(mv, Fact::OnBlock),
    };
    pub const HIT: Self = Self {
        key: "hit",
        title: "On hit",
        meaning: "The frames that the attacker is ahead after a hit; KD is a knockdown",
        is_number: true,
        cell: |mv| Cell::on_hit(mv.on_hit(), mv.knockdown()).if_known(mv, Fact::OnHit).if_known(mv, Fact::Knockdown),
    };
    pub const DAMAGE: Self = Self {
        key: "damage",
        title: "Damage",
        meaning: "The damage of all its hits",
        is_number: true,
        cell: |mv| Cell::Count(mv.damage()).of_attack(mv, Fact::Damage),
    };
    pub const RANGE: Self = Self {
        key: "range",
        title: "Range",
        meaning: "The furthest distance from which it connects",
        is_number: true,
        cell: |mv| Cell::Length(mv.max_range()).of_attack(mv, Fact::MaxRange),
    };

    pub const ALL: [Self; 12] = [
        Self::MOVE,
        Self::INPUT,
        Self::CLASS,
        Self::LEVEL,
        Self::STARTUP,
        Self::ACTIVE,
        Self::RECOVERY,
        Self::TOTAL,
        Self::BLOCK,
        Self::HIT,
        Self::DAMAGE,
        Self::RANGE,
    ];
}

/// One value of a move. It displays as a terminal shows it.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Cell<'a> {
    /// The column does not apply to the move.
    Empty,
    /// A placeholder, or what is solved from one.
    Unknown,
    Text(&'a str),
    Class(Class),
    Count(i32),
    Length(Length),
    /// The active frames of this attack.
    Active(Move<'a, Untyped>),
    Advantage(i32),
    Knockdown(i32),
}

impl Cell<'_> {
    pub fn on_hit(on_hit: Option<i32>, knockdown: Option<i32>) -> Self {
        knockdown.map(Self::Knockdown).or(on_hit.map(Self::Advantage)).unwrap_or(Self::Empty)
    }

    #[must_use]
    pub fn if_known(self, mv: Move<'_, Untyped>, fact: Fact) -> Self {
        if mv.is_known(fact) { self } else { Self::Unknown }
    }

    /// The same for what only an attack has.
    #[must_use]
    pub fn of_attack(self, mv: Move<'_, Untyped>, fact: Fact) -> Self {
        if mv.is_attack() { self.if_known(mv, fact) } else { Self::Empty }
    }
}

impl fmt::Display for Cell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("-"),
            Self::Unknown => f.write_str("?"),
            Self::Text(text) => f.write_str(text),
            Self::Class(class) => f.write_str(class.key()),
            Self::Count(count) => write!(f, "{count}"),
            Self::Length(length) => write!(f, "{length}"),
            Self::Active(mv) => write_active(mv, f),
            Self::Advantage(frames) => write!(f, "{frames:+}"),
            Self::Knockdown(frames) => write!(f, "KD {frames:+}"),
        }
    }
}

impl<R> Fighter<'_, R> {
    /// Its `reach`, as the heading of its table has it.
    #[doc(hidden)]
    pub fn reach_cell(self) -> Cell<'static> {
        if self.is_known("reach") { Cell::Length(self.reach_factor()) } else { Cell::Unknown }
    }
}

impl<'a, R> Move<'a, R> {
    /// Its active frames as frame tables write them: `3`, `2(6)4` for two hits with a gap, `2*4` for two without.
    #[must_use]
    pub const fn active_text(self) -> impl fmt::Display + use<'a, R> {
        Cell::Active(self.untyped())
    }
}

fn write_active(mv: Move<'_, Untyped>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut previous_end = None;
    for hit in mv.hits().take_while(|hit| hit.first_frame() <= mv.last_active_frame()) {
        match previous_end.map(|end: i32| hit.first_frame() - end - 1) {
            None => {}
            Some(0) => f.write_str("*")?,
            Some(gap) => write!(f, "({gap})")?,
        }
        write!(f, "{}", hit.active())?;
        previous_end = Some(hit.last_frame());
    }
    Ok(())
}
