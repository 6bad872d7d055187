//! The ways in which a melee attack may land.

use super::super::work::OutOfWork;
use super::best_case::Doing;
use super::successors::Gathering;
use super::{ANYWHERE, BestCase, Bound, Profile, Successor};
use crate::contact::Effect;
use crate::{Contact, Counter, Hit, Length, Move};

impl<'a, R> Bound<'a, R> {
    /// A successor for each hit that may be the last to land, on each frame on which it may.
    pub(super) fn swing(
        &self,
        started: &BestCase,
        profile: &Profile<'a, R>,
        gathering: &mut Gathering<'_>,
    ) -> Result<(), OutOfWork> {
        let attack = profile.of;
        let Some(started) = paid_in_a_juggle(started, attack) else { return Ok(()) };
        let is_disturbed = self.is_unsettled(&started) || started.opening.is_some_and(|it| it.has_limbs());
        let limb = started.opening.and_then(|it| it.limb).unwrap_or_default();
        let mut deadline = self.time_left(&started) - self.margin(&started);
        let (mut hits, mut first_contact) = (0, None);
        for hit in attack.hits().filter(|&hit| started.opening.is_some() || !attack.needs_a_free_defender(hit)) {
            for frame in hit.first_frame()..=hit.last_frame().min(deadline) {
                gathering.work.spend(1)?;
                let mut now = self.after(started, frame);
                now.is_crouching &= !is_disturbed;
                let (first, spare) = first_contact.unwrap_or((frame, deadline - frame));
                let (near_edge, far_edge) = self.edges(hit, &now);
                if let Some(flying) = now.flying.as_mut().filter(|_| first_contact.is_some()) {
                    // It has been overtaken, and may have landed since.
                    (flying.front, now.far) = (None, ANYWHERE);
                }
                let (near, far) = self.span_at_contact(&now, spare);
                let (near, far) = (near.max(near_edge), far.min(far_edge + limb));
                if near <= far && self.is_level(attack, hit, &now, started.air.is_some()) {
                    (hits, first_contact) = (hits | 1 << hit.index(), Some((first, spare)));
                    let effect = self.effect(profile, hit, &started);
                    if is_disturbed || started.air.is_some() || now.may_face_away || self.may_be_last(profile, hit) {
                        // Contacts compare better without a furthest distance of their own, where that matters little.
                        let minds_far = started.opening.is_some() || now.air.is_some() || profile.cancels_into_a_shot;
                        let far = if minds_far { far } else { far_edge };
                        let overdrawn = (started.stun - first).min(0);
                        let struck = self.pushed(BestCase { near, far, ..now }, effect.pushback);
                        let struck = struck.filter_map(|pushed| self.struck(pushed, profile, effect, overdrawn));
                        gathering.found.extend(struck.map(|case| Successor { attack: attack.id(), hits, case }));
                    }
                }
                // Between two who stand still, a hit lands at once or never.
                let may_be_late = limb > Length::ZERO || now.opening.is_some_and(|it| it.has_limbs());
                if now.air.is_none() && !may_be_late && (!is_disturbed || self.is_plain(attack, hit)) {
                    break;
                }
            }
            if hits >> hit.index() == 1 {
                let stun = if is_disturbed { attack.total() } else { open(self.effect(profile, hit, &started)) };
                deadline = deadline.max(hit.last_frame() + stun);
            }
        }
        Ok(())
    }

    /// [`span`](Self::span), for a defender whom the projectiles in flight have not reached.
    fn span_at_contact(&self, now: &BestCase, spare: i32) -> (Length, Length) {
        let (near, far) = self.span(now, spare);
        let near = if now.has_landed && self.is_unsettled(now) { self.nearest(now) } else { near };
        let far = if now.banked > self.reserve.unwrap_or(0) { ANYWHERE } else { far };
        (self.front(now, spare).map_or(near, |(front, _)| near.max(front)), far)
    }

    /// The front of what is flying, and its speed, if the attacker had walked after it for so many frames to `spare`.
    pub(super) fn front(&self, now: &BestCase, spare: i32) -> Option<(Length, Length)> {
        let (front, speed) = now.flying?.front?;
        Some((front - (self.body.walk - speed).max(Length::ZERO) * if now.was_free { spare } else { 0 }, speed))
    }

