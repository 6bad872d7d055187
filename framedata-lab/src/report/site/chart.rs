//! The chart of startup against range. Places are in percent, so that it fits any screen with its text at full size.

use std::ops::Range;

use askama::Template;

use super::fighter::FighterSection;
use crate::report::text::counted;
use framedata_core::known::Unknown;
use framedata_core::{Class, Fact, Length, Move, Untyped};

/// The least room between two labels, in percent of each axis.
const ROOM_ACROSS: f32 = 11.0;
const ROOM_UP: f32 = 6.0;

#[derive(Template)]
#[template(path = "chart.html")]
pub struct Chart<'a> {
    fighters: &'a [FighterSection<'a>],
    startup: Axis,
    range: Axis,
}

/// Logarithmic, so that one projectile or one slow move does not crowd the rest into a corner.
struct Axis(Range<f32>);

impl<'a> Chart<'a> {
    pub fn new(fighters: &'a [FighterSection<'a>]) -> Self {
        let moves = || fighters.iter().flat_map(plotted);
        Self {
            fighters,
            startup: Axis::new(moves().map(|mv| mv.startup() as f32)),
            range: Axis::new(moves().map(|mv| mv.max_range().to_f32())),
        }
    }

    fn is_empty(&self) -> bool {
        self.fighters.iter().flat_map(plotted).next().is_none()
    }

    fn caveat(&self) -> Option<String> {
        let mut unknowns = self.fighters.iter().flat_map(|section| section.fighter.moves()).filter_map(unknown);
        let first = unknowns.next()?;
        Some(format!("The chart leaves out {} for placeholders: {first}.", counted(1 + unknowns.count(), "attack")))
    }

    fn classes(&self) -> impl Iterator<Item = Class> {
        let is_plotted = |class: &Class| self.fighters.iter().flat_map(plotted).any(|mv| mv.class() == *class);
        Class::ALL.iter().copied().filter(is_plotted)
    }

    /// From the top left.
    fn points(&self, section: &FighterSection<'a>) -> impl Iterator<Item = (Move<'a, Untyped>, f32, f32)> {
        plotted(section)
            .map(|mv| (mv, self.startup.at(mv.startup() as f32), 100.0 - self.range.at(mv.max_range().to_f32())))
    }

    fn startup_ticks(&self) -> Vec<(Length, f32)> {
        self.startup.ticks(Length::ONE, ROOM_ACROSS)
    }

    fn range_ticks(&self) -> Vec<(Length, f32)> {
        self.range.ticks(Length::from_raw(1), ROOM_UP).into_iter().map(|(tick, at)| (tick, 100.0 - at)).collect()
    }

    /// In digits.
    fn widest_range_label(&self) -> usize {
        self.range_ticks().iter().map(|(tick, _)| tick.to_string().len()).max().unwrap_or(0)
    }
}

fn plotted<'a>(section: &FighterSection<'a>) -> impl Iterator<Item = Move<'a, Untyped>> + use<'a> {
    section.fighter.moves().filter(|&mv| unknown(mv).is_none() && mv.max_range() > Length::ZERO)
}

/// What keeps an attack off the chart.
fn unknown(mv: Move<'_, Untyped>) -> Option<Unknown<'_>> {
    mv.unknown_of(&[Fact::MaxRange, Fact::Startup, Fact::Class]).filter(|_| mv.is_attack())
}

impl Axis {
    fn new(values: impl Iterator<Item = f32>) -> Self {
        let (least, most) = values.fold((f32::MAX, 0.0), |(least, most), it| (it.min(least), it.max(most)));
        Self(least / 1.12..most * 1.12)
    }

    fn at(&self, value: f32) -> f32 {
        100.0 * (value / self.0.start).ln() / (self.0.end / self.0.start).ln()
    }

    /// Multiples of `unit` with `room` between them, the roundest ones first.
    fn ticks(&self, unit: Length, room: f32) -> Vec<(Length, f32)> {
        let digits = [10, 20, 50, 30, 15, 40, 70, 12, 25, 60, 80];
        let round = digits.into_iter().flat_map(|it| (0..=16).map(move |power| it * 10_i64.pow(power)));
        let mut ticks: Vec<(Length, f32)> = Vec::new();
        for tick in round.filter(|raw| raw % unit.to_raw() == 0).map(Length::from_raw) {
            let at = self.at(tick.to_f32());
            if self.0.contains(&tick.to_f32()) && ticks.iter().all(|(_, other)| (at - other).abs() >= room) {
                ticks.push((tick, at));
            }
        }
        ticks
    }
}
