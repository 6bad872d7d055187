//! The best that an attacker can hope for at one moment.

use std::collections::BTreeMap;

use super::{ANYWHERE, Bound};
use crate::play::Timers;
use crate::{Counter, Length, MoveId, Situation};

/// It stands for every match that is no better for the attacker. Counts of frames are of those to come.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in super::super) struct BestCase {
    /// `None` for one who is free.
    pub doing: Option<Doing>,
    /// The frames of a jump that have been played.
    pub air: Option<i32>,
    /// `None` once something has touched.
    pub opening: Option<Opening>,
    /// The frames for which the last contact holds the defender open; negative once `banked` ones are being spent.
    pub stun: i32,
    /// The least and the most that the distance can be.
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

/// Best cases compare only within one kind.
pub(in super::super) type Kind = (Option<Doing>, Option<i32>, bool);

impl BestCase {
    /// A free attacker at the start of `situation`, who has so many `frames` to touch.
    pub fn at_start<R>(bound: &Bound<'_, R>, situation: &Situation, frames: i32, opening: Option<Opening>) -> Self {
        let ([resources, _], mut timers) = (situation.resources(), Timers::default());
        timers.set(resources.states, None);
        let distance = situation.distance_of(bound.fighter).min(bound.widest.max(bound.point_blank));
        Self {
            doing: None,
            air: None,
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
            && self.is_crouching <= other.is_crouching
            && self.banked >= other.banked
            && self.overtaken >= other.overtaken
            && self.has_landed >= other.has_landed
            && (self.landing, self.opening) == (other.landing, other.opening)
            && self.flying.zip(other.flying).map_or(self.flying == other.flying, |(ours, theirs)| ours.covers(theirs))
            && self.timers.outlast(&other.timers)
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
        if now.air.is_some() { Length::ZERO } else { self.point_blank }
    }

    /// After so many `frames` of what it is doing, which must not be more than are left of that. Nobody walks.
    pub(super) fn after(&self, mut now: BestCase, frames: i32) -> BestCase {
        let (mut closed, mut is_aloft) = (Length::ZERO, now.air.is_some());
        if let Some(doing) = &mut now.doing {
            let profile = &self.profiles[doing.id.index()];
            let advance = profile.of.advanced_by(doing.frame + frames) - profile.of.advanced_by(doing.frame);
            is_aloft |= profile.may_be_aloft && advance != Length::ZERO;
            closed = match advance {
                _ if profile.may_be_aloft => advance.abs(),
                _ if self.terms.has_walls => advance.max(Length::ZERO),
                _ => advance,
            };
            now.far = (now.far - advance).max(self.point_blank);
            (doing.frame, doing.left) = (doing.frame + frames, doing.left - frames);
        }
        if let (Some(frame), Some(jump)) = (now.air, self.body.jump) {
            closed += self.drift * frames.min(jump.frames - frame);
            now.air = Some(frame + frames).filter(|&frame| frame < jump.frames);
            if now.air.is_none() && self.is_unsettled(&now) {
                // To come down on the defender moves them, so no projectile's timing holds.
                (now.near, now.banked) = (Length::ZERO, now.banked + now.flying.take().map_or(0, |it| it.worth));
            }
            now.has_landed |= now.air.is_none();
        }
        now.near = (now.near - closed).max(self.nearest(&now));
        now.far = if is_aloft { ANYWHERE } else { now.far };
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

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
