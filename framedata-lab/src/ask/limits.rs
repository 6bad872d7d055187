//! The options that bound a search, and what an answer says of them.

use clap::value_parser;
use serde::Serialize;

use super::Fighter;
use crate::Error;
use framedata_core::RouteLimits;

#[derive(Debug, clap::Args)]
pub struct Counter {
    /// Frames to add to the first move's hitstun, beside any that it has as a counter
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(..=9_999))]
    pub counter: u16,
}

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Limits {
    /// The most attacks in a route
    #[arg(long, value_name = "N", default_value_t = RouteLimits::default().max_moves as u8)]
    #[arg(value_parser = value_parser!(u8).range(1..=RouteLimits::LONGEST as i64))]
    length: u8,
    #[command(flatten)]
    means: Means,
    #[command(flatten)]
    counter: Counter,
}

impl Limits {
    /// The limits, and the meter that `fighter` starts with.
    pub fn of(&self, fighter: Fighter) -> Result<(RouteLimits, Option<i32>), Error> {
        let (limits, meter) = self.means.of(fighter)?;
        Ok((RouteLimits { max_moves: self.length.into(), counter: self.counter.counter, ..limits }, meter))
    }
}

/// The limits that hold for an infinite too.
#[derive(Debug, clap::Args)]
pub struct Means {
    /// The meter to start with [default: a full one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    meter: Option<i32>,
    /// Leave out links with a window under this many frames
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(i32).range(1..=9_999))]
    min_window: i32,
    /// Leave out whatever needs a walk
    #[arg(long)]
    no_walk: bool,
}

impl Means {
    /// As [`Limits::of`].
    pub fn of(&self, fighter: Fighter) -> Result<(RouteLimits, Option<i32>), Error> {
        let (Self { meter, min_window, no_walk }, full) = (self, fighter.full_meter());
        match *meter {
            Some(meter) if !(0..=full).contains(&meter) => {
                Err(Error::input(format!("`--meter` is {meter}, but meter runs from 0 to {full}")))
            }
            _ => Ok((RouteLimits { min_window: *min_window, may_walk: !no_walk, ..RouteLimits::default() }, *meter)),
        }
    }
}

/// What an answer says of the limits that narrow it.
#[derive(Clone, Copy, Serialize)]
pub struct Narrowed {
    min_window: i32,
    no_walk: bool,
}

impl Narrowed {
    pub fn by(limits: RouteLimits) -> Self {
        Self { min_window: limits.min_window, no_walk: !limits.may_walk }
    }

    /// To end a heading or a verdict with.
    pub fn in_words(self) -> String {
        let window = (self.min_window > 1).then(|| format!(", with no link tighter than {} frames", self.min_window));
        format!("{}{}", if self.no_walk { ", without walking" } else { "" }, window.unwrap_or_default())
    }
}
