//! `timeline`: who hits when, which hits spark, and which buffs come too late.

use std::io::{self, Write};

use serde::Serialize;

use super::{Placement, chart, find_squad, sparks_cell};
use crate::output::{Answer, Output, heading, line, table};
use crate::{Error, Lab};
use framedata_core::squad::{Cast, LateBuff, Squad, TimedAttack, TimedBuff, seconds};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  timeline raid\n  timeline raid --format json")]
pub struct Arguments {
    /// Which squad
    squad: String,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Timeline<'a> {
    #[serde(skip)]
    squad: Squad<'a>,
    #[serde(rename = "squad")]
    name: &'a str,
    cut_in: bool,
    enemies: u32,
    #[serde(flatten)]
    placement: Placement<'a>,
    casts: Vec<Trip<'a>>,
    late_buffs: Vec<Late<'a>>,
}

#[derive(Serialize)]
struct Trip<'a> {
    swipe: usize,
    unit: &'a str,
    recast: bool,
    start: i32,
    arrival: i32,
    home: Option<i32>,
    attacks: Vec<Attack>,
    buffs: Vec<Buff<'a>>,
    heals: Vec<i32>,
}

#[derive(Serialize)]
struct Attack {
    start: i32,
    target: &'static str,
    hits: Vec<Hit>,
}

#[derive(Serialize)]
struct Hit {
    frame: i32,
    landed: u32,
    sparked: u32,
}

#[derive(Serialize)]
struct Buff<'a> {
    name: &'a str,
    frame: i32,
}

#[derive(Serialize)]
struct Late<'a> {
    buff: &'a str,
    swipe: usize,
    unit: &'a str,
    recast: bool,
    attack: usize,
    frames_late: i32,
    hits_missed: usize,
    hits: usize,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let squad = find_squad(lab, &arguments.squad)?;
    let timeline = Timeline {
        squad,
        name: squad.name(),
        cut_in: squad.cut_in(),
        enemies: squad.enemies(),
        placement: Placement::new(squad),
        casts: squad.timeline().casts().map(Trip::new).collect(),
        late_buffs: squad.timeline().late_buffs().map(Late::new).collect(),
    };
    Ok(arguments.output.write(&timeline, out)?)
}

impl<'a> Trip<'a> {
    fn new(cast: Cast<'a>) -> Self {
        let attack = |attack: TimedAttack| Attack {
            start: attack.start(),
            target: attack.target().key(),
            hits: (attack.hits())
                .map(|hit| Hit { frame: hit.frame(), landed: hit.landed(), sparked: hit.sparked() })
                .collect(),
        };
        let buff = |buff: TimedBuff<'a>| Buff { name: buff.name(), frame: buff.frame() };
        Self {
            swipe: cast.member() + 1,
            unit: cast.unit().name(),
            recast: cast.is_recast(),
            start: cast.start(),
            arrival: cast.arrival(),
            home: cast.home(),
            attacks: cast.attacks().map(attack).collect(),
            buffs: cast.buffs().map(buff).collect(),
            heals: cast.heal_frames().collect(),
        }
    }

    fn cells(&self) -> [String; 5] {
        let hits = || self.attacks.iter().flat_map(|attack| &attack.hits);
        [
            self.start.to_string(),
            self.arrival.to_string(),
            hits().map(|hit| hit.frame).min().map_or_else(|| "-".into(), moment),
            self.home.map_or_else(|| "unknown".into(), moment),
            sparks_cell(hits().map(|hit| hit.sparked).sum(), hits().map(|hit| hit.landed).sum()),
        ]
    }
}

impl<'a> Late<'a> {
    fn new(late: LateBuff<'a>) -> Self {
        let cast = late.attack.cast();
        Self {
            buff: late.buff.name(),
            swipe: cast.member() + 1,
            unit: cast.unit().name(),
            recast: cast.is_recast(),
            attack: late.attack.index() + 1,
            frames_late: late.frames,
            hits_missed: late.hits_missed,
            hits: late.attack.hits().len(),
        }
    }
}

impl Answer for Timeline<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let enemies = if self.enemies == 1 { "enemy" } else { "enemies" };
        let cut_in = if self.cut_in { "on" } else { "off" };
        heading(out, &format!("{}: {} {enemies}, cut-in {cut_in}", self.name, self.enemies))?;
        line(out, &self.placement.summary())?;
        writeln!(out)?;
        self.write_members(out)?;
        if !self.casts.is_empty() {
            writeln!(out)?;
            chart::write(out, self.squad)?;
        }
        self.write_buffs(out)
    }
}

impl Timeline<'_> {
    fn write_members(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut rows = Vec::new();
        for member in &self.placement.members {
            let head = |name| vec![member.swipe.to_string(), name, member.position.to_owned()];
            if member.unit.is_none() {
                rows.push(head(member.name().to_owned()));
            }
            for cast in self.casts.iter().filter(|cast| cast.swipe == member.swipe) {
                rows.push([head(label(cast.unit, cast.recast)), cast.cells().into()].concat());
            }
        }
        let headings = ["swipe", "unit", "position", ">start", ">arrival", ">first hit", ">home", ">sparks"];
        table(out, &headings, rows)
    }

    fn write_buffs(&self, out: &mut dyn Write) -> io::Result<()> {
        let applied = self.casts.iter().flat_map(|cast| {
            let row = |buff: &Buff| {
                let giver = label(cast.unit, cast.recast);
                [buff.name.to_owned(), cast.swipe.to_string(), giver, moment(buff.frame)]
            };
            cast.buffs.iter().map(row)
        });
        let applied: Vec<_> = applied.collect();
        if applied.is_empty() {
            return Ok(());
        }
        writeln!(out)?;
        table(out, &["buff", "swipe", "from", ">applied"], applied)?;
        writeln!(out)?;
        if self.late_buffs.is_empty() {
            return line(out, "Every buff is in time for every attack.");
        }
        let rows = self.late_buffs.iter().map(|late| {
            [
                late.buff.to_owned(),
                late.swipe.to_string(),
                label(late.unit, late.recast),
                late.attack.to_string(),
                late.frames_late.to_string(),
                format!("{}/{}", late.hits_missed, late.hits),
            ]
        });
        let headings = ["buff", "swipe", "too late for", ">attack", ">by frames", ">hits missed"];
        table(out, &headings, rows)
    }
}

fn label(unit: &str, is_recast: bool) -> String {
    if is_recast { format!("{unit} (recast)") } else { unit.to_owned() }
}

fn moment(frame: i32) -> String {
    format!("{frame} ({:.2}s)", seconds(frame))
}
