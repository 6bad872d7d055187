//! The part of a step in which stun and moves advance, and a player who may starts something new.

use super::player::{Action, Leap, State};
use super::{Event, Events, Facing, Input, Player};
use crate::{Fighter, Move, Stance};

impl Player {
    /// `facing` is the way to the other player.
    #[inline]
    pub(super) fn act<R>(
        &mut self,
        side: usize,
        fighter: Fighter<'_, R>,
        input: Input,
        facing: Facing,
        events: &mut Events,
    ) {
        if !self.advance(side, fighter, input, events) {
            self.state = if self.is_knocked_out() { State::KnockedOut } else { State::IDLE };
            self.turn(facing);
        }
        if let Some(next) = input.press.and_then(|id| fighter.get_by_id(id))
            && self.can_start(next)
        {
            self.begin(next, 1);
            events.push(Event::Started { side, id: next.id() });
        } else if self.state == State::IDLE {
            self.follow_the_stick(side, fighter, input, events);
        }
    }

    /// Goes on to the next frame of whatever holds it. Returns whether something still does.
    #[inline]
    fn advance<R>(&mut self, side: usize, fighter: Fighter<'_, R>, input: Input, events: &mut Events) -> bool {
        if let State::Falling { left: ..=0, then_down } = self.state {
            self.state = State::Down(then_down);
        }
        match &mut self.state {
            State::Free { .. } | State::KnockedOut => false,
            State::Acting(action) => {
                action.frame = action.frame.saturating_add(1);
                let length = |it: Move<'_, R>| if action.landed.is_some() { it.total() } else { it.whiff_total() };
                fighter.get_by_id(action.id).is_some_and(|current| action.frame <= length(current))
            }
            &mut State::TakingOff { left: ..=0, heading } => {
                self.take_off(side, heading, events);
                false
            }
            State::Blockstun(left) => {
                self.is_crouching = input.direction.is_down();
                count_down(left)
            }
            State::TakingOff { left, .. } | State::Hitstun(left) | State::Falling { left, .. } | State::Down(left) => {
                count_down(left)
            }
        }
    }

    /// A free player on the ground faces the other.
    #[inline]
    pub(super) fn turn(&mut self, facing: Facing) {
        if matches!(self.state, State::Free { .. }) && !self.is_airborne() {
            self.facing = facing;
        }
    }

    #[inline]
    fn can_start<R>(&self, next: Move<'_, R>) -> bool {
        let is_allowed = match self.state {
            State::Free { .. } if next.follow_up() => false,
            State::Free { .. } if next.is_in(Stance::Airborne) => {
                self.is_airborne() || next.fighter.body().jump.is_none()
            }
            State::Free { .. } => !self.is_airborne(),
            _ => self.action(next.fighter).is_some_and(|(current, Action { frame, landed, .. })| {
                let frames = current.cancel_frames();
                (frames.first..=frames.last).contains(&frame)
                    && (landed.is_some() || current.cancels_untouched())
                    && current.can_cancel_into(next)
            }),
        };
        is_allowed && next.meter_once_started(self.meter) >= 0 && !(next.projectile().is_some() && self.shots.is_full())
    }

    #[inline]
    pub(super) fn begin<R>(&mut self, next: Move<'_, R>, frame: i32) {
        let minds_height = self.is_airborne() || !next.is_in(Stance::Airborne);
        self.state = State::Acting(Action { id: next.id(), frame, landed: None, place: None, minds_height });
        self.is_crouching = next.is_in(Stance::Crouching);
        self.meter = next.meter_once_started(self.meter);
        self.shots.disown();
    }

    #[inline]
    fn follow_the_stick<R>(&mut self, side: usize, fighter: Fighter<'_, R>, input: Input, events: &mut Events) {
        let Input { direction, guard, .. } = input;
        self.is_crouching = direction.is_down() && !self.is_airborne();
        if self.is_airborne() {
            return;
        }
        match fighter.body().jump {
            Some(jump) if direction.is_up() => {
                let heading = match direction.lean() {
                    0 => None,
                    lean => Some(if lean > 0 { self.facing } else { self.facing.reversed() }),
                };
                match jump.startup {
                    0 => self.take_off(side, heading, events),
                    startup => self.state = State::TakingOff { left: startup - 1, heading },
                }
            }
            _ => self.state = State::Free { direction, is_guarding: guard },
        }
    }

    #[inline]
    fn take_off(&mut self, side: usize, heading: Option<Facing>, events: &mut Events) {
        self.leap = Some(Leap { frame: 0, heading });
        events.push(Event::Jumped { side });
    }
}

/// Spends a frame, if one is left.
#[inline]
fn count_down(left: &mut i32) -> bool {
    let has_one = *left > 0;
    *left -= i32::from(has_one);
    has_one
}