    /// Whether the hits after `hit` may all miss a defender whom it touches, or be cancelled.
    fn may_be_last(&self, profile: &Profile<'a, R>, hit: Hit<'a, R>) -> bool {
        let attack = profile.of;
        attack.hits().skip(hit.index() + 1).all(|later| {
            let is_cut_off = profile.cancels.iter().any(|(_, opens)| opens.first <= later.first_frame());
            let is_shorter = later.hitbox().reach() < hit.hitbox().reach();
            is_cut_off || is_shorter || !self.is_plain(attack, later)
        })
    }

    pub(super) fn effect(&self, profile: &Profile<'a, R>, hit: Hit<'a, R>, now: &BestCase) -> Effect {
        let (attack, opening) = (profile.of, now.opening.unwrap_or_default());
        // A move with defences may be caught before its recovery.
        let is_better_early = opening.has_limbs() && attack.counter_hit() > attack.extra_stun(opening.counter);
        let counter = if is_better_early { Some(Counter::Hit) } else { opening.counter };
        let effect = attack.effect(hit, self.terms.is_blocked, counter);
        let change = opening.more_stun - if attack.is_last(hit) { profile.less_stun } else { 0 };
        Effect { stun: if effect.stun > 0 || effect.down.is_none() { effect.stun + change } else { 0 }, ..effect }
    }

    /// With the defender pushed away: from in front of the attacker, and from behind.
    fn pushed(&self, now: BestCase, by: Length) -> impl Iterator<Item = BestCase> {
        let away = |near: Length, far: Length| {
            let near = near.max(Length::ZERO);
            (far >= near).then(|| ((near + by).min(self.widest.max(near)), far + by))
        };
        let behind = away(-now.far, -now.near).map(|(near, far)| (-far, -near));
        let sides = match (away(now.near, now.far), behind) {
            (Some(ahead), Some(behind)) if now.air.is_some_and(|air| air.heading.is_none()) => {
                [Some((behind.0, ahead.1)), None]
            }
            (ahead, behind) => [ahead, behind],
        };
        sides.into_iter().flatten().map(move |(near, far)| BestCase { near, far, ..now })
    }

    /// After the last hit to land. `overdrawn` is not positive: the frames by which the first came after the stun.
    fn struck(&self, now: BestCase, profile: &Profile<'a, R>, effect: Effect, overdrawn: i32) -> Option<BestCase> {
        let (attack, doing) = (profile.of, now.doing?);
        let banked = now.banked + overdrawn + now.flying.map_or(0, |it| it.worth);
        let left = attack.total() + profile.more_recovery - doing.frame;
        let case = BestCase {
            doing: Some(Doing { left, contacts: self.touch().bit(), ..doing }),
            opening: None,
            stun: open(effect),
            was_free: false,
            meter: attack.meter_once_touched(now.meter),
            landing: None,
            flying: None,
            banked,
            ..self.reeling(now, effect)
        };
        // No projectile can keep up a defender who has been floored.
        let is_floored = effect.down.is_some() && effect.stun == 0;
        (banked >= self.reserve.unwrap_or(0))
            .then(|| self.recovered(BestCase { banked: if is_floored { 0 } else { banked }, ..case }))
    }

    /// With the defender's posture, and the start of a juggle.
    pub(super) fn reeling(&self, now: BestCase, effect: Effect) -> BestCase {
        let starts_a_juggle = effect.launches() && self.fighter.juggle_limit().is_some();
        BestCase {
            is_crouching: now.is_crouching && effect.down.is_none(),
            juggle: now.juggle.or(starts_a_juggle.then_some(0)),
            ..now
        }
    }

    pub(super) fn touch(&self) -> Contact {
        if self.terms.is_blocked { Contact::Block } else { Contact::Hit }
    }
}

/// `None` if `attack` would pass the juggle limit.
pub(super) fn paid_in_a_juggle<R>(now: &BestCase, attack: Move<'_, R>) -> Option<BestCase> {
    match now.juggle {
        Some(spent) if attack.juggle_excess(spent) > 0 => None,
        juggle => Some(BestCase { juggle: juggle.map(|spent| spent + attack.juggle_cost()), ..*now }),
    }
}

/// The frames for which a contact holds the defender open, a freeze without any stun included.
#[inline]
pub(super) fn open(effect: Effect) -> i32 {
    if effect.down.is_some() { effect.open() } else { effect.held() }
}
