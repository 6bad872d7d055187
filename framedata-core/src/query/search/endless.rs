//! The argument that a fighter has no infinite: from the best that any contact can leave, every chain of attacks ends.

use std::collections::{BTreeSet, HashMap};

use super::bound::{ANYWHERE, BestCase, Bound, Frontier, Profile, Successor};
use super::graph::Graph;
use super::work::{OutOfWork, Work};
use crate::contact::MOST_PROJECTILES;
use crate::play::Timers;
use crate::{Length, MoveId, Situation};

/// Attacks of which any play without end must use one; none if there is no such play.
///
/// The bound is left with those attacks barred.
pub(super) fn suspects<R>(bound: &mut Bound<'_, R>, situation: &Situation, work: &Work) -> BTreeSet<MoveId> {
    let mut suspects = BTreeSet::new();
    loop {
        let more = first_suspects(bound, situation, work);
        if more.is_empty() {
            return suspects;
        }
        more.iter().for_each(|id| bound.profiles[id.index()].is_barred = true);
        suspects.extend(more);
    }
}

/// Attacks that may keep some play going for ever; none only if there is no such play.
pub(super) fn first_suspects<R>(bound: &mut Bound<'_, R>, situation: &Situation, work: &Work) -> BTreeSet<MoveId> {
    bound.reserve = Some(0);
    let everything = bound.attacks().map(|it| it.of.id()).collect();
    let Ok(reserve) = reserve(bound, situation, work) else { return everything };
    bound.reserve = Some(reserve);
    let lasting = |resources| {
        let share = work.share(2);
        // Play without end has melee contacts for ever, or from some time on only projectiles.
        let by_mode = [false, true].map(|is_ranged| {
            let best = best_start(bound, situation);
            Chains { bound, best, resources, is_ranged, known: HashMap::new(), work: &share }.lasting_attacks()
        });
        work.take_back(share);
        by_mode.into_iter().try_fold(BTreeSet::new(), |all, more| Some(&all | &more.ok()?))
    };
    // To count meter and timers takes far more rounds, so that is left until the answer turns on them.
    let Some(mut suspects) = lasting(Resources::Endless) else { return everything };
    if let Some(for_nothing) =
        (!suspects.is_empty()).then(|| lasting(Resources::None)).flatten().filter(|it| !it.is_empty())
    {
        return for_nothing;
    }
    let has_timers = bound.fighter.moves().any(|it| it.grants().next().is_some());
    for resources in [Resources::Untimed, Resources::Counted].into_iter().take(1 + usize::from(has_timers)) {
        suspects = (!suspects.is_empty()).then(|| lasting(resources)).flatten().unwrap_or(suspects);
    }
    suspects
}

/// How meter and states are carried from one contact to the next.
#[derive(Clone, Copy, Debug)]
enum Resources {
    Endless,
    /// This alone is no bound: it shows a loop that counting them could not rule out.
    None,
    /// States last until they are spent.
    Untimed,
    Counted,
}

/// The most frames of stun that projectiles can have in hand at a melee contact, beyond those that firing them took.
///
/// Play without end has a melee contact after which what is in flight at such a contact is never worth less again. Chains
/// start there, so this is the most that they can borrow and make good.
fn reserve<R>(bound: &Bound<'_, R>, situation: &Situation, work: &Work) -> Result<i32, OutOfWork> {
    let (mut fired, mut most) = (Frontier::default(), 0);
    for shot in bound.attacks().filter(|it| it.of.projectile().is_some()) {
        landings(bound, best_start(bound, situation), shot, work)?.iter().for_each(|it| _ = fired.insert(it.case, 0));
    }
    for _ in 0..MOST_PROJECTILES {
        for (case, _) in std::mem::take(&mut fired).iter() {
            for next in bound.successors(case, work)? {
                match bound.fighter.by_id(next.attack).projectile() {
                    Some(_) => _ = fired.insert(next.case, 0),
                    None if bound.time_left(&next.case) > 0 => most = most.max(next.case.banked),
                    None => {}
                }
            }
        }
    }
    // What is left may go on firing, but cannot have more in flight than so many of the best.
    let shots = bound.attacks().filter(|it| it.of.projectile().is_some());
    let all_in_flight = shots.map(|it| bound.held_by(it)).fold(0, i32::max) * MOST_PROJECTILES as i32;
    Ok(if fired.is_empty() { most } else { all_in_flight })
}

/// A free attacker at any distance, with all the meter and states that they can have, and no time.
fn best_start<R>(bound: &Bound<'_, R>, situation: &Situation) -> BestCase {
    let mut best = BestCase { far: ANYWHERE, ..BestCase::at_start(bound, situation, 0, None) };
    for (state, frames) in bound.fighter.moves().flat_map(|it| it.grants()) {
        best.timers.grant(state, frames + 1);
    }
    best
}

