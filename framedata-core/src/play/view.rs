//! What a renderer needs of a player. Boxes are in the world: `x` is the left edge, from the centre of the stage.

use super::motion::arc;
use super::player::State;
use super::{Direction, Facing, Player};
use crate::contact::Target;
use crate::{Fighter, Hit, Hitbox, Length, Move, MoveId, Phase, Rules};

/// A fall of this many frames, or more, is drawn half as high as the body.
const HIGHEST_FALL: i32 = 40;

/// What a player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activity {
    /// Free and still, standing or [crouching](Player::is_crouching).
    Idle,
    /// Free, and walking forward.
    Walking,
    /// Free, and walking back, with a guard or without.
    WalkingBack,
    /// Free and still, with its guard up.
    Guarding,
    /// In the startup of a jump.
    TakingOff,
    /// Free, in the air.
    Jumping,
    /// In its [`current`](Player::current) move.
    Acting,
    /// Stunned by a hit that it blocked.
    Blockstun,
    /// Stunned by a hit.
    Hitstun,
    /// Knocked down, and still open to hits.
    Falling,
    /// On the floor, where every hit misses.
    Down,
    /// On the floor for good.
    KnockedOut,
}

/// A projectile in flight. See [`Player::projectiles`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ProjectileView {
    /// Its move.
    pub id: MoveId,
    /// Its box in the world.
    pub hitbox: Hitbox,
    /// Which way it flies.
    pub facing: Facing,
    /// The frames that it has flown; 0 once it has touched, and stays on the defender for its other hits.
    pub age: i32,
}

impl Player {
    /// What it is doing.
    #[must_use]
    pub const fn activity(&self) -> Activity {
        match self.state {
            State::Free { .. } if self.is_airborne() => Activity::Jumping,
            State::Free { direction: Direction::Forward, .. } => Activity::Walking,
            State::Free { direction: Direction::Back, .. } => Activity::WalkingBack,
            State::Free { is_guarding: true, .. } => Activity::Guarding,
            State::Free { .. } => Activity::Idle,
            State::TakingOff { .. } => Activity::TakingOff,
            State::Acting(_) => Activity::Acting,
            State::Blockstun(_) => Activity::Blockstun,
            State::Hitstun(_) => Activity::Hitstun,
            State::Falling { .. } => Activity::Falling,
            State::Down(_) => Activity::Down,
            State::KnockedOut => Activity::KnockedOut,
        }
    }

    /// Whether nothing held it on the last frame, so that it could have started a move.
    #[must_use]
    pub const fn is_free(&self) -> bool {
        matches!(self.state, State::Free { .. })
    }

    /// The move of its `fighter` that it is in.
    #[must_use]
    pub fn current_move<'a, R>(&self, fighter: Fighter<'a, R>) -> Option<Move<'a, R>> {
        Some(self.action(fighter)?.0)
    }

    /// The phase of the move that it is in.
    #[must_use]
    pub fn phase<R>(&self, fighter: Fighter<'_, R>) -> Option<Phase> {
        let (current, action) = self.action(fighter)?;
        // On the frame that a late projectile lands, the move is past its `total` and not yet over.
        Some(current.phase_at(action.frame, action.has_touched()).unwrap_or(Phase::Recovery))
    }

    /// The animation of the move that it is in.
    #[must_use]
    pub fn clip<R: Rules>(&self, fighter: Fighter<'_, R>) -> Option<R::Clip> {
        Some(self.current_move(fighter)?.clip())
    }

    /// Where it can be hit: its body, and then the limbs that its move has out. There are none while it is down, or
    /// invulnerable to everything. The body's box has no height if the body has none.
    pub fn hurtboxes<R>(&self, fighter: Fighter<'_, R>) -> impl Iterator<Item = Hitbox> + Clone {
        let is_shielded =
            self.action(fighter).is_some_and(|(current, action)| current.is_invulnerable_at(action.frame));
        let can_be_hit = !self.is_down() && !is_shielded;
        [self.body_box(fighter)].into_iter().chain(self.limbs(fighter)).filter(move |_| can_be_hit)
    }

    #[inline]
    pub(super) fn limbs<R>(&self, fighter: Fighter<'_, R>) -> impl Iterator<Item = Hitbox> + Clone {
        self.action(fighter).into_iter().flat_map(|(current, action)| {
            let out = current.hurtboxes().filter(move |limb| limb.is_out_on(action.frame));
            out.map(|limb| self.facing.place(limb.area, self.position))
        })
    }

    /// Whether its move's armour is up, with a hit left to absorb.
    #[must_use]
    pub fn has_armor<R>(&self, fighter: Fighter<'_, R>) -> bool {
        self.action(fighter)
            .is_some_and(|(current, action)| current.is_armored_at(action.frame, action.absorbed.into()))
    }

    /// How far above its [`position`](Self::position) to draw it while it falls from a launch. No box is moved by this.
    #[must_use]
    pub fn arc<R>(&self, fighter: Fighter<'_, R>) -> Length {
        let State::Falling { left, frames: frames @ 1.., .. } = self.state else { return Length::ZERO };
        let size = fighter.body().height.unwrap_or(fighter.hurt_half() * 4);
        arc(size * frames.min(HIGHEST_FALL) / HIGHEST_FALL / 2, frames - left, frames)
    }

    /// What keeps the other player out. It is as tall as the hurtbox.
    #[must_use]
    pub fn push_box<R>(&self, fighter: Fighter<'_, R>) -> Hitbox {
        Hitbox { x: self.position.x - fighter.push_width(), w: fighter.push_width() * 2, ..self.body_box(fighter) }
    }

    /// The box of the hit that its move has out, whether or not that has landed. A projectile's is not here.
    #[must_use]
    pub fn hitbox<R>(&self, fighter: Fighter<'_, R>) -> Option<Hitbox> {
        let (current, action) = self.action(fighter)?;
        Some(self.melee_hit(current, action.frame)?.1)
    }

    /// Its projectiles in flight, oldest first.
    pub fn projectiles<R>(&self, fighter: Fighter<'_, R>) -> impl Iterator<Item = ProjectileView> + Clone {
        self.shots.iter().filter_map(move |shot| {
            let (.., hitbox) = shot.sweep(fighter, 0)?;
            Some(ProjectileView {
                id: shot.id,
                hitbox,
                facing: shot.facing,
                age: if shot.is_clinging { 0 } else { shot.age.into() },
            })
        })
    }

    /// The hit that `attack` has out on `frame`, unless it is a projectile, with its box in the world.
    #[inline]
    pub(super) fn melee_hit<'a, R>(&self, attack: Move<'a, R>, frame: i32) -> Option<(Hit<'a, R>, Hitbox)> {
        let hit = attack.hit_at(frame).filter(|_| attack.projectile().is_none())?;
        Some((hit, self.facing.place(hit.hitbox(), self.position)))
    }

    #[inline]
    pub(super) fn target<R>(&self, fighter: Fighter<'_, R>) -> Target {
        fighter.body().target().crouching_if(self.is_crouching)
    }

    #[inline]
    pub(super) fn body_box<R>(&self, fighter: Fighter<'_, R>) -> Hitbox {
        self.target(fighter).body_box(self.position.x, self.position.y)
    }

    #[inline]
    pub(super) fn is_down(&self) -> bool {
        matches!(self.state, State::Down(_) | State::KnockedOut)
    }
}
