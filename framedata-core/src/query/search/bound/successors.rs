//! From one contact to the next: waiting, walking, jumping, and moves that touch nothing.

use std::collections::VecDeque;

use super::super::work::{OutOfWork, Work};
use super::best_case::Doing;
use super::{ANYWHERE, Air, BestCase, Bound, Frontier, Profile};
use crate::{Contact, Length, Move, MoveId};

/// How many lengths of walk are told apart before a jump.
const WALKS: i32 = 8;

/// One more attack that may land.
#[derive(Clone, Copy)]
pub(in super::super) struct Successor {
    pub attack: MoveId,
    /// A bit for each of its hits that may land.
    pub hits: u64,
    pub case: BestCase,
}

/// The successors of one best case, as they are gathered.
pub(super) struct Gathering<'w> {
    pub found: Vec<Successor>,
    /// What has been reached without touching, and which of that is still to be gone on from.
    passed: Frontier,
    open: VecDeque<BestCase>,
    pub work: &'w Work,
}

impl<'a, R> Bound<'a, R> {
    /// Each way in which another attack may land.
    pub fn successors(&self, from: &BestCase, work: &Work) -> Result<Vec<Successor>, OutOfWork> {
        let found = self.some_successors(from, work);
        if work.is_spent() { Err(OutOfWork) } else { Ok(found) }
    }

    /// As many as there is `work` for, those that take the fewest steps first.
    pub fn some_successors(&self, from: &BestCase, work: &Work) -> Vec<Successor> {
        let mut gathering = Gathering { found: Vec::new(), passed: Frontier::default(), open: [*from].into(), work };
        while gathering.open.pop_front().is_some_and(|now| self.go_on(now, &mut gathering).is_ok()) {}
        gathering.found
    }

    /// Each way in which `attack` may land, if it starts at once.
    pub fn strikes(&self, from: &BestCase, attack: MoveId, work: &Work) -> Result<Vec<Successor>, OutOfWork> {
        let mut gathering = Gathering { found: Vec::new(), passed: Frontier::default(), open: VecDeque::new(), work };
        self.try_move(from, &self.profiles[attack.index()], false, &mut gathering)?;
        Ok(gathering.found)
    }

    /// The same, if it starts on any frame of a jump that begins at once.
    pub fn jump_ins(&self, from: &BestCase, attack: MoveId, work: &Work) -> Result<Vec<Successor>, OutOfWork> {
        let mut found = Vec::new();
        for mut now in self.jumps(*from) {
            while now.air.is_some() {
                found.extend(self.strikes(&now, attack, work)?);
                now = self.after(now, 1);
            }
        }
        Ok(found)
    }

    /// Tries each move on each frame on which starting it makes a difference.
    fn go_on(&self, mut now: BestCase, gathering: &mut Gathering<'_>) -> Result<(), OutOfWork> {
        while self.time_left(&now) > 0 {
            gathering.work.spend(1)?;
            let Some(doing) = now.doing.filter(|doing| doing.left > 0) else {
                (now.doing, now.was_free, now.may_face_away) = (None, now.air.is_none(), false);
                let in_time = |it: &&Profile<'a, R>| it.soonest_use() <= self.time_left(&now) + self.loan();
                let starters = self.starters[usize::from(now.air.is_some())].iter();
                for profile in starters.map(|id| &self.profiles[id.index()]).take_while(in_time) {
                    self.try_move(&now, profile, profile.helps_as_a_whiff, gathering)?;
                }
                if now.air.is_none() {
                    self.walk_and_jump(now, gathering);
                    break;
                }
                now = self.after(now, 1);
                continue;
            };
            let current = &self.profiles[doing.id.index()];
            let is_moving = now.air.is_some() || current.of.advanced_by(doing.frame) != current.of.advance();
            let frames = if is_moving { 1 } else { doing.left };
            for (next, opens) in current.cancels.iter().filter(|(_, opens)| opens.on & doing.contacts != 0) {
                let start = opens.first.max(doing.frame + 1);
                if start <= opens.last.min(doing.frame + frames) {
                    let then = self.after(now, start - doing.frame - 1);
                    self.try_move(&then, &self.profiles[next.index()], true, gathering)?;
                }
            }
            now = self.after(now, frames);
        }
        Ok(())
    }

    /// The frames that a projectile may lend before it is fired.
    fn loan(&self) -> i32 {
        if self.reserve.is_some() { i32::MAX / 2 } else { 0 }
    }

