//! A fighter's part of the page: its table, each move in full, and its combos.

use askama::Template;
use framedata_core::Cell;

use super::diagram::Diagram;
use crate::lab::facts::{Fact, facts};
use crate::lab::output::first_few;
use crate::lab::report::body::body_facts;
use crate::lab::report::columns::{self, COLUMNS};
use crate::lab::report::drops::{self, ComboDrop};
use crate::lab::report::joins::joins;
use crate::lab::report::text::counted;
use crate::{Class, Combo, Fighter, Join, Move, Untyped};

#[derive(Template)]
#[template(path = "fighter.html")]
pub struct FighterSection<'a> {
    pub fighter: Fighter<'a, Untyped>,
    pub id: String,
    pub cast: &'a [Fighter<'a, Untyped>],
}

struct Row<'a> {
    mv: Move<'a, Untyped>,
    /// The moves that follow its hit, for the script to list. See `followers`.
    links: String,
    cancels: String,
}

struct PageCell {
    text: String,
    /// What to sort by, where the text is no plain number.
    order: Option<i32>,
    /// For an advantage: `plus`, `minus` or `down`.
    tone: Option<&'static str>,
}

impl<'a> FighterSection<'a> {
    fn classes(&self) -> impl Iterator<Item = Class> {
        Class::ALL.iter().copied().filter(|&class| self.fighter.moves().any(|mv| mv.class() == class))
    }

    fn body(&self) -> impl Iterator<Item = (String, String)> {
        body_facts(self.fighter).into_iter().map(|(key, value)| (label(key), value))
    }

    fn drops(&self, combo: &Combo<'a, Untyped>) -> impl Iterator<Item = String> {
        let sentence = |it: ComboDrop<'_>| format!("Drops on {}, at {}: {}.", first_few(&it.on, 8), it.at, it.reason);
        drops::on_cast(*combo, self.cast).into_iter().map(sentence)
    }

    fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        self.fighter.moves().zip(joins(self.fighter)).map(|(mv, joins)| {
            let links = joins.iter().filter(|(_, join)| join.is_link()).map(|&(next, join)| (next, join.window()));
            let cancel_window = |next: Move<'_, Untyped>| match joins
                .binary_search_by_key(&next.id(), |(it, _)| it.id())
                .map(|at| joins[at].1)
            {
                Ok(Join::Cancel(window)) => window,
                _ => 0,
            };
            Row { mv, links: followers(links), cancels: followers(mv.cancels().map(|it| (it, cancel_window(it)))) }
        })
    }
}

/// `meter_cost` gives "Meter cost".
fn label(key: &str) -> String {
    key[..1].to_uppercase() + &key[1..].replace('_', " ")
}

/// As `id:window id:window`, which is far smaller than their markup. A cancel that does not combo has window 0.
fn followers<'a>(moves: impl Iterator<Item = (Move<'a, Untyped>, i32)>) -> String {
    moves.map(|(next, window)| format!("{}:{window}", next.id().index())).collect::<Vec<_>>().join(" ")
}

impl Row<'_> {
    fn cells(&self) -> impl Iterator<Item = PageCell> {
        COLUMNS.iter().map(|column| {
            let cell = (column.cell)(self.mv);
            let (order, tone) = match cell {
                Cell::Active(mv) if mv.hits().len() > 1 => (Some(mv.active()), None),
                Cell::Advantage(1..) => (None, Some("plus")),
                Cell::Advantage(..=-1) => (None, Some("minus")),
                Cell::Knockdown(frames) => (Some(frames), Some("down")),
                _ => (None, None),
            };
            PageCell { text: columns::text(cell), order, tone }
        })
    }

    fn diagram(&self) -> Diagram {
        Diagram::new(self.mv)
    }

    /// What the table has no column for.
    fn facts(&self) -> impl Iterator<Item = (String, String)> {
        self.hit_facts().chain(facts(self.mv).into_iter().filter_map(in_words))
    }

    /// Its hits in brief, less whatever is zero or absent.
    fn hit_facts(&self) -> impl Iterator<Item = (String, String)> {
        let mv = self.mv;
        let hits = mv.hits().filter(|_| mv.hits().len() > 1).map(|hit| {
            format!("{} {} on {}", hit.damage(), hit.level_key(), frames(hit.first_frame(), hit.last_frame()))
        });
        let holes = mv
            .holes()
            .map(|it| format!("{} before hit {}", counted(it.frames(), "frame"), it.closing_hit().index() + 1));
        let facts = [
            ("Hits", hits.collect::<Vec<_>>().join("; ")),
            ("Blockstun", mv.blockstun().to_string()),
            ("Holes on block", holes.collect::<Vec<_>>().join("; ")),
            ("Hitstun", mv.hitstun().to_string()),
            ("Hitstop", mv.hitstop().to_string()),
            ("Chip", mv.chip().to_string()),
        ];
        let facts = facts.into_iter().filter(|(_, value)| !value.is_empty() && value != "0");
        facts.map(|(name, value)| (name.to_owned(), value))
    }
}

fn in_words(fact: Fact<'_>) -> Option<(String, String)> {
    Some(match fact {
        // A player has no use for the clip, and the script lists the cancels with their windows.
        Fact::Clip(_) | Fact::Cancels(_) => return None,
        Fact::Stance(stance) => (label("stance"), stance.to_string()),
        Fact::FollowUp => ("Follow-up".to_owned(), "only from a cancel".to_owned()),
        Fact::WhiffRecovery(count) => (label("whiff_recovery"), counted(count, "frame")),
        Fact::Plain(key, value) => (label(key), value.to_string()),
        Fact::Projectile(it) => {
            (label("projectile"), format!("{} a frame for {}", it.speed, counted(it.life, "frame")))
        }
        Fact::Invulnerable(range) => (label("invulnerable"), frames(*range.start(), *range.end())),
        Fact::Number(name, value) => (name.to_owned(), value.to_string()),
        Fact::Window(name, window) => (name.to_owned(), frames(window.first_frame, window.last_frame)),
    })
}

fn frames(first: i32, last: i32) -> String {
    if first == last { format!("frame {first}") } else { format!("frames {first}–{last}") }
}
