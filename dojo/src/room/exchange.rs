//! The frame meter and the advantage, measured from play.

use std::collections::VecDeque;

use framedata::play::{Event, Events, Mark};

/// How many frames the meter holds.
pub const LENGTH: usize = 90;
/// After so many frames in which both are free, the next move starts the meter afresh.
const PAUSE: usize = 20;

/// The latest stretch of play in which somebody was busy. Hitstop is not counted, as in frame data.
#[derive(Clone, Default)]
pub struct Exchange {
    pub marks: VecDeque<[Option<Mark>; 2]>,
    /// The frames since either was busy.
    calm: usize,
    contact: Option<Contact>,
}

/// The latest hit or block.
#[derive(Clone, Copy)]
struct Contact {
    age: i32,
    /// For each side, its age when that side could first act again.
    freed: [Option<i32>; 2],
}

impl Exchange {
    /// Takes in one frame. `could_act` is for that frame, whether or not they did act.
    pub fn record(&mut self, marks: [Option<Mark>; 2], events: Events, could_act: [bool; 2]) {
        let has_contact =
            events.iter().any(|it| matches!(it, Event::Hit { .. } | Event::Blocked { .. } | Event::Absorbed { .. }));
        let is_busy = has_contact || marks != [None; 2];
        if !is_busy {
            self.calm += 1;
        } else if self.calm >= PAUSE || self.marks.is_empty() {
            *self = Self::default();
        }
        if let Some(Contact { age, freed }) = &mut self.contact {
            *age = age.saturating_add(1);
            *freed = [0, 1].map(|side| freed[side].or(could_act[side].then_some(*age)));
        }
        if has_contact {
            self.contact = Some(Contact { age: 0, freed: [None; 2] });
        }
        if is_busy {
            self.marks.extend([[None; 2]].repeat(std::mem::take(&mut self.calm)).into_iter().chain([marks]));
            self.marks.drain(..self.marks.len().saturating_sub(LENGTH));
        }
    }

    /// How many frames before the other `side` could act after the latest contact, once both could.
    pub fn advantage(&self, side: usize) -> Option<i32> {
        let freed = self.contact?.freed;
        Some(freed[1 - side]? - freed[side]?)
    }
}
