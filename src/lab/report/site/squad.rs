//! A squad's timeline, with its sparks.

use askama::Template;

use super::{Section, ids};
use crate::lab::report::text::counted;
use crate::squad::{Cast, Squad, TimedAttack, TimedHit, Timeline};

/// The plot's left edge and least width, and the height of a cast's lane, in the drawing's own units.
const LEFT: i32 = 170;
const WIDTH: i32 = 780;
const LANE: i32 = 46;

#[derive(Template)]
#[template(path = "squad.html")]
struct SquadSection<'a> {
    id: &'a str,
    squad: Squad<'a>,
    timeline: Timeline<'a>,
    first_frame: i32,
    frames: i32,
}

pub fn sections<'a>(squads: &[Squad<'a>]) -> askama::Result<Vec<Section<'a>>> {
    let section = |(&squad, id): (&Squad<'a>, String)| {
        let (id, timeline) = (format!("squad:{id}"), squad.timeline());
        let (first_frame, last_frame) = timeline.frames().into_inner();
        let frames = (last_frame - first_frame).max(1);
        let html = SquadSection { id: &id, squad, timeline, first_frame, frames }.render()?;
        Ok(Section { id, name: squad.name(), html })
    };
    squads.iter().zip(ids(squads.iter().map(Squad::name))).map(section).collect()
}

impl<'a> SquadSection<'a> {
    fn x(&self, frame: i32) -> i32 {
        LEFT + (frame - self.first_frame) * WIDTH / self.frames
    }

    /// Each cast, with the middle of its lane.
    fn lanes(&self) -> impl Iterator<Item = (Cast<'a>, i32)> {
        self.timeline.casts().zip((LANE / 2..).step_by(LANE as usize))
    }

    fn height(&self) -> i32 {
        self.timeline.casts().count() as i32 * LANE
    }

    /// Each labelled frame, with its place.
    fn ticks(&self) -> impl Iterator<Item = (i32, i32)> {
        let step = (self.frames / 150 + 1) * 10;
        self.timeline.frames().filter(move |frame| frame % step == 0).map(|frame| (frame, self.x(frame)))
    }

    fn heals(&self, cast: &Cast<'a>) -> impl Iterator<Item = (i32, i32)> {
        cast.heal_frames().map(|frame| (frame, self.x(frame)))
    }

    fn hits(cast: &Cast<'a>) -> impl Iterator<Item = TimedHit> + use<'a> {
        cast.attacks().flat_map(TimedAttack::hits)
    }
}