    fn walk_and_jump(&self, now: BestCase, gathering: &mut Gathering<'_>) {
        let Some(jump) = self.body.jump.filter(|_| self.terms.may_detour) else { return };
        let soonest = self.starters[1].first().map_or(jump.frames, |id| self.profiles[id.index()].soonest_use());
        let is_fired = |id: &MoveId| self.profiles[id.index()].of.projectile().is_some();
        let soonest = if self.starters[1].iter().any(is_fired) { 1 } else { soonest.min(jump.frames) };
        let spare = self.time_left(&now) - jump.startup - soonest;
        let stride = spare.max(0) / if self.is_anywhere(&now) { 1 } else { WALKS } + 1;
        for walked in (0..=spare).step_by(stride as usize) {
            let (near, far) = self.span(&now, walked + stride - 1);
            let mut later = self.after(BestCase { near, far, ..now }, walked);
            // The same frames could have been spent before a state was granted.
            later.timers = now.timers;
            if let Some((front, _)) = later.flying.as_mut().and_then(|it| it.front.as_mut()) {
                *front -= self.body.walk * (walked + stride - 1);
            }
            self.jumps(later).for_each(|it| gathering.pass(it));
        }
    }

    /// Each jump that starts at once.
    fn jumps(&self, now: BestCase) -> impl Iterator<Item = BestCase> {
        let taking_off = self.body.jump.map(|jump| BestCase { was_free: false, ..self.after(now, jump.startup) });
        let headings: &[_] =
            if self.is_anywhere(&now) && now.opening.is_none() { &[None] } else { &[Some(0), Some(1), Some(-1)] };
        let jumps =
            move |it| headings.iter().map(move |&heading| BestCase { air: Some(Air { frame: 0, heading }), ..it });
        taking_off.into_iter().flat_map(jumps)
    }

    fn is_anywhere(&self, now: &BestCase) -> bool {
        now.near <= self.point_blank && now.far >= ANYWHERE / 2
    }

    fn try_move(
        &self,
        now: &BestCase,
        profile: &Profile<'a, R>,
        may_whiff: bool,
        gathering: &mut Gathering<'_>,
    ) -> Result<(), OutOfWork> {
        let (next, time_left) = (profile.of, self.time_left(now));
        let may_land = (next.startup() <= time_left || next.projectile().is_some()) && self.may_land(profile);
        let may_whiff = may_whiff
            && (self.terms.may_detour || !next.is_attack())
            && profile.soonest_exit < time_left
            && !profile.is_barred;
        if !may_land && !may_whiff {
            return Ok(());
        }
        gathering.work.spend(2)?;
        let Some(started) = started(now, next) else { return Ok(()) };
        if may_whiff {
            gathering.pass(started);
        }
        match next.projectile() {
            _ if !may_land => Ok(()),
            Some(projectile) => self.fire(&started, profile, projectile, gathering),
            None => self.swing(&started, profile, gathering),
        }
    }

    /// The frames that a link from `now` must keep to spare.
    pub(super) fn margin(&self, now: &BestCase) -> i32 {
        if now.was_free && now.air.is_none() && now.opening.is_none() { self.terms.margin } else { 0 }
    }

    /// Waits out a move that has no cancel left, so that all such moves compare as one kind.
    pub(super) fn recovered(&self, now: BestCase) -> BestCase {
        let Some(doing) = now.doing else { return now };
        let mut cancels = self.profiles[doing.id.index()].cancels.iter();
        if cancels.any(|(_, opens)| opens.on & doing.contacts != 0 && opens.last > doing.frame) {
            return now;
        }
        let free = BestCase { doing: None, may_face_away: false, ..self.after(now, doing.left.max(0)) };
        if self.time_left(&free) > 0 || !free.may_end() {
            return free;
        }
        // Nothing follows, so nothing else matters.
        let (near, far, timers) = (Length::ZERO, Length::ZERO, Default::default());
        BestCase { air: None, stun: 0, banked: 0, near, far, meter: 0, timers, juggle: None, landing: None, ..free }
    }
}

impl Gathering<'_> {
    #[inline]
    fn pass(&mut self, case: BestCase) {
        if self.work.spend(self.passed.work_to_insert(&case)).is_ok() && self.passed.insert(case, 0) {
            self.open.push_back(case);
        }
    }
}

/// Just before the first frame of `next`, which has been paid for; `None` if it cannot be.
fn started<R>(now: &BestCase, next: Move<'_, R>) -> Option<BestCase> {
    let (meter, mut timers) = (next.meter_once_started(now.meter), now.timers);
    if next.mechanics().is_some() {
        let mut held = timers;
        held.tick_by(1);
        if !next.needs().is_empty() && !next.lacks(held.running()).is_empty() {
            return None;
        }
        timers.set(next.spends(), Some(0));
        next.grants().for_each(|(state, frames)| timers.grant(state, frames + 1));
    }
    let doing = Doing { id: next.id(), frame: 0, left: next.whiff_total(), contacts: Contact::Whiff.bit() };
    (meter >= 0).then_some(BestCase { doing: Some(doing), meter, timers, ..*now })
}
