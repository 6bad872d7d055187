//! A fighter's part of the page: its table, each move in full, and its combos.

use askama::Template;

use super::diagram::Diagram;
use crate::lab::output::first_few;
use crate::lab::report::body::body_facts;
use crate::lab::report::columns::{COLUMNS, Cell, Column};
use crate::lab::report::drops::{self, ComboDrop};
use crate::lab::report::joins::joins;
use crate::lab::report::text::counted;
use crate::{Class, Combo, Fighter, Join, Move, Phase, Untyped};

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

/// A stretch of a frame meter.
struct Stretch {
    phase: &'static str,
    frames: usize,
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
    fn cells(&self) -> impl Iterator<Item = Cell> {
        COLUMNS.iter().map(|column: &Column| (column.cell)(self.mv))
    }

    fn diagram(&self) -> Diagram {
        Diagram::new(self.mv)
    }

    fn meter(&self) -> Vec<Stretch> {
        let phases: Vec<_> = (1..).map_while(|frame| self.mv.phase_at(frame, true)).collect();
        let stretch = |run: &[Phase]| Stretch {
            phase: match run[0] {
                Phase::Startup => "startup",
                Phase::Active => "active",
                Phase::Gap => "gap",
                Phase::Recovery => "recovery",
                Phase::Utility => "utility",
            },
            frames: run.len(),
        };
        phases.chunk_by(Phase::eq).map(stretch).collect()
    }

    /// What the table has no column for, less whatever is zero or absent.
    fn facts(&self) -> Vec<(String, String)> {
        let mv = self.mv;
        let frames = |first, last| {
            if first == last { format!("frame {first}") } else { format!("frames {first}–{last}") }
        };
        let if_set = |is_set: bool, text: String| if is_set { text } else { String::new() };
        let hits = mv.hits().map(|hit| {
            format!("{} {} on {}", hit.damage(), hit.level_key(), frames(hit.first_frame(), hit.last_frame()))
        });
        let flight = mv.projectile().map(|it| format!("{} a frame for {}", it.speed, counted(it.life, "frame")));
        let holes = mv
            .holes()
            .map(|it| format!("{} before hit {}", counted(it.frames(), "frame"), it.closing_hit().index() + 1));
        let solved = [
            ("Stance", format!("{}{}", mv.stance(), if mv.follow_up() { ", follow-up" } else { "" })),
            ("Hits", if_set(mv.hits().len() > 1, hits.collect::<Vec<_>>().join("; "))),
            ("Blockstun", mv.blockstun().to_string()),
            ("Holes on block", holes.collect::<Vec<_>>().join("; ")),
            ("Hitstun", mv.hitstun().to_string()),
            ("Hitstop", mv.hitstop().to_string()),
            ("Whiff recovery", if_set(mv.whiff_recovery() != mv.recovery(), counted(mv.whiff_recovery(), "frame"))),
            ("Invulnerable", mv.invulnerable().map(|it| frames(*it.start(), *it.end())).unwrap_or_default()),
            ("Chip", mv.chip().to_string()),
            ("Projectile", flight.unwrap_or_default()),
        ];
        let mut facts = Vec::from(solved.map(|(name, value)| (name.to_owned(), value)));
        facts.extend(mv.plain_fields().filter_map(|field| Some((label(field.key), field.value?.to_string()))));
        facts.extend(mv.numbers().map(|(name, value)| (name.to_owned(), value.to_string())));
        facts.extend(
            mv.windows().map(|(kind, window)| (kind.to_owned(), frames(window.first_frame, window.last_frame))),
        );
        facts.retain(|(_, value)| !value.is_empty() && value != "0");
        facts
    }
}
