//! `audit`: one look at the whole cast, and a gate for CI.

mod text;

use std::io::Write;
use std::process::ExitCode;

use clap::value_parser;
use framedata_core::RouteLimits;
use serde::Serialize;

use super::limits::Narrowed;
use crate::audited::{self, Findings, KnownCast};
use crate::output::Output;
use crate::{Error, Lab};

#[derive(Debug, clap::Args)]
#[command(after_help = "It exits with 1 on a found or unsettled infinite, on a route past --max-damage, or if \
    placeholders leave that unknown.\n\nExamples:\n  audit\n  audit --max-damage 45%\n  audit --no-walk --min-window 2 --format json")]
pub struct Arguments {
    /// Fail on a route that takes more of a defender's health than this: 45%, 45, 0.45 or 9/20
    #[arg(long, value_name = "SHARE", value_parser = share, allow_hyphen_values = true)]
    max_damage: Option<f64>,
    /// The most attacks in a route; an infinite is not held to it
    #[arg(long, value_name = "N", default_value_t = RouteLimits::default().max_moves as u8)]
    #[arg(value_parser = value_parser!(u8).range(1..=RouteLimits::LONGEST as i64))]
    length: u8,
    /// Leave out links with a window under this many frames
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(i32).range(1..=9_999))]
    min_window: i32,
    /// Leave out routes and infinites that walk
    #[arg(long)]
    no_walk: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Report<'a> {
    passes: bool,
    max_damage: Option<f64>,
    max_moves: usize,
    #[serde(flatten)]
    narrowed: Narrowed,
    fighters: Vec<Findings<'a>>,
}

pub fn run(arguments: &Arguments, lab: &Lab<'_>, out: &mut dyn Write) -> Result<ExitCode, Error> {
    let Arguments { max_damage, length, min_window, no_walk, output } = *arguments;
    if lab.fighters.is_empty() {
        return Err(Error::input("there is no fighter to audit"));
    }
    if let Some(fighter) = lab.fighters.iter().find(|it| max_damage.is_some() && it.body().health.is_none()) {
        return Err(Error::input(format!(
            "`--max-damage` is a share of health, but {} has none: write `body {{ health: 1000 }}` there, or in the rules",
            fighter.name()
        )));
    }
    let (max_moves, may_walk) = (length.into(), !no_walk);
    let (cast, limits) = (KnownCast::new(&lab.fighters), RouteLimits { max_moves, min_window, may_walk, counter: 0 });
    let asked: Vec<_> = (0..lab.fighters.len()).map(|at| (&cast, at)).collect();
    let fighters = audited::audit(&asked, limits, max_damage);
    let passes = fighters.iter().all(|it| it.passes);
    let report = Report { passes, max_damage, max_moves, narrowed: Narrowed::by(limits), fighters };
    let written = output.write_with(&report, cast.caveats(), out);
    // The verdict stands even if the reader has gone, as `head` does.
    if passes { Ok(written.map(|()| ExitCode::SUCCESS)?) } else { Ok(ExitCode::FAILURE) }
}

/// A percent, or a fraction. Each is rounded once, as a route's share is, so that 450 of 1000 is not past 45%.
fn share(written: &str) -> Result<f64, &'static str> {
    let number = |text: &str, exponent: i32| {
        let is_plain = text.trim().chars().all(|it| it.is_ascii_digit() || it == '.');
        format!("{}e{exponent}", text.trim()).parse::<f64>().ok().filter(|_| is_plain)
    };
    let share = match (written.trim().strip_suffix('%'), written.split_once('/'), number(written, 0)) {
        (Some(percent), ..) => number(percent, -2),
        (_, Some((part, whole)), _) => number(part, 0).zip(number(whole, 0)).map(|(part, whole)| part / whole),
        (.., Some(..1.0)) => number(written, 0),
        (.., Some(..2.0)) => return Err("that could be a percent or a fraction: write it with a `%`, as in 100%"),
        _ => number(written, -2),
    };
    share.filter(|share| share.is_finite() && *share > 0.0).ok_or("write a share of health above 0, such as 45%")
}
