//! `show`: one move in full.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::rows::{self, Row};
use super::{Fighter, Move, meter};
use crate::lab::names::find_move;
use crate::lab::output::{Answer, Output, exact, first_few, heading, line, or_dash, table};
use crate::lab::report::export::decimal::Decimal;
use crate::lab::{Error, Lab};
use crate::{Hitbox, Length, Outcome, Projectile};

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

#[derive(Serialize)]
struct Details<'a> {
    #[serde(skip)]
    mv: Move<'a>,
    #[serde(flatten)]
    row: Row<'a>,
    notes: &'a str,
    stance: &'static str,
    clip: &'a str,
    follow_up: bool,
    whiff_total: i32,
    #[serde(flatten, serialize_with = "plain_fields")]
    plain: Move<'a>,
    projectile: Option<Flight>,
    invulnerable: Option<[i32; 2]>,
    cancels: Vec<&'a str>,
    numbers: BTreeMap<&'a str, i32>,
    hits: Vec<Hit<'a>>,
    windows: Vec<Window<'a>>,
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

#[derive(Serialize)]
struct Flight {
    #[serde(serialize_with = "exact")]
    speed: Length,
    life: i32,
}

#[derive(Serialize)]
struct Hit<'a> {
    frames: [i32; 2],
    level: &'a str,
    damage: i32,
    chip: i32,
    hitstop: i32,
    blockstun: i32,
    hitstun: i32,
    hitbox: Area,
}

#[derive(Serialize)]
struct Window<'a> {
    kind: &'a str,
    frames: [i32; 2],
    area: Option<Area>,
}

#[derive(Serialize)]
struct Area {
    #[serde(serialize_with = "exact")]
    x: Length,
    #[serde(serialize_with = "exact")]
    y: Length,
    #[serde(serialize_with = "exact")]
    w: Length,
    #[serde(serialize_with = "exact")]
    h: Length,
}

pub fn run<'a>(arguments: &Arguments, lab: &Lab<'a>, out: &mut dyn Write) -> Result<(), Error> {
    let mv = find_move(lab.fighter(&arguments.fighter)?, &arguments.shown)?;
    let area = |Hitbox { x, y, w, h }| Area { x, y, w, h };
    let hits = mv.hits().map(|hit| Hit {
        frames: [hit.first_frame(), hit.last_frame()],
        level: hit.level(),
        damage: hit.damage(),
        chip: hit.chip(),
        hitstop: hit.hitstop(),
        blockstun: hit.blockstun(),
        hitstun: hit.hitstun(),
        hitbox: area(hit.hitbox()),
    });
    let windows = mv.windows().map(|(kind, it)| Window {
        kind,
        frames: [it.first_frame, it.last_frame],
        area: it.area.map(area),
    });
    let holes = mv.holes().map(|hole| {
        let fastest = |defender: &Fighter<'a>| {
            let (with, _) = defender.replies(hole).find(|&(_, outcome)| outcome == Outcome::Interrupts)?;
            Some(Interrupt { fighter: defender.name(), with: with.key() })
        };
        let interrupts = lab.fighters.iter().filter_map(fastest).collect();
        Hole { before_hit: hole.closing_hit().index(), frames: hole.frames(), interrupts }
    });
    let details = Details {
        mv,
        row: Row::new(mv),
        notes: mv.notes(),
        stance: mv.stance().key(),
        clip: mv.clip(),
        follow_up: mv.follow_up(),
        whiff_total: mv.whiff_total(),
        plain: mv,
        projectile: mv.projectile().map(|Projectile { speed, life }| Flight { speed, life }),
        invulnerable: mv.invulnerable().map(|frames| frames.into_inner().into()),
        cancels: mv.cancels().map(Move::key).collect(),
        numbers: mv.numbers().collect(),
        hits: hits.collect(),
        windows: windows.collect(),
        holes: holes.collect(),
    };
    Ok(arguments.output.write(&details, out)?)
}

impl Answer for Details<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        heading(out, &format!("{}: {}", self.mv.fighter().name(), self.mv.name()))?;
        self.notes.lines().try_for_each(|note| line(out, note))?;
        writeln!(out)?;
        rows::write(out, std::slice::from_ref(&self.row), false)?;
        writeln!(out)?;
        meter::write(out, self.mv)?;
        if !self.hits.is_empty() {
            writeln!(out)?;
            let headings = ["frames", "level", ">damage", ">chip", ">hitstop", ">blockstun", ">hitstun", "hitbox"];
            table(out, &headings, self.hits.iter().map(Hit::cells))?;
        }
        if !self.holes.is_empty() {
            writeln!(out)?;
            table(out, &["hole on block", ">frames", "interrupted by"], self.holes.iter().map(Hole::cells))?;
        }
        writeln!(out)?;
        table(out, &["field", "value"], self.facts())
    }
}

impl Details<'_> {
    /// The fields that say something about this move.
    fn facts(&self) -> impl Iterator<Item = [String; 2]> {
        let amount = |value: i32| (value != 0).then(|| value.to_string());
        let length = |value: Length| (value != Length::ZERO).then(|| value.to_string());
        let fields = [
            ("stance", Some(self.stance.to_owned())),
            ("clip", Some(self.clip.to_owned())),
            ("follow_up", self.follow_up.then(|| "true".to_owned())),
            ("whiff_recovery", (self.whiff_total != self.mv.total()).then(|| self.mv.whiff_recovery().to_string())),
        ];
        let plain = self.mv.plain_fields().map(move |field| (field.key, field.value.and_then(length)));
        let lists = [
            ("projectile", self.projectile.as_ref().map(|it| format!("speed {}, life {}", it.speed, it.life))),
            ("invulnerable", self.invulnerable.map(frames)),
            ("cancels", (!self.cancels.is_empty()).then(|| self.cancels.join(", "))),
        ];
        let numbers = self.numbers.iter().map(move |(&name, &value)| (name, amount(value)));
        let windows = self.windows.iter().map(|window| {
            let area = window.area.as_ref().map(|area| format!(" at {area}"));
            (window.kind, Some(frames(window.frames) + &area.unwrap_or_default()))
        });
        let facts = fields.into_iter().chain(plain).chain(lists).chain(numbers).chain(windows);
        facts.filter_map(|(field, value)| Some([field.to_owned(), value?]))
    }
}

impl Hit<'_> {
    fn cells(&self) -> impl Iterator<Item = String> {
        let amounts = [self.damage, self.chip, self.hitstop].map(|amount| amount.to_string());
        let stuns = [self.blockstun, self.hitstun].map(|stun| or_dash((stun > 0).then_some(stun)));
        [frames(self.frames), self.level.to_owned()]
            .into_iter()
            .chain(amounts)
            .chain(stuns)
            .chain([self.hitbox.to_string()])
    }
}

fn plain_fields<S: Serializer>(mv: &Move, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(mv.plain_fields().map(|field| (field.key, Decimal(field.value.unwrap_or_default()))))
}

impl Hole<'_> {
    fn cells(&self) -> [String; 3] {
        let names: Vec<_> = self.interrupts.iter().map(|it| format!("{}'s {}", it.fighter, it.with)).collect();
        let names = if names.is_empty() { "nothing".to_owned() } else { first_few(&names, 3) };
        [format!("before hit {}", self.before_hit + 1), self.frames.to_string(), names]
    }
}

fn frames([first, last]: [i32; 2]) -> String {
    format!("{first}..={last}")
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "x {}, y {}, w {}, h {}", self.x, self.y, self.w, self.h)
    }
}
