//! The part of a step in which stun and moves advance, and a player who may starts something new.

use super::player::{Action, JumpInProgress, State};
use super::{Event, Events, Facing, Input, Player};
use crate::{Contact, Fighter, Move, Stance};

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
        self.timers.tick();
        self.protection = self.protection.saturating_sub(1);
        if let State::Falling { left: ..=0, then_down, .. } = self.state {
            (self.state, self.juggle) = (State::Down(then_down), None);
        } else if let State::Blockstun(_) = self.state {
            self.is_crouching = input.direction.is_down();
        }
        if self.freeze > 0 {
            self.freeze -= 1;
            return;
        }
        if let Some(riposte) = self.riposte(fighter) {
            return self.start(side, riposte, events);
        }
        if !self.advance(side, fighter, events) {
            if let State::Blockstun(_) | State::Hitstun(_) | State::Down(_) = self.state {
                (self.protection, self.juggle) = (fighter.throw_protection() as u16, None);
            }
            self.state = if self.is_knocked_out() { State::KnockedOut } else { State::IDLE };
            self.turn(facing);
        }
        if let Some(next) = input.press.and_then(|id| fighter.get_by_id(id))
            && self.can_start(next)
        {
            self.start(side, next, events);
        } else if self.state == State::IDLE {
            self.follow_the_stick(side, fighter, input, events);
        }
    }

    /// The move that its armour starts on this frame.
    #[inline]
    fn riposte<'a, R>(&self, fighter: Fighter<'a, R>) -> Option<Move<'a, R>> {
        let State::Acting(Action { id, has_just_absorbed: true, .. }) = self.state else { return None };
        fighter.get_by_id(id)?.riposte().filter(|&riposte| self.can_pay_for(riposte))
    }

    /// Goes on to the next frame of whatever holds it. Returns whether something still does.
    #[inline]
    fn advance<R>(&mut self, side: usize, fighter: Fighter<'_, R>, events: &mut Events) -> bool {
        match &mut self.state {
            State::Free { .. } | State::KnockedOut => false,
            State::Acting(action) => {
                (action.frame, action.has_just_absorbed) = (action.frame.saturating_add(1), false);
                let length = |it: Move<'_, R>| if action.has_touched() { it.total() } else { it.whiff_total() };
                fighter.get_by_id(action.id).is_some_and(|current| action.frame <= length(current))
            }
            &mut State::TakingOff { left: ..=0, heading } => {
                self.take_off(side, heading, events);
                false
            }
            State::TakingOff { left, .. }
            | State::Blockstun(left)
            | State::Hitstun(left)
            | State::Falling { left, .. }
            | State::Down(left) => count_down(left),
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
            _ => self
                .action(next.fighter)
                .is_some_and(|(current, action)| current.can_cancel_at(next, action.frame, action.contact)),
        };
        is_allowed && self.can_pay_for(next)
    }

    #[inline]
    fn can_pay_for<R>(&self, next: Move<'_, R>) -> bool {
        next.meter_once_started(self.meter) >= 0
            && (next.needs().is_empty() || next.lacks(self.states()).is_empty())
            && !(next.projectile().is_some() && self.shots.is_full())
    }

    #[inline]
    fn start<R>(&mut self, side: usize, next: Move<'_, R>, events: &mut Events) {
        self.begin(next, 1);
        events.push(Event::Started { side, id: next.id() });
    }

    /// `frame` is its frame on the step that is being played, or was played last.
    #[inline]
    pub(super) fn begin<R>(&mut self, next: Move<'_, R>, frame: i32) {
        self.state = State::Acting(Action {
            id: next.id(),
            frame,
            contact: Contact::Whiff,
            spent: 0,
            entry: None,
            absorbed: 0,
            has_just_absorbed: false,
            minds_height: self.is_airborne() || !next.is_in(Stance::Airborne),
        });
        self.is_crouching = next.is_in(Stance::Crouching);
        self.meter = next.meter_once_started(self.meter);
        self.shots.disown();
        if next.mechanics().is_some() {
            self.timers.set(next.spends(), Some(0));
            next.grants().for_each(|(state, frames)| self.timers.grant(state, frames + 1 - frame));
        }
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
        self.jump = Some(JumpInProgress { frame: 0, heading });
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
