//! `show`: one move in full.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use super::rows::{self, Row};
use super::{Move, meter};
use crate::lab::names::find_move;
use crate::lab::output::{Answer, Output, exact, heading, line, or_dash, table};
use crate::lab::{Error, Lab};
use crate::{Hitbox, Length, Projectile};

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
    of: Move<'a>,
    #[serde(flatten)]
    row: Row<'a>,
    notes: &'a str,
    stance: &'static str,
    clip: &'a str,
    follow_up: bool,
    whiff_total: i32,
    meter_cost: i32,
    meter_gain: i32,
    #[serde(serialize_with = "exact")]
    advance: Length,
    #[serde(serialize_with = "exact")]
    block_pushback: Length,
    #[serde(serialize_with = "exact")]
    hit_pushback: Length,
    projectile: Option<Flight>,
    invulnerable: Option<[i32; 2]>,
    cancels: Vec<&'a str>,
    numbers: BTreeMap<&'a str, i32>,
    hits: Vec<Hit<'a>>,
    windows: Vec<Window<'a>>,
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

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let of = find_move(lab.fighter(&arguments.fighter)?, &arguments.shown)?;
    let area = |Hitbox { x, y, w, h }| Area { x, y, w, h };
    let hits = of.hits().map(|hit| Hit {
        frames: [hit.first_frame(), hit.last_frame()],
        level: hit.level(),
        damage: hit.damage(),
        chip: hit.chip(),
        hitstop: hit.hitstop(),
        blockstun: hit.blockstun(),
        hitstun: hit.hitstun(),
        hitbox: area(hit.hitbox()),
    });
    let windows = of.windows().map(|(kind, it)| Window {
        kind,
        frames: [it.first_frame, it.last_frame],
        area: it.area.map(area),
    });
    let details = Details {
        of,
        row: Row::new(of),
        notes: of.notes(),
        stance: of.stance().key(),
        clip: of.clip(),
        follow_up: of.follow_up(),
        whiff_total: of.whiff_total(),
        meter_cost: of.meter_cost(),
        meter_gain: of.meter_gain(),
        advance: of.advance(),
        block_pushback: of.block_pushback(),
        hit_pushback: of.hit_pushback(),
        projectile: of.projectile().map(|Projectile { speed, life }| Flight { speed, life }),
        invulnerable: of.invulnerable().map(|frames| frames.into_inner().into()),
        cancels: of.cancels().map(Move::key).collect(),
        numbers: of.numbers().collect(),
        hits: hits.collect(),
        windows: windows.collect(),
    };
    Ok(arguments.output.write(&details, out)?)
}

impl Answer for Details<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        heading(out, &format!("{}: {}", self.of.fighter().name(), self.of.name()))?;
        self.notes.lines().try_for_each(|note| line(out, note))?;
        writeln!(out)?;
        rows::write(out, std::slice::from_ref(&self.row), false)?;
        writeln!(out)?;
        meter::write(out, self.of)?;
        if !self.hits.is_empty() {
            writeln!(out)?;
            let headings = ["frames", "level", ">damage", ">chip", ">hitstop", ">blockstun", ">hitstun", "hitbox"];
            table(out, &headings, self.hits.iter().map(Hit::cells))?;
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
            ("whiff_recovery", (self.whiff_total != self.of.total()).then(|| self.of.whiff_recovery().to_string())),
            ("meter_cost", amount(self.meter_cost)),
            ("meter_gain", amount(self.meter_gain)),
            ("advance", length(self.advance)),
            ("block_pushback", length(self.block_pushback)),
            ("hit_pushback", length(self.hit_pushback)),
            ("projectile", self.projectile.as_ref().map(|it| format!("speed {}, life {}", it.speed, it.life))),
            ("invulnerable", self.invulnerable.map(frames)),
            ("cancels", (!self.cancels.is_empty()).then(|| self.cancels.join(", "))),
        ];
        let numbers = self.numbers.iter().map(move |(&name, &value)| (name, amount(value)));
        let windows = self.windows.iter().map(|window| {
            let area = window.area.as_ref().map(|area| format!(" at {area}"));
            (window.kind, Some(frames(window.frames) + &area.unwrap_or_default()))
        });
        fields.into_iter().chain(numbers).chain(windows).filter_map(|(field, value)| Some([field.to_owned(), value?]))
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

fn frames([first, last]: [i32; 2]) -> String {
    format!("{first}..={last}")
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "x {}, y {}, w {}, h {}", self.x, self.y, self.w, self.h)
    }
}
