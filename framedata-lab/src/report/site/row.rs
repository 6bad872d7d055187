//! A move's row of the table, and all that opening it shows.

use askama::Template;
use framedata_core::Cell;

use super::diagram::Diagram;
use super::tracks::tracks;
use crate::ask::routes::Exit;
use crate::facts::{Fact, facts};
use crate::report::columns::{self, COLUMNS};
use crate::report::joins::Joins;
use crate::report::text::{counted, label, paragraphs, span};
use framedata_core::{Hit, Join, Length, Move, Untyped};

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
            let text = columns::text(cell);
            let is_long = matches!(cell, Cell::Active(_)) && text.len() > "2(3)2".len();
            PageCell { text, brief: is_long.then(|| counted(self.mv.hits().len(), "hit")), order, tone }
        })
    }

    fn links(&self) -> String {
        let links = self.joins.moves.iter().filter(|(_, join)| join.is_link());
        packed(links.map(|&(next, join)| (next, join.window().to_string())))
    }

    /// Each has its window, or `x` if it does not combo. A utility move has the signed advantage that it leaves.
    fn cancels(&self) -> String {
        let exits = self.joins.hit.map(Exit::on_hit).unwrap_or_default();
        let note = |next: Move<'a, Untyped>| match (self.joins.of(next), exits.iter().find(|it| it.key == next.key())) {
            (Some(Join::Cancel(window)), _) => window.to_string(),
            (_, Some(exit)) => format!("{:+}", exit.advantage),
            _ if next.is_attack() && self.joins.hit.is_some() => "x".to_owned(),
            _ => String::new(),
        };
        packed(self.mv.cancels().map(|next| (next, note(next))))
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

/// As `id:note id:note`, for the script to list, which is far smaller than their markup.
fn packed<'a>(moves: impl Iterator<Item = (Move<'a, Untyped>, String)>) -> String {
    moves.map(|(next, note)| format!("{}:{note}", next.id().index())).collect::<Vec<_>>().join(" ")
}

fn in_words(fact: Fact<'_>) -> Option<(String, String)> {
    Some(match fact {
        // A player has no use for the clip, and the others have lists or tracks.
        Fact::Clip(_) | Fact::Cancels(_) | Fact::Window(..) => return None,
        Fact::Mechanic("invulnerable" | "armor" | "hurtboxes" | "cancel window", _) => return None,
        Fact::Stance(stance) => (label("stance"), stance.to_string()),
        Fact::FollowUp => ("Follow-up".to_owned(), "only out of another move".to_owned()),
        Fact::WhiffRecovery(count) => (label("whiff_recovery"), counted(count, "frame")),
        Fact::Plain(key @ ("counter_hit" | "punish_counter"), frames) => (label(key), format!("+{frames} stun")),
        Fact::Plain(key, value) => (label(key), value.to_string()),
        Fact::Projectile(it) if it.speed == Length::ZERO => {
            (label("projectile"), format!("stays for {}", counted(it.life, "frame")))
        }
        Fact::Projectile(it) => {
            (label("projectile"), format!("{} a frame for {}", it.speed, counted(it.life, "frame")))
        }
        Fact::Mechanic(key, words) => (label(key), words),
        Fact::Number(name, value) => (name.to_owned(), value.to_string()),
    })
}
