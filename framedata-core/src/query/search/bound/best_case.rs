//! The best that an attacker can hope for at one moment.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use super::{ANYWHERE, Bound};
use crate::play::Timers;
use crate::{Counter, Length, MoveId, Situation};

/// It stands for every match that is no better for the attacker. Counts of frames are of those to come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in super::super) struct BestCase {
    /// `None` for one who is free.
    pub doing: Option<Doing>,
    pub air: Option<Air>,
    /// Whether it may have landed behind the defender, and not been free to turn since.
    pub may_face_away: bool,
    /// `None` once something has touched.
    pub opening: Option<Opening>,
    /// The frames for which the last contact holds the defender open; negative once `banked` ones are being spent.
    pub stun: i32,
    /// The least and the most that the distance can be. In the air it is negative where the defender is behind.
    pub near: Length,
    pub far: Length,
    /// Whether the attacker was free on the way here, so that frames to spare could have been walked.
    pub was_free: bool,
    pub meter: i32,
    pub timers: Timers,
    pub juggle: Option<i32>,
    pub is_crouching: bool,
    /// The pushback in `near` of a projectile that has yet to land, and the frames until it has.
    pub landing: Option<(Length, i32)>,
    /// Projectiles that the next contact is to come before.
    pub flying: Option<Flying>,
    /// The frames of stun in projectiles that have been overtaken. They may land whenever that suits.
    pub banked: i32,
    /// How many projectiles have been overtaken, and so may have left their place in the scaling to a later move.
    pub overtaken: u8,
    /// Whether a jump has ended, after which a projectile may push the defender towards the attacker.
    pub has_landed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in super::super) struct Doing {
    pub id: MoveId,
    /// The frames that have been played, and those that are left.
    pub frame: i32,
    pub left: i32,
    /// A bit for each [`Contact`](crate::Contact) that may have come of it.
    pub contacts: u8,
}

/// A jump.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(in super::super) struct Air {
    /// The frames that have been played.
    pub frame: i32,
    /// 1 for forward, -1 for back and 0 for straight up; `None` for any of those.
    pub heading: Option<i32>,
}

/// What holds for the first contact.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(in super::super) struct Opening {
    pub counter: Option<Counter>,
    /// Frames to add to its stun.
    pub more_stun: i32,
    /// If the defender is in a move with defences, how far beyond their body a limb may be.
    pub limb: Option<Length>,
}

impl Opening {
    #[inline]
    pub fn has_limbs(self) -> bool {
        self.limb.is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in super::super) struct Flying {
    /// The frames of stun in them.
    pub worth: i32,
    pub gone_in: i32,
    /// Whether the first has touched, so that its last hit is not for the attacker to time.
    pub is_clinging: bool,
    /// How far off the defender must be for it not to have landed yet, and its speed.
    pub front: Option<(Length, Length)>,
}

impl Flying {
    #[inline]
    fn covers(self, other: Self) -> bool {
        let is_no_further = |(ours, speed)| other.front.is_some_and(|theirs| ours <= theirs.0 && speed <= theirs.1);
        self.is_clinging == other.is_clinging
            && self.worth >= other.worth
            && self.gone_in >= other.gone_in
            && self.front.is_none_or(is_no_further)
    }
}

/// The searches hash many, and these fields tell nearly all apart.
impl Hash for BestCase {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let (doing, air) =
            (self.doing.map_or(0, |it| i32::from(it.id.to_raw()) << 8 ^ it.frame), self.air.map_or(0, |it| it.frame));
        hasher.write_i64(self.near.to_raw() ^ i64::from(self.meter) << 40 ^ i64::from(self.juggle.unwrap_or(-1)) << 56);
        hasher.write_i64(i64::from(doing) << 32 ^ i64::from(air) << 20 ^ i64::from(self.stun));
    }
}

/// Best cases compare only within one kind.
pub(in super::super) type Kind = (Option<Doing>, Option<Air>, bool);

