//! The parts of a step that move the players: by their own doing, and by pushback.

use super::player::{JumpInProgress, State};
use super::{Direction, Event, Events, Facing, Match, Player};
use crate::{Fighter, Jump, Length};

/// Where a stage without walls ends: far beyond any range, and far short of where a length would overflow.
const END_OF_THE_WORLD: Length = Length::from_raw(i64::MAX / 4);

/// Where the two bodies can stand.
pub(super) struct Floor {
    /// For each side, how far its origin can be from the centre.
    pub limits: [Length; 2],
    point_blank: Length,
}

/// The pushback that one side takes on a frame, along `x`.
#[derive(Clone, Copy, Default)]
pub(super) struct Push {
    pub melee: Length,
    pub projectile: Length,
}

impl Floor {
    #[inline]
    fn within_walls(&self, side: usize, x: Length) -> Length {
        x.min(self.limits[side]).max(-self.limits[side])
    }
}

impl Match {
    #[inline]
    pub(super) fn floor<R>(&self, cast: [Fighter<'_, R>; 2]) -> Floor {
        let stage = |fighter: Fighter<'_, R>| fighter.stage().filter(|_| self.has_walls).unwrap_or(END_OF_THE_WORLD);
        let wall = stage(cast[0]).min(stage(cast[1]));
        Floor {
            limits: [wall - cast[0].push_width(), wall - cast[1].push_width()],
            point_blank: cast[0].body().point_blank(cast[1].body()),
        }
    }

    #[inline]
    pub(super) fn facing_the_other(&self, side: usize) -> Facing {
        if self.is_in_order == (side == 0) { Facing::Right } else { Facing::Left }
    }

    /// Walks, jumps and advances; and then projectiles fly, and new ones appear.
    #[inline]
    pub(super) fn travel<R>(
        &mut self,
        cast: [Fighter<'_, R>; 2],
        floor: &Floor,
        are_frozen: [bool; 2],
        events: &mut Events,
    ) {
        let are_grounded = self.are_grounded();
        let mut shifts = [Length::ZERO; 2];
        for side in (0..2).filter(|&side| !are_frozen[side]) {
            shifts[side] = self.players[side].shift(side, cast[side], events);
        }
        self.displace(floor, shifts, are_grounded);
        for (side, fighter) in cast.into_iter().enumerate() {
            let facing = self.facing_the_other(side);
            self.players[side].turn(facing);
            self.players[side].shots.fly();
            if !are_frozen[side] {
                self.players[side].fire(side, fighter, events);
            }
        }
    }

    /// What a wall stops of a melee hit's pushback moves the attacker back.
    #[inline]
    pub(super) fn push(&mut self, floor: &Floor, pushes: [Push; 2]) {
        let mut shifts = [Length::ZERO; 2];
        for (side, Push { melee, projectile }) in pushes.into_iter().enumerate() {
            let from = floor.within_walls(side, self.players[side].position.x + projectile);
            let to = floor.within_walls(side, from + melee);
            shifts[side] += to - self.players[side].position.x;
            shifts[1 - side] -= from + melee - to;
        }
        self.displace(floor, shifts, self.are_grounded());
    }

    #[inline]
    fn are_grounded(&self) -> bool {
        !self.players[0].is_airborne() && !self.players[1].is_airborne()
    }

    /// Shifts the players as far as the walls let them and, if they `collide`, as each other's push boxes do.
    #[inline]
    pub(super) fn displace(&mut self, floor: &Floor, shifts: [Length; 2], collide: bool) {
        let from = [0, 1].map(|side| floor.within_walls(side, self.players[side].position.x));
        let mut to = [0, 1].map(|side| floor.within_walls(side, from[side] + shifts[side]));
        let places = if collide && from[0] != from[1] { from } else { to };
        if places[0] != places[1] {
            self.is_in_order = places[0] < places[1];
        }
        let (left, right) = if self.is_in_order { (0, 1) } else { (1, 0) };
        let overlap = floor.point_blank - (to[right] - to[left]);
        if overlap > Length::ZERO && self.are_grounded() {
            let closing = [to[left] - from[left], from[right] - to[right]].map(|it| it.max(Length::ZERO));
            let was_apart = collide && from[right] - from[left] >= floor.point_blank;
            let weights = if was_apart { closing } else { [Length::ONE; 2] };
            let yielded = left_share(overlap, weights, from[left].abs() > from[right].abs());
            // What a wall keeps one from giving, the other gives.
            to[right] = floor.within_walls(right, floor.within_walls(left, to[left] - yielded) + floor.point_blank);
            to[left] = floor.within_walls(left, to[right] - floor.point_blank);
        }
        (self.players[0].position.x, self.players[1].position.x) = (to[0], to[1]);
    }
}

/// The left player's part of `whole`, in proportion to two weights that are not both 0.
///
/// The outer player takes what does not divide, so that neither side is favoured.
#[inline]
fn left_share(whole: Length, [left, right]: [Length; 2], is_left_outer: bool) -> Length {
    let share = |weight: Length| {
        let part =
            i128::from(whole.to_raw()) * i128::from(weight.to_raw()) / i128::from((left + right).to_raw().max(1));
        Length::from_raw(part as i64)
    };
    match (left, right) {
        (Length::ZERO, _) => Length::ZERO,
        (_, Length::ZERO) => whole,
        _ if is_left_outer => whole - share(right),
        _ => share(left),
    }
}

impl Player {
    /// Takes its jump a frame on. Returns how far it tries to go along `x`.
    #[inline]
    fn shift<R>(&mut self, side: usize, fighter: Fighter<'_, R>, events: &mut Events) -> Length {
        let forward = match self.state {
            State::Free { direction: Direction::Forward, .. } => fighter.body().walk,
            State::Free { direction: Direction::Back, .. } => -fighter.body().back_walk,
            State::Acting(action) => fighter.get_by_id(action.id).map_or(Length::ZERO, |it| {
                it.advanced_by(action.frame) - it.advanced_by(action.frame.saturating_sub(1))
            }),
            _ => Length::ZERO,
        };
        let Some(JumpInProgress { frame, heading }) = self.jump else { return self.facing.along(forward) };

        let frame = frame.max(0).saturating_add(1);
        let jump = fighter.body().jump.filter(|jump| frame <= jump.frames);
        self.position.y = jump.map_or(Length::ZERO, |jump| arc(jump.height, frame, jump.frames));
        self.jump = jump.filter(|jump| frame < jump.frames).map(|_| JumpInProgress { frame, heading });
        if self.jump.is_none() {
            events.push(Event::Landed { side });
        }
        let carried =
            jump.zip(heading).map(|(jump, heading)| heading.along(jump.carried_by(frame) - jump.carried_by(frame - 1)));
        self.facing.along(forward) + carried.unwrap_or_default()
    }
}

/// The height on `frame` of a parabola that is back at 0 on the last of its `frames`.
#[inline]
pub(crate) fn arc(peak: Length, frame: i32, frames: i32) -> Length {
    // Dividing twice keeps it inside a length.
    peak * frame / frames * (4 * (frames - frame)) / frames
}

impl Jump {
    /// How far it has carried after `frame`.
    #[inline]
    pub(crate) fn carried_by(self, frame: i32) -> Length {
        self.distance * frame / self.frames
    }
}
