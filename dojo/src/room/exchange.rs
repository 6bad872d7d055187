//! The frame meter and the advantage, measured from play.

use std::collections::VecDeque;

use framedata::Phase;
use framedata::play::{Activity, Event, Events, Match, Player};

use crate::{Cast, Fighter};

/// How many frames the meter holds.
pub const LENGTH: usize = 90;
/// After so many frames in which both are free, the next move starts the meter afresh.
const PAUSE: usize = 20;

/// What kept a player from acting on one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Move(Phase),
    Blockstun,
    Hitstun,
    Down,
}

impl Mark {
    fn of(player: &Player, fighter: Fighter) -> Option<Self> {
        match player.activity() {
            Activity::Blockstun => Some(Self::Blockstun),
            Activity::Hitstun | Activity::Falling => Some(Self::Hitstun),
            Activity::Down | Activity::KnockedOut => Some(Self::Down),
            _ => player.phase(fighter).map(Self::Move),
        }
    }
}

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
    /// Takes in the frame that led to `game`. `could_act` is for that frame, whether or not they did act.
    pub fn record(&mut self, game: &Match, cast: Cast, events: Events, could_act: [bool; 2]) {
        let mut marks = [0, 1].map(|side| Mark::of(game.player(side), cast[side]));
        let is_busy = marks != [None; 2];
        if !is_busy {
            self.calm += 1;
        } else if self.calm >= PAUSE || self.marks.is_empty() {
            *self = Self::default();
        }
        if let Some(Contact { age, freed }) = &mut self.contact {
            *age = age.saturating_add(1);
            *freed = [0, 1].map(|side| freed[side].or(could_act[side].then_some(*age)));
        }
        for event in events {
            if let Event::Hit { .. } | Event::Blocked { .. } | Event::Absorbed { .. } = event {
                self.contact = Some(Contact { age: 0, freed: [None; 2] });
            }
            if let Event::Hit { attacker, .. } | Event::Blocked { attacker, .. } = event {
                // Stun starts on the frame after contact.
                marks[1 - attacker] = self.marks.back().and_then(|last| last[1 - attacker]).filter(|_| self.calm == 0);
            }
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
