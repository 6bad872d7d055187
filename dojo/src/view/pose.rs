//! A pose for whatever a player is doing, made up from its body and its move's boxes. There is no art.

use egui::emath::Rot2;
use egui::{Vec2, lerp, vec2};
use framedata::play::{Activity, Player};
use framedata::{Hitbox, Phase};

use crate::{Fighter, Move};

/// Places in heights of the fighter, forward and up from its feet. Of two limbs, the first is the leading one.
#[derive(Clone, Copy)]
pub struct Pose {
    pub hip: Vec2,
    pub neck: Vec2,
    pub hands: [Vec2; 2],
    pub feet: [Vec2; 2],
}

const TORSO: f32 = 0.31;
/// From the neck to the top of the head.
const HEAD: f32 = 0.21;

impl Pose {
    pub fn of(player: &Player, fighter: Fighter, stature: f32) -> Self {
        let crouch = fighter.body().crouch_height.map_or(0.7, |height| height.to_f32() / stature);
        let mut pose = Self::ready(if player.is_crouching() { crouch } else { 1.0 });
        if player.is_airborne() {
            pose.feet = [vec2(0.13, 0.16), vec2(-0.12, 0.04)];
        }
        match player.activity() {
            Activity::Walking => pose.striding(player, stature),
            Activity::WalkingBack => pose.striding(player, stature).guarding(),
            Activity::Guarding => pose.guarding(),
            Activity::Blockstun => pose.leaning(-0.22).guarding(),
            Activity::TakingOff => Self::ready(0.88),
            Activity::Hitstun => pose.reeling(),
            Activity::Falling => Self::ready(1.0).reeling().tipped(0.6, vec2(0.12, 0.48)),
            Activity::Down | Activity::KnockedOut => Self::LYING,
            _ => match player.current_move(fighter).zip(player.current()).zip(player.phase(fighter)) {
                Some(((current, (_, frame)), phase)) => pose.acting(current, frame, phase, stature),
                None => pose,
            },
        }
    }

    const LYING: Self = Self {
        hip: vec2(0.15, 0.07),
        neck: vec2(0.15 - TORSO, 0.08),
        hands: [vec2(0.17, 0.14), vec2(0.2, 0.04)],
        feet: [vec2(0.5, 0.035), vec2(0.62, 0.035)],
    };

    /// On guard, with the top of its head at `height`.
    fn ready(height: f32) -> Self {
        let hunch = (1.0 - height).clamp(0.0, 0.5);
        let spine = Vec2::angled(1.46 - hunch * 1.3) * TORSO;
        let hip = vec2(-0.04 - hunch * 0.25, (height - HEAD - spine.y).max(0.1));
        let neck = hip + spine;
        let hands = [neck + vec2(0.22, -0.03), neck + vec2(0.12, -0.07)];
        Self { hip, neck, hands, feet: [vec2(0.15, 0.035), vec2(-0.19, 0.035)] }
    }

    fn striding(mut self, player: &Player, stature: f32) -> Self {
        let (sine, cosine) = (player.facing().along(player.position().x).to_f32() / stature * 11.0).sin_cos();
        self.feet[0] += vec2(0.08 * sine, 0.035 * cosine.max(0.0));
        self.feet[1] += vec2(-0.08 * sine, 0.035 * (-cosine).max(0.0));
        self
    }

    fn guarding(self) -> Self {
        Self { hands: [self.neck + vec2(0.16, 0.11), self.neck + vec2(0.14, 0.03)], ..self }
    }

    fn reeling(self) -> Self {
        let leaning = self.leaning(-0.5);
        Self { hands: [leaning.neck + vec2(0.24, -0.17), leaning.neck + vec2(-0.1, -0.25)], ..leaning }
    }

    /// Bends forward at the hip by an angle, and takes the hands along.
    fn leaning(self, angle: f32) -> Self {
        let neck = self.hip + Rot2::from_angle(-angle) * (self.neck - self.hip);
        Self { neck, hands: self.hands.map(|hand| hand + neck - self.neck), ..self }
    }

    /// Turns all of it backwards by an angle, and puts the hip at `hip`.
    fn tipped(self, angle: f32, hip: Vec2) -> Self {
        let turned = |place: Vec2| hip + Rot2::from_angle(angle) * (place - self.hip);
        Self {
            hip: turned(self.hip),
            neck: turned(self.neck),
            hands: self.hands.map(turned),
            feet: self.feet.map(turned),
        }
    }

    /// Draws back through the startup, is in the box while that is active, and returns through the recovery.
    fn acting(self, current: Move, frame: i32, phase: Phase, stature: f32) -> Self {
        let share = |done: i32, of: i32| (done as f32 / of.max(1) as f32).clamp(0.0, 1.0);
        let Some(hit) = current.hits().rfind(|hit| hit.first_frame() <= frame).or(current.hit(0)) else {
            let swell = (share(frame, current.total()) * std::f32::consts::PI).sin().max(0.0).sqrt();
            return match current.advance().to_f32() {
                0.0 => self.blended(self.flexing(), swell),
                advance => self.leaning(0.45 * swell * advance.signum()),
            };
        };
        let reach = match phase {
            Phase::Startup => lerp(-0.25..=0.45, share(frame, current.startup()).powi(4)),
            Phase::Active => 1.0,
            Phase::Gap => 0.35,
            _ => {
                let last_active = hit.first_frame() + hit.active() - 1;
                1.0 - share(frame - last_active, current.total() - last_active).powi(2)
            }
        };
        self.blended(self.striking(current, hit.hitbox(), stature), reach)
    }

    fn flexing(self) -> Self {
        Self { hands: [self.neck + vec2(0.2, 0.2), self.neck + vec2(-0.2, 0.2)], ..self.leaning(-0.15) }
    }

    /// A low box is a kick, a projectile or a throw takes both hands, and anything else is a punch.
    fn striking(self, current: Move, Hitbox { x, y, w, h }: Hitbox, stature: f32) -> Self {
        let (corner, size) = (vec2(x.to_f32(), y.to_f32()) / stature, vec2(w.to_f32(), h.to_f32()) / stature);
        let takes_both_hands = current.projectile().is_some() || !current.is_blockable();
        let is_rising = size.y > size.x * 1.3 && !takes_both_hands;
        let part = if is_rising { vec2(0.5, 0.85) } else { vec2(if takes_both_hands { 0.3 } else { 0.85 }, 0.5) };
        let target = corner + size * part;
        let step = vec2((target.x - 0.42).clamp(0.0, 0.16), 0.0);
        let mut pose =
            Self { hip: self.hip + step, neck: self.neck + step, hands: self.hands.map(|it| it + step), ..self };
        if target.y < self.hip.y * 0.75 + 0.03 && !takes_both_hands {
            pose = pose.leaning(-0.55);
            pose.feet[0] = target;
        } else {
            pose = pose.leaning(if is_rising { 0.0 } else { 0.22 });
            pose.feet[0] += step;
            pose.hands = [target, if takes_both_hands { target - vec2(0.02, 0.08) } else { pose.hands[1] }];
        }
        pose
    }

    fn blended(self, other: Self, share: f32) -> Self {
        let blend = |from: Vec2, to: Vec2| from + (to - from) * share;
        Self {
            hip: blend(self.hip, other.hip),
            neck: blend(self.neck, other.neck),
            hands: [0, 1].map(|limb| blend(self.hands[limb], other.hands[limb])),
            feet: [0, 1].map(|limb| blend(self.feet[limb], other.feet[limb])),
        }
    }
}