impl BestCase {
    /// A free attacker at the start of `situation`, who has so many `frames` to touch.
    pub fn at_start<R>(bound: &Bound<'_, R>, situation: &Situation, frames: i32, opening: Option<Opening>) -> Self {
        let ([resources, _], mut timers) = (situation.resources(), Timers::default());
        timers.set(resources.states, None);
        let distance = situation.distance_of(bound.fighter).min(bound.widest.max(bound.point_blank));
        Self {
            doing: None,
            air: None,
            may_face_away: false,
            opening,
            stun: frames,
            near: distance,
            far: distance,
            was_free: false,
            meter: resources.meter_of(bound.fighter).clamp(0, bound.fighter.full_meter()),
            timers,
            juggle: None,
            is_crouching: situation.is_crouching,
            landing: None,
            flying: None,
            banked: bound.reserve.unwrap_or(0),
            overtaken: 0,
            has_landed: false,
        }
    }

    #[inline]
    pub fn kind(&self) -> Kind {
        (self.doing, self.air, self.opening.is_some())
    }

    /// Whether it can do all that `other`, of the same kind, can.
    #[inline]
    pub fn covers(&self, other: &Self) -> bool {
        self.stun >= other.stun
            && self.near <= other.near
            && self.far >= other.far
            && self.meter >= other.meter
            && self.juggle <= other.juggle
            && self.was_free == other.was_free
            && self.may_face_away >= other.may_face_away
            && self.is_crouching <= other.is_crouching
            && self.banked >= other.banked
            && self.overtaken >= other.overtaken
            && self.has_landed >= other.has_landed
            && (self.landing, self.opening) == (other.landing, other.opening)
            && self.flying.zip(other.flying).map_or(self.flying == other.flying, |(ours, theirs)| ours.covers(theirs))
            && self.timers.outlast(&other.timers)
    }

    /// What covers both it and `other`, which differs only in distance and `has_landed`.
    #[inline]
    pub fn or(&self, other: &Self) -> Self {
        let (near, far) = (self.near.min(other.near), self.far.max(other.far));
        Self { near, far, has_landed: self.has_landed || other.has_landed, ..*self }
    }

    /// Whether a route can end here: all that has been counted as landing does so by itself.
    #[inline]
    pub fn may_end(&self) -> bool {
        self.flying.is_none_or(|flying| flying.is_clinging)
    }
}

