//! The ways in which a projectile may land: before the next contact, around it, or at any time after it.

use super::super::work::OutOfWork;
use super::best_case::{Doing, Flying};
use super::melee::{open, paid_in_a_juggle};
use super::successors::Gathering;
use super::{ANYWHERE, BestCase, Bound, Profile, Successor};
use crate::{Contact, Length, Projectile};

impl<'a, R> Bound<'a, R> {
    /// For how long after it first touches a projectile holds the defender open.
    pub fn held_by(&self, shot: &Profile<'a, R>) -> i32 {
        let last = shot.of.last_hit().map(|last| shot.of.effect(last, self.terms.is_blocked, None));
        shot.of.lingers() + last.map_or(0, open) - shot.less_stun
    }

    pub(super) fn fire(
        &self,
        started: &BestCase,
        profile: &Profile<'a, R>,
        projectile: Projectile,
        gathering: &mut Gathering<'_>,
    ) -> Result<(), OutOfWork> {
        let (shot, mut fired) = (profile.of, self.after(*started, profile.of.startup()));
        let (Some(first), Some(last), Some(doing)) = (shot.hit(0), shot.last_hit(), fired.doing) else { return Ok(()) };
        let is_level =
            |is_crouching| self.is_level(shot, first, &BestCase { is_crouching, ..fired }, started.air.is_some());
        let (reaches_one_who_stands, reaches_this_posture) = (is_level(false), is_level(fired.is_crouching));
        if !reaches_one_who_stands || shot.needs_a_free_defender(first) && started.opening.is_none() {
            return Ok(());
        }
        fired.meter = shot.meter_once_touched(fired.meter);
        let (effect, (near_edge, far_edge)) = (self.effect(profile, last, &fired), self.edges(first, &fired));
        let far_edge = far_edge + fired.opening.and_then(|it| it.limb).unwrap_or_default();
        let worth = shot.lingers() + open(effect);
        let spare = self.time_left(&fired) - self.margin(started);
        let hits = u64::MAX >> (64 - shot.hit_count());
        let mut add = |case| gathering.found.push(Successor { attack: shot.id(), hits, case: self.recovered(case) });

        // It may touch at any time, so its move may end in either way.
        let left = shot.total().min(shot.whiff_total()) + profile.more_recovery - doing.frame;
        let untimed = Doing { left, contacts: Contact::Whiff.bit() | self.touch().bit(), ..doing };
        let is_plain = started.air.is_none() && !fired.may_face_away && self.is_plain(shot, first);
        // One that has touched is timed below, unless another may move the defender.
        let is_timed = shot.lingers() == 0 || !self.is_unsettled(&fired);
        let front = (is_plain && is_timed).then(|| (far_edge - projectile.speed, projectile.speed));
        let overtaken = self.overtaken(BestCase { doing: Some(untimed), ..fired }, profile, front, spare);
        if self.time_left(&overtaken) > profile.soonest_exit - doing.frame {
            add(overtaken);
        }

        let earlier = self.front(&fired, spare.max(0));
        let cannot_overtake = earlier.is_some_and(|(front, speed)| front > far_edge && speed >= projectile.speed);
        if spare < 0 || cannot_overtake {
            return Ok(());
        } else if self.is_unsettled(&fired) || fired.may_face_away || fired.opening.is_some_and(|it| it.has_limbs()) {
            // With another in flight, or a limb in the way, it lands as late as it may and pushes nobody.
            let unpushed = fired.near - fired.landing.map_or(Length::ZERO, |(pushback, _)| pushback);
            let unpushed = if fired.may_face_away { self.point_blank } else { unpushed };
            let near = self.span(&BestCase { near: unpushed, ..fired }, spare).0;
            add(BestCase {
                doing: Some(untimed),
                opening: None,
                stun: fired.stun + worth,
                near: earlier.map_or(near, |(front, _)| near.max(front)),
                far: ANYWHERE,
                is_crouching: fired.is_crouching && effect.down.is_none(),
                landing: Some((Length::ZERO, spare + shot.lingers() + 1)),
                flying: None,
                banked: fired.banked + fired.flying.map_or(0, |it| it.worth),
                ..fired
            });
            return Ok(());
        }

        let Some(fired) = paid_in_a_juggle(&fired, shot).filter(|_| reaches_this_posture) else { return Ok(()) };
        let pushback = if self.terms.has_walls || fired.air.is_some() { Length::ZERO } else { effect.pushback };
        for flight in 0..=spare.min(projectile.life) {
            gathering.work.spend(1)?;
            let (near, far) = self.span(&fired, spare - flight);
            let short =
                if flight == 0 { near_edge } else { far_edge + projectile.speed * (flight - 1) + Length::LEAST };
            if short > far {
                break;
            }
            let (near, far) = (near.max(short), far.min(far_edge + projectile.speed * flight));
            if near > far {
                continue;
            }
            let (arrival, over_in) = (doing.frame + flight, flight + shot.lingers());
            let left = shot.last_frame_if_touching_on(arrival) + profile.more_recovery - doing.frame;
            let contacts = if flight == 0 { self.touch().bit() } else { untimed.contacts };
            let touched = BestCase {
                doing: Some(Doing { left, contacts, ..doing }),
                opening: None,
                near,
                far: far + effect.pushback,
                was_free: false,
                banked: fired.banked + (fired.stun - flight).min(0),
                ..fired
            };
            let landing = Some((pushback, over_in)).filter(|_| over_in > 0);
            add(BestCase { stun: flight + worth, near: near + pushback, landing, ..self.reeling(touched, effect) });
            if shot.lingers() > 0 && over_in > profile.soonest_exit - doing.frame {
                let flying = Flying { worth, gone_in: over_in, is_clinging: true, front: None };
                let is_crouching = touched.is_crouching && effect.down.is_none();
                add(BestCase { stun: over_in, flying: Some(flying), is_crouching, ..touched });
            }
        }
        Ok(())
    }

    /// With the projectile that has just been `fired`, with so many frames to `spare`, left to land after the next contact.
    fn overtaken(
        &self,
        fired: BestCase,
        shot: &Profile<'a, R>,
        front: Option<(Length, Length)>,
        spare: i32,
    ) -> BestCase {
        // Projectiles from before a chain without end may push the defender any distance.
        let far = if self.reserve.is_some() || self.is_unsettled(&fired) { ANYWHERE } else { fired.far };
        let mut gone_in = shot.of.last_threat() - shot.of.startup() + shot.of.lingers();
        if let Some((front, speed)) = front.filter(|_| far < ANYWHERE) {
            let furthest = self.span(&BestCase { far, ..fired }, spare.max(0)).1;
            gone_in = ((furthest - front).to_raw() / speed.to_raw().max(1)).clamp(0, gone_in.into()) as i32;
        }
        let flying = Flying {
            worth: self.held_by(shot) + fired.flying.map_or(0, |it| it.worth),
            gone_in: fired.flying.map_or(gone_in, |it| it.gone_in.max(gone_in)),
            is_clinging: false,
            front: fired.flying.and_then(|it| it.front).or(front),
        };
        BestCase { far, flying: Some(flying), overtaken: fired.overtaken.saturating_add(1), ..fired }
    }
}
