//! A move's row of the table, and all that opening it shows.

use std::ops::RangeInclusive;

use askama::Template;
use framedata_core::Cell;

use super::diagram::Diagram;
use crate::lab::facts::{Fact, facts};
use crate::lab::report::columns::{self, COLUMNS};
use crate::lab::report::joins::Joins;
use crate::lab::report::text::{counted, label, paragraphs, span};
use crate::{Hit, Join, Move, Untyped};

/// Added to a knockdown's advantage to sort it above every plain one.
const KNOCKDOWN_RANK: i32 = 1_000_000;

#[derive(Template)]
#[template(path = "row.html")]
pub struct Row<'a> {
    pub fighter_id: &'a str,
    pub mv: Move<'a, Untyped>,
    pub joins: Joins<'a>,
}

struct PageCell {
    text: String,
    /// What a narrow column has instead.
    brief: Option<String>,
    /// What to sort by, where the text will not do.
    order: Option<i32>,
    /// For an advantage: `plus`, `minus` or `down`.
    tone: Option<&'static str>,
}

/// Something that holds on some of the move's frames, drawn under its frame meter.
struct Track {
    kind: &'static str,
    name: String,
    frames: RangeInclusive<i32>,
}

impl<'a> Row<'a> {
    fn cells(&self) -> impl Iterator<Item = PageCell> {
        COLUMNS.iter().map(|column| {
            let cell = (column.cell)(self.mv);
            let (order, tone) = match cell {
                Cell::Active(mv) if mv.hits().len() > 1 => (Some(mv.active()), None),
                Cell::Class(class) => (Some(class as i32), None),
                Cell::Advantage(1..) => (None, Some("plus")),
                Cell::Advantage(..=-1) => (None, Some("minus")),
                Cell::Knockdown(frames) => (Some(frames + KNOCKDOWN_RANK), Some("down")),
                _ => (None, None),
            };
            let brief =
                matches!(cell, Cell::Active(mv) if mv.hits().len() > 2).then(|| counted(self.mv.hits().len(), "hit"));
            PageCell { text: columns::text(cell), brief, order, tone }
        })
    }

    fn links(&self) -> String {
        packed(self.joins.moves.iter().filter(|(_, join)| join.is_link()).map(|&(next, join)| (next, join.window())))
    }

    /// A cancel that does not combo has window 0.
    fn cancels(&self) -> String {
        let window = |next| match self.joins.of(next) {
            Some(Join::Cancel(window)) => window,
            _ => 0,
        };
        packed(self.mv.cancels().map(|next| (next, window(next))))
    }

    fn tracks(&self) -> impl Iterator<Item = Track> {
        let shielded = self.mv.invulnerable_ranges().filter(|range| range.is_full());
        let shielded =
            shielded.map(|range| Track { kind: "invulnerable", name: label("invulnerable"), frames: range.frames() });
        shielded.chain(self.mv.windows().map(|(name, it)| Track {
            kind: "window",
            name: name.to_owned(),
            frames: it.first_frame..=it.last_frame,
        }))
    }

    /// What the table has no column for, less whatever is zero or absent. Several hits have a table of their own.
    fn facts(&self) -> impl Iterator<Item = (String, String)> {
        let mv = self.mv;
        let only_hit = mv.hits().filter(move |_| mv.hits().len() == 1).flat_map(of_hit);
        let only_hit = only_hit.filter(|&(_, value)| value != 0).map(|(key, value)| (label(key), value.to_string()));
        let holes = mv.holes().map(|it| {
            let hole = format!("{} before hit {}", counted(it.frames(), "frame"), it.closing_hit().index() + 1);
            (label("hole_on_block"), hole)
        });
        only_hit.chain(holes).chain(facts(mv).into_iter().filter_map(in_words))
    }
}

/// What belongs to one hit, and has no column in the table of moves.
fn of_hit(hit: Hit<'_, Untyped>) -> [(&'static str, i32); 4] {
    [("blockstun", hit.blockstun()), ("hitstun", hit.hitstun()), ("hitstop", hit.hitstop()), ("chip", hit.chip())]
}

/// As `id:window id:window`, for the script to list, which is far smaller than their markup.
fn packed<'a>(moves: impl Iterator<Item = (Move<'a, Untyped>, i32)>) -> String {
    moves.map(|(next, window)| format!("{}:{window}", next.id().index())).collect::<Vec<_>>().join(" ")
}

fn in_words(fact: Fact<'_>) -> Option<(String, String)> {
    Some(match fact {
        // A player has no use for the clip, and the others have lists or tracks.
        Fact::Clip(_) | Fact::Cancels(_) | Fact::Window(..) => return None,
        Fact::Stance(stance) => (label("stance"), stance.to_string()),
        Fact::FollowUp => ("Follow-up".to_owned(), "only from a cancel".to_owned()),
        Fact::WhiffRecovery(count) => (label("whiff_recovery"), counted(count, "frame")),
        Fact::Plain(key, value) => (label(key), value.to_string()),
        Fact::Projectile(it) => {
            (label("projectile"), format!("{} a frame for {}", it.speed, counted(it.life, "frame")))
        }
        Fact::Mechanic(key, words) => (label(key), words),
        Fact::Number(name, value) => (name.to_owned(), value.to_string()),
    })
}
