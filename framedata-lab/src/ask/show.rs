//! `show`: one move in full.

use std::io::{self, Write};

use serde::Serialize;

use super::rows::{self, Row};
use super::{Fighter, Move, meter};
use crate::facts::{Fact, facts};
use crate::names::find_move;
use crate::output::{Answer, Output, first_few, heading, line, or_dash, table};
use crate::report::export::document::MoveData;
use crate::{Error, Lab};
use framedata_core::{Hit, Outcome, Untyped};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  show bell stand_heavy\n  show bell super --format json")]
pub struct Arguments {
    /// Whose move
    fighter: String,
    /// The move's key, name or input
    #[arg(value_name = "MOVE")]
    shown: String,
    #[command(flatten)]
    output: Output,
}

/// The move as the export has it, with its fighter and its holes.
#[derive(Serialize)]
struct Details<'a> {
    #[serde(skip)]
    mv: Move<'a>,
    fighter: &'a str,
    #[serde(flatten)]
    data: MoveData,
    holes: Vec<Hole<'a>>,
}

/// Frames between two hits on which a defender who blocks is free.
#[derive(Serialize)]
struct Hole<'a> {
    /// Counted from 0.
    before_hit: usize,
    frames: i32,
    /// The fastest move that interrupts it, of each fighter who has one.
    interrupts: Vec<Interrupt<'a>>,
}

#[derive(Serialize)]
struct Interrupt<'a> {
    fighter: &'a str,
    with: &'a str,
}

pub fn run<'a>(arguments: &Arguments, lab: &Lab<'a>, out: &mut dyn Write) -> Result<(), Error> {
    let mv = find_move(lab.fighter(&arguments.fighter)?, &arguments.shown)?;
    let holes = mv.holes().map(|hole| {
        let fastest = |defender: &Fighter<'a>| {
            let (with, _) = defender.replies(hole).find(|&(_, outcome)| outcome == Outcome::Interrupts)?;
            Some(Interrupt { fighter: defender.name(), with: with.key() })
        };
        let interrupts = lab.fighters.iter().filter_map(fastest).collect();
        Hole { before_hit: hole.closing_hit().index(), frames: hole.frames(), interrupts }
    });
    let details = Details { mv, fighter: mv.fighter().name(), data: MoveData::new(mv), holes: holes.collect() };
    Ok(arguments.output.write(&details, out)?)
}

impl Answer for Details<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        heading(out, &format!("{}: {}", self.mv.fighter().name(), self.mv.name()))?;
        self.mv.notes().lines().try_for_each(|note| line(out, note))?;
        writeln!(out)?;
        rows::write(out, &[Row(self.mv)], false)?;
        writeln!(out)?;
        meter::write(out, self.mv)?;
        if self.mv.is_attack() {
            writeln!(out)?;
            let headings = ["frames", "level", ">damage", ">chip", ">hitstop", ">blockstun", ">hitstun", "hitbox"];
            table(out, &headings, self.mv.hits().map(hit_cells))?;
        }
        if !self.holes.is_empty() {
            writeln!(out)?;
            table(out, &["hole on block", ">frames", "interrupted by"], self.holes.iter().map(Hole::cells))?;
        }
        writeln!(out)?;
        table(out, &["field", "value"], facts(self.mv).into_iter().map(fact_cells))
    }
}

/// As it would be written in a block.
fn fact_cells(fact: Fact<'_>) -> [String; 2] {
    let (field, value) = match fact {
        Fact::Stance(stance) => ("stance", stance.to_string()),
        Fact::Clip(clip) => ("clip", clip.to_owned()),
        Fact::FollowUp => ("follow_up", "true".to_owned()),
        Fact::WhiffRecovery(count) => ("whiff_recovery", count.to_string()),
        Fact::Plain(key, value) => (key, value.to_string()),
        Fact::Projectile(it) => ("projectile", format!("speed {}, life {}", it.speed, it.life)),
        Fact::Mechanic(key, words) => (key, words),
        Fact::Cancels(keys) => ("cancels", keys.join(", ")),
        Fact::Number(name, value) => (name, value.to_string()),
        Fact::Window(name, window) => {
            let place = window.area.map(|it| format!(" at {}", it.in_words())).unwrap_or_default();
            (name, frames(window.first_frame, window.last_frame) + &place)
        }
    };
    [field.to_owned(), value]
}

fn hit_cells(hit: Hit<'_, Untyped>) -> impl Iterator<Item = String> {
    let amounts = [hit.damage(), hit.chip(), hit.hitstop()].map(|amount| amount.to_string());
    let stuns = [hit.blockstun(), hit.hitstun()].map(|stun| or_dash((stun > 0).then_some(stun)));
    let start = [frames(hit.first_frame(), hit.last_frame()), hit.level().to_owned()];
    start.into_iter().chain(amounts).chain(stuns).chain([hit.hitbox().in_words()])
}

impl Hole<'_> {
    fn cells(&self) -> [String; 3] {
        let names: Vec<_> = self.interrupts.iter().map(|it| format!("{}'s {}", it.fighter, it.with)).collect();
        let names = if names.is_empty() { "nothing".to_owned() } else { first_few(&names, 3) };
        [format!("before hit {}", self.before_hit + 1), self.frames.to_string(), names]
    }
}

fn frames(first: i32, last: i32) -> String {
    format!("{first}..={last}")
}
