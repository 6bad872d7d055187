//! The questions about squads.

mod chart;
mod optimize;
mod timeline;

use std::io::Write;
use std::process::ExitCode;

use serde::Serialize;

use super::{Error, Lab, names};
use framedata_core::squad::{Squad, Swipe, Unit};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// When each hit, buff and heal of a squad lands, and which hits spark
    Timeline(timeline::Arguments),
    /// The swipe orders and positions in which a squad sparks most
    #[command(alias = "optimise")]
    Optimize(optimize::Arguments),
}

pub(super) fn run(command: Command, lab: &Lab, out: &mut dyn Write) -> Result<ExitCode, Error> {
    match command {
        Command::Timeline(arguments) => timeline::run(&arguments, lab, out),
        Command::Optimize(arguments) => optimize::run(&arguments, lab, out),
    }?;
    Ok(ExitCode::SUCCESS)
}

fn find_squad<'a>(lab: &Lab<'a>, written: &str) -> Result<Squad<'a>, Error> {
    if lab.squads.is_empty() {
        return Err(Error::input("this lab has no squads; add them with `Lab::squads`"));
    }
    names::find("squad", written, lab.squads.iter().map(|&squad| (squad, [squad.name()])))
}

/// A squad as it is placed, and its scores.
#[derive(Serialize)]
struct Placement<'a> {
    sparked_hits: u32,
    landed_hits: u32,
    mean_share: f64,
    members: Vec<Member<'a>>,
}

#[derive(Serialize)]
struct Member<'a> {
    /// From 1, as players count.
    swipe: usize,
    unit: Option<&'a str>,
    position: &'static str,
    recast: bool,
    wait: i32,
    sparked_hits: u32,
    landed_hits: u32,
}

impl<'a> Placement<'a> {
    fn new(squad: Squad<'a>) -> Self {
        let member = |(index, swipe): (usize, &Swipe<'a>)| Member {
            swipe: index + 1,
            unit: swipe.unit.map(Unit::name),
            position: swipe.position.key(),
            recast: swipe.recast,
            wait: swipe.wait,
            sparked_hits: squad.sparked_hits_of(index),
            landed_hits: squad.landed_hits_of(index),
        };
        Self {
            sparked_hits: squad.sparked_hits(),
            landed_hits: squad.landed_hits(),
            mean_share: squad.mean_share(),
            members: squad.swipes().iter().enumerate().map(member).collect(),
        }
    }

    fn summary(&self) -> String {
        let Self { sparked_hits, landed_hits, mean_share, .. } = self;
        format!("{sparked_hits} of {landed_hits} hits spark, mean share {:.1}%", mean_share * 100.0)
    }
}

impl Member<'_> {
    fn name(&self) -> &str {
        self.unit.unwrap_or("(anyone)")
    }
}

fn sparks_cell(sparked: u32, landed: u32) -> String {
    if landed == 0 { "-".to_owned() } else { format!("{sparked}/{landed}") }
}
