//! The chart of startup against range.

use std::ops::Range;

use askama::Template;

use super::fighter::FighterSection;
use crate::{Class, Length, Move, Untyped};

/// The plot's edges, in the drawing's own units.
const ACROSS: Range<f32> = 56.0..944.0;
const UP: Range<f32> = 456.0..12.0;

#[derive(Template)]
#[template(path = "chart.html")]
pub struct Chart<'a> {
    fighters: &'a [FighterSection<'a>],
    startup: Axis,
    range: Axis,
}

/// Logarithmic, so that one projectile or one slow move does not crowd the rest into a corner.
struct Axis {
    values: Range<f32>,
    edges: Range<f32>,
}

impl<'a> Chart<'a> {
    pub fn new(fighters: &'a [FighterSection<'a>]) -> Self {
        let moves = || fighters.iter().flat_map(plotted);
        Self {
            fighters,
            startup: Axis::new(moves().map(|mv| mv.startup() as f32), ACROSS),
            range: Axis::new(moves().map(|mv| mv.max_range().to_f32()), UP),
        }
    }

    fn classes(&self) -> impl Iterator<Item = Class> {
        let is_plotted = |class: &Class| self.fighters.iter().flat_map(plotted).any(|mv| mv.class() == *class);
        Class::ALL.iter().copied().filter(is_plotted)
    }

    fn points(&self, section: &FighterSection<'a>) -> impl Iterator<Item = (Move<'a, Untyped>, i32, i32)> {
        plotted(section).map(|mv| (mv, self.startup.at(mv.startup() as f32), self.range.at(mv.max_range().to_f32())))
    }

    fn startup_ticks(&self) -> impl Iterator<Item = (Length, i32)> {
        self.startup.ticks().filter(|(frames, _)| frames.to_raw() % Length::ONE.to_raw() == 0)
    }
}

fn plotted<'a>(section: &FighterSection<'a>) -> impl Iterator<Item = Move<'a, Untyped>> + use<'a> {
    section.fighter.moves().filter(|mv| mv.max_range() > Length::ZERO)
}

impl Axis {
    fn new(values: impl Iterator<Item = f32>, edges: Range<f32>) -> Self {
        let (least, most) = values.fold((f32::MAX, 0.0), |(least, most), it| (it.min(least), it.max(most)));
        Self { values: least / 1.12..most * 1.12, edges }
    }

    fn at(&self, value: f32) -> i32 {
        let share = (value / self.values.start).ln() / (self.values.end / self.values.start).ln();
        (self.edges.start + share * (self.edges.end - self.edges.start)).round() as i32
    }

    /// Round values, fewer of them the more the axis spans.
    fn ticks(&self) -> impl Iterator<Item = (Length, i32)> {
        let steps: &[i64] = match self.values.end / self.values.start {
            ..30.0 => &[10, 12, 15, 20, 25, 30, 40, 50, 60, 80],
            ..3000.0 => &[10, 20, 30, 50],
            _ => &[10],
        };
        let round = (0..=16).flat_map(move |power| steps.iter().map(move |step| step * 10_i64.pow(power)));
        let ticks = round.map(Length::from_raw).filter(|tick| self.values.contains(&tick.to_f32()));
        ticks.map(|tick| (tick, self.at(tick.to_f32())))
    }
}