/// Each way in which an attack may land if it starts at `from`: on the ground, or on any frame of a jump.
fn landings<R>(
    bound: &Bound<'_, R>,
    from: BestCase,
    attack: &Profile<'_, R>,
    work: &Work,
) -> Result<Vec<Successor>, OutOfWork> {
    let in_the_air = bound.body.jump.filter(|_| attack.may_be_aloft).into_iter().flat_map(|jump| 0..jump.frames);
    let starts = in_the_air.map(|frame| BestCase { air: Some(frame), near: Length::ZERO, ..from });
    let mut found = Vec::new();
    for start in starts.chain([from]) {
        found.extend(bound.strikes(&start, attack.of.id(), work)?);
    }
    Ok(found)
}

struct Chains<'c, 'a, R> {
    bound: &'c Bound<'a, R>,
    /// See [`best_start`].
    best: BestCase,
    resources: Resources,
    /// Whether only projectiles land.
    is_ranged: bool,
    known: HashMap<BestCase, Vec<Successor>>,
    work: &'c Work,
}

impl<R> Chains<'_, '_, R> {
    /// Takes all chains an attack further at a time, until none is left or they have stopped getting worse.
    fn lasting_attacks(mut self) -> Result<BTreeSet<MoveId>, OutOfWork> {
        let mut reached = self.best_starts()?;
        // Chains may take turns to get worse, so each round is compared with one that is ever further back.
        let (mut earlier, mut since, mut period) = (reached.clone(), Vec::new(), 1);
        while !reached.is_empty() {
            let mut next = Frontier::default();
            for (case, _) in reached.iter() {
                self.successors(case)?.iter().for_each(|it| _ = next.insert(it.case, 0));
            }
            since.push(std::mem::replace(&mut reached, next));
            if earlier.iter().all(|(case, _)| reached.covering(case).next().is_some()) {
                return Ok(self.on_cycles(&since));
            } else if since.len() == period {
                (earlier, period) = (reached.clone(), period * 2);
                since.clear();
            }
        }
        Ok(BTreeSet::new())
    }

    fn successors(&mut self, case: &BestCase) -> Result<&[Successor], OutOfWork> {
        if !self.known.contains_key(case) {
            let mut found = self.bound.successors(case, self.work)?;
            found.retain(|it| self.goes_on(it));
            found.iter_mut().for_each(|it| it.case = self.carried(it.case));
            self.known.insert(*case, found);
        }
        let found = &self.known[case];
        self.work.spend(found.len() + 1)?;
        Ok(found)
    }

    fn carried(&self, case: BestCase) -> BestCase {
        match self.resources {
            Resources::Endless => BestCase { meter: self.best.meter, timers: self.best.timers.lasting(), ..case },
            Resources::None => BestCase { meter: 0, timers: Timers::default(), ..case },
            Resources::Untimed => BestCase { timers: case.timers.lasting(), ..case },
            Resources::Counted => case,
        }
    }

    fn goes_on(&self, next: &Successor) -> bool {
        let is_fired = self.bound.fighter.by_id(next.attack).projectile().is_some();
        self.bound.time_left(&next.case) > 0 && (!self.is_ranged || is_fired && next.case.flying.is_none())
    }

    /// Each attack, landed as well as it ever can be.
    fn best_starts(&self) -> Result<Frontier, OutOfWork> {
        let (bound, mut starts) = (self.bound, Frontier::default());
        let shots = bound.attacks().filter(|it| it.of.projectile().is_some());
        let most_held = shots.map(|it| bound.held_by(it)).max();
        let mut best = self.best;
        best.landing = most_held.map(|_| (Length::ZERO, i32::MAX));
        best.banked += i32::from(self.is_ranged);
        for profile in bound.attacks().filter(|it| it.of.projectile().is_some() == self.is_ranged) {
            best.stun = profile.of.last_active_frame() + most_held.filter(|_| self.is_ranged).unwrap_or(0);
            let found = landings(bound, best, profile, self.work)?;
            found.iter().filter(|it| self.goes_on(it)).for_each(|it| _ = starts.insert(self.carried(it.case), 0));
        }
        Ok(starts)
    }

    /// The attacks by which the best cases of these `rounds` lead back to themselves; or else all by which they go on.
    fn on_cycles(&self, rounds: &[Frontier]) -> BTreeSet<MoveId> {
        let mut ids = HashMap::new();
        for (case, _) in rounds.iter().flat_map(Frontier::iter) {
            let id = ids.len();
            ids.entry(*case).or_insert(id);
        }
        let exits = || ids.iter().flat_map(|(case, &from)| self.known[case].iter().map(move |next| (from, next)));
        let edges: Vec<_> =
            exits().filter_map(|(from, next)| Some((from, *ids.get(&next.case)?, next.attack))).collect();
        let components = Graph::new(ids.len(), edges.iter().map(|&(from, to, _)| (from, to))).components();
        let cycling: BTreeSet<_> =
            edges.iter().filter(|it| components[it.0] == components[it.1]).map(|it| it.2).collect();
        if cycling.is_empty() { exits().map(|(_, next)| next.attack).collect() } else { cycling }
    }
}