impl<R> Bound<'_, R> {
    /// The frames within which the next contact must come.
    #[inline]
    pub fn time_left(&self, now: &BestCase) -> i32 {
        match now.flying {
            None => now.stun + now.banked,
            Some(it) if it.is_clinging || self.reserve.is_none() => it.gone_in.min(now.stun + now.banked),
            Some(it) => it.gone_in.min(now.stun + now.banked + it.worth),
        }
    }

    /// Whether a projectile may yet move the defender.
    #[inline]
    pub(super) fn is_unsettled(&self, now: &BestCase) -> bool {
        now.landing.is_some() || now.flying.is_some() || now.banked > self.reserve.unwrap_or(0)
    }

    #[inline]
    pub fn nearest(&self, now: &BestCase) -> Length {
        if now.air.is_some() { -ANYWHERE } else { self.point_blank }
    }

    /// After so many `frames` of what it is doing, which must not be more than are left of that. Nobody walks.
    pub(super) fn after(&self, mut now: BestCase, frames: i32) -> BestCase {
        let mut closed = Length::ZERO;
        let flight = now.air.zip(self.body.jump);
        if let Some((air, jump)) = flight {
            let in_the_air = jump.frames - air.frame;
            if frames > in_the_air {
                return self.after(self.after(now, in_the_air), frames - in_the_air);
            }
            let carried = jump.carried_by(air.frame + frames) - jump.carried_by(air.frame);
            closed = carried * air.heading.unwrap_or(1);
            if air.heading.is_none() {
                now.far += carried * 2;
            }
            now.air = Some(Air { frame: air.frame + frames, ..air });
        }
        if let Some(doing) = &mut now.doing {
            let current = self.profiles[doing.id.index()].of;
            closed += current.advanced_by(doing.frame + frames) - current.advanced_by(doing.frame);
            (doing.frame, doing.left) = (doing.frame + frames, doing.left - frames);
        }
        if closed != Length::ZERO || flight.is_some() {
            (now.near, now.far) = self.closed_by(&now, closed);
        }
        if flight.is_some_and(|(air, jump)| air.frame + frames == jump.frames) {
            now = self.landed(now);
        }
        now.stun -= frames;
        if now.timers != Timers::default() {
            now.timers.tick_by(frames);
        }
        now.landing = now.landing.map(|(pushback, left)| (pushback, left - frames)).filter(|&(_, left)| left > 0);
        if let Some(flying) = &mut now.flying {
            flying.gone_in -= frames;
            flying.front = flying.front.map(|(front, speed)| (front + speed * frames - closed, speed));
        }
        now
    }

    /// The least and the most that the distance can be, once the attacker has tried to go `forward`.
    fn closed_by(&self, now: &BestCase, forward: Length) -> (Length, Length) {
        let (mut near, mut far) = (now.near - forward, now.far - forward);
        if now.may_face_away {
            (near, far) = (now.near - forward.abs(), now.far + forward.abs());
        } else if self.terms.has_walls {
            // The wall ahead stops one who is level with the defender or past them, and the wall behind anyone else.
            let level = (self.body.push_width - self.terms.target.push_width).abs();
            (near, far) = (near.min(now.near.max(-level)), far.max(now.far.min(level)));
        }
        (near.max(self.nearest(now)), far.clamp(self.nearest(now), ANYWHERE))
    }

    fn landed(&self, now: BestCase) -> BestCase {
        let (mut near, mut banked) = (now.near.max(-now.far), now.banked);
        if self.is_unsettled(&now) {
            // To come down on the defender moves them, so no projectile's timing holds.
            (near, banked) = (Length::ZERO, banked + now.flying.map_or(0, |it| it.worth));
        }
        BestCase {
            air: None,
            may_face_away: now.near <= Length::ZERO || self.is_unsettled(&now),
            near: near.max(self.point_blank),
            far: if self.is_unsettled(&now) { ANYWHERE } else { now.far.max(-now.near).max(self.point_blank) },
            flying: None,
            banked,
            has_landed: true,
            ..now
        }
    }

    /// The least and the most that the distance can be, if so many frames to `spare` were spent before.
    #[inline]
    pub(super) fn span(&self, now: &BestCase, spare: i32) -> (Length, Length) {
        let walked = if now.was_free { spare } else { 0 };
        let near = (now.near - self.body.walk * walked).max(self.nearest(now));
        (near, (now.far + self.body.back_walk * walked).min(ANYWHERE))
    }
}

/// Best cases, each with a score, of which none is covered by another that scores as much.
#[derive(Clone, Default)]
pub(in super::super) struct Frontier(BTreeMap<Kind, Vec<(BestCase, i64)>>);

impl Frontier {
    /// Returns whether it is kept.
    #[inline]
    pub fn insert(&mut self, case: BestCase, score: i64) -> bool {
        let kept = self.0.entry(case.kind()).or_default();
        if kept.iter().any(|(it, its_score)| *its_score >= score && it.covers(&case)) {
            return false;
        }
        kept.retain(|(it, its_score)| *its_score > score || !case.covers(it));
        kept.push((case, score));
        true
    }

    /// The scores of those that cover `case`.
    #[inline]
    pub fn covering(&self, case: &BestCase) -> impl Iterator<Item = i64> {
        self.0.get(&case.kind()).into_iter().flatten().filter(|(it, _)| it.covers(case)).map(|&(_, score)| score)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &(BestCase, i64)> + Clone {
        self.0.values().flatten()
    }

    /// What it takes to insert `case`, in units of work.
    #[inline]
    pub fn work_to_insert(&self, case: &BestCase) -> usize {
        self.0.get(&case.kind()).map_or(0, Vec::len) / 8
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
