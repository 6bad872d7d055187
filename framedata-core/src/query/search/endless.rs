//! The argument that a fighter has no infinite: from the best that any contact can leave, every chain of attacks ends.

use std::collections::{BTreeSet, HashMap};

use super::bound::{ANYWHERE, Air, BestCase, Bound, Frontier, Profile, Successor};
use super::graph::Graph;
use super::work::{OutOfWork, Work};
use crate::contact::MOST_PROJECTILES;
use crate::play::Timers;
use crate::{Length, Move, MoveId, Situation};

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
    let everything = bound.attacks().map(|it| it.of.id()).collect();
    proof(bound, situation, work).unwrap_or(everything)
}

/// Play without end has melee contacts for ever, or from some time on only projectiles.
fn proof<R>(bound: &mut Bound<'_, R>, situation: &Situation, work: &Work) -> Result<BTreeSet<MoveId>, OutOfWork> {
    bound.reserve = Some(0);
    let reserve = reserve(bound, situation, work)?;
    bound.reserve = Some(reserve.unwrap_or(0));
    let (bound, mut best) = (&*bound, best_start(bound, situation));
    let most_meter = best.meter;
    let cheapest = bound.fighter.moves().map(|it| it.meter_cost()).filter(|&cost| cost > 0).fold(i32::MAX, i32::min);
    let follow = |best, resources, is_ranged, work: &Work| {
        Chains { bound, best, most_meter, cheapest, resources, is_ranged, known: HashMap::new(), work }.follow()
    };
    let shots = match follow(best, Resources::Untimed, true, work)? {
        Outcome::Ends(longest) => longest,
        Outcome::Lasts(attacks) => return Ok(attacks),
    };
    if reserve.is_none() {
        // With no projectile in hand, chains can start where the meter is at its lowest: no later cost takes it lower.
        let gains = bound.attacks().filter(|it| it.of.projectile().is_some()).map(|it| it.of.meter_gain());
        best.meter = best.meter.min(gains.fold(0, i32::max).saturating_mul(shots));
    }
    // To count meter and the frames of states takes far longer, so each is left until the answer turns on it.
    let is_free = |it: Move<'_, R>| it.meter_cost() == 0 && it.needs().is_empty();
    match follow(best, Resources::None, false, work)? {
        Outcome::Lasts(for_nothing) => return Ok(for_nothing),
        Outcome::Ends(_) if bound.fighter.moves().all(is_free) => return Ok(BTreeSet::new()),
        Outcome::Ends(_) => {}
    }
    let Outcome::Lasts(suspects) = follow(best, Resources::Untimed, false, work)? else { return Ok(BTreeSet::new()) };
    let has_timers = bound.fighter.moves().any(|it| it.grants().next().is_some());
    let share = work.share(2);
    let counted = has_timers.then(|| follow(best, Resources::Counted, false, &share));
    work.take_back(&share);
    Ok(if let Some(Ok(Outcome::Ends(_))) = counted { BTreeSet::new() } else { suspects })
}

/// How meter and states are carried from one contact to the next.
#[derive(Clone, Copy, Debug)]
enum Resources {
    /// Not at all. That is no bound: it shows a loop that counting could not rule out.
    None,
    /// States last until they are spent.
    Untimed,
    Counted,
}

enum Outcome {
    /// No chain has more than so many attacks.
    Ends(i32),
    /// These attacks may go on for ever, or did until the work ran out.
    Lasts(BTreeSet<MoveId>),
}

/// The most frames of stun that projectiles can have in hand at a melee contact, beyond those that firing them took;
/// `None` if that always takes more than it gives, so that play without end leaves none in hand.
///
/// Play without end has a melee contact after which what is in flight at such a contact is never worth less again. Chains
/// start there, so this is the most that they can borrow and make good.
fn reserve<R>(bound: &Bound<'_, R>, situation: &Situation, work: &Work) -> Result<Option<i32>, OutOfWork> {
    let (mut fired, mut most) = (Frontier::default(), None);
    for shot in bound.attacks().filter(|it| it.of.projectile().is_some()) {
        landings(bound, best_start(bound, situation), shot, work)?.iter().for_each(|it| _ = fired.insert(it.case, 0));
    }
    for _ in 0..MOST_PROJECTILES {
        for (case, _) in std::mem::take(&mut fired).iter() {
            for next in bound.successors(case, work)? {
                match bound.fighter.by_id(next.attack).projectile() {
                    Some(_) => _ = fired.insert(next.case, 0),
                    None if bound.time_left(&next.case) > 0 => most = most.max(Some(next.case.banked)),
                    None => {}
                }
            }
        }
    }
    // What is left may go on firing, but cannot have more in flight than so many of the best.
    let shots = bound.attacks().filter(|it| it.of.projectile().is_some());
    let all_in_flight = shots.map(|it| bound.held_by(it)).fold(0, i32::max) * MOST_PROJECTILES as i32;
    Ok(if fired.is_empty() { most } else { Some(all_in_flight) })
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
    let starts = in_the_air.map(|frame| BestCase { air: Some(Air { frame, heading: None }), near: -ANYWHERE, ..from });
    let mut found = Vec::new();
    for start in starts.chain([BestCase { may_face_away: attack.may_be_aloft, ..from }]) {
        found.extend(bound.strikes(&start, attack.of.id(), work)?);
    }
    Ok(found)
}

struct Chains<'c, 'a, R> {
    bound: &'c Bound<'a, R>,
    /// See [`best_start`].
    best: BestCase,
    /// The most that the attacker can ever have.
    most_meter: i32,
    /// The least that a move costs, if it costs anything.
    cheapest: i32,
    resources: Resources,
    /// Whether only projectiles land.
    is_ranged: bool,
    known: HashMap<BestCase, Vec<Successor>>,
    work: &'c Work,
}

impl<R> Chains<'_, '_, R> {
    /// Takes all chains an attack further at a time, until none is left or they have stopped getting worse.
    fn follow(mut self) -> Result<Outcome, OutOfWork> {
        let mut reached = self.best_starts()?;
        // Chains may take turns to get worse, so each round is compared with one that is ever further back.
        let (mut earlier, mut rounds, mut period) = (reached.clone(), Vec::new(), 1);
        while !reached.is_empty() {
            let mut next = Vec::new();
            for (case, _) in reached.iter() {
                match self.learn(case) {
                    Ok(()) => next.extend(self.successors(case).map(|it| it.case)),
                    Err(OutOfWork) if rounds.len() > 1 => {
                        return Ok(Outcome::Lasts(self.on_cycles(&rounds[rounds.len() / 2..])));
                    }
                    Err(OutOfWork) => return Err(OutOfWork),
                }
            }
            rounds.push(std::mem::replace(&mut reached, self.round(next)));
            if earlier.iter().all(|(case, _)| reached.covering(case).next().is_some()) {
                return Ok(Outcome::Lasts(self.on_cycles(&rounds[period - 1..])));
            } else if rounds.len() + 1 == period * 2 {
                (earlier, period) = (reached.clone(), period * 2);
            }
        }
        // The last attack of a chain leads nowhere, and is in no round.
        Ok(Outcome::Ends(rounds.len() as i32 + 1))
    }

    /// Finds the successors of `case`, for any meter at once.
    fn learn(&mut self, case: &BestCase) -> Result<(), OutOfWork> {
        let key = self.key(case);
        if !self.known.contains_key(&key) {
            let mut found = self.bound.successors(&key, self.work)?;
            found.retain(|it| self.goes_on(it) && key.meter - it.case.meter <= self.most_meter);
            self.known.insert(key, found);
        }
        self.work.spend(self.known[&key].len() / 2 + 1)
    }

    /// With no meter if it can pay for nothing. Else with too much to gain on, so that what is left shows what was spent.
    fn key(&self, case: &BestCase) -> BestCase {
        BestCase { meter: if case.meter < self.cheapest { 0 } else { i32::MAX / 2 }, ..*case }
    }

    fn successors(&self, case: &BestCase) -> impl Iterator<Item = Successor> {
        let (key, meter) = (self.key(case), case.meter);
        self.known[&key].iter().filter_map(move |&next| {
            let left = Some(meter - (key.meter - next.case.meter).max(0)).filter(|&left| left >= 0)?;
            let meter = self.bound.fighter.by_id(next.attack).meter_once_touched(left);
            Some(Successor { case: self.carried(BestCase { meter, ..next.case }), ..next })
        })
    }

    fn carried(&self, case: BestCase) -> BestCase {
        let case = BestCase { overtaken: 0, ..case };
        match self.resources {
            Resources::Untimed => BestCase { timers: case.timers.lasting(), ..case },
            Resources::None => BestCase { meter: 0, timers: Timers::default(), ..case },
            Resources::Counted => case,
        }
    }

    /// What `case` has in common with those that one best case may stand for.
    fn likeness(&self, case: &BestCase) -> BestCase {
        let side = Length::from_raw(case.far.to_raw().signum());
        BestCase { near: side, far: side, has_landed: false, ..*case }
    }

    /// The next round: one best case for all of `cases` that are alike, less those that another covers.
    fn round(&self, cases: Vec<BestCase>) -> Frontier {
        let (mut ids, mut merged) = (HashMap::new(), Vec::<BestCase>::new());
        for case in cases {
            let id = *ids.entry(self.likeness(&case)).or_insert(merged.len());
            match merged.get_mut(id) {
                Some(known) => *known = known.or(&case),
                None => merged.push(case),
            }
        }
        let mut round = Frontier::default();
        for case in merged {
            // The next step notices if that was the last of the work.
            let _ = self.work.spend(round.work_to_insert(&case));
            round.insert(case, 0);
        }
        round
    }

    fn goes_on(&self, next: &Successor) -> bool {
        let is_fired = self.bound.fighter.by_id(next.attack).projectile().is_some();
        self.bound.time_left(&next.case) > 0 && (!self.is_ranged || is_fired && next.case.flying.is_none())
    }

    /// Each attack, landed as well as it ever can be.
    fn best_starts(&self) -> Result<Frontier, OutOfWork> {
        let (bound, mut starts) = (self.bound, Vec::new());
        let shots = bound.attacks().filter(|it| it.of.projectile().is_some());
        let most_held = shots.map(|it| bound.held_by(it)).max();
        let mut best = self.best;
        best.landing = most_held.map(|_| (Length::ZERO, i32::MAX));
        best.banked += i32::from(self.is_ranged);
        for profile in bound.attacks().filter(|it| it.of.projectile().is_some() == self.is_ranged) {
            // It has been paid for.
            best.meter = self.best.meter.saturating_add(profile.of.meter_cost()).min(self.most_meter);
            best.stun = profile.of.last_active_frame() + most_held.filter(|_| self.is_ranged).unwrap_or(0);
            let found = landings(bound, best, profile, self.work)?;
            starts.extend(found.iter().filter(|it| self.goes_on(it)).map(|it| self.carried(it.case)));
        }
        Ok(self.round(starts))
    }

    /// The attacks by which the best cases of these `rounds` lead back to themselves; or else all by which they go on.
    fn on_cycles(&self, rounds: &[Frontier]) -> BTreeSet<MoveId> {
        let cases: Vec<_> = rounds.iter().flat_map(Frontier::iter).map(|(case, _)| case).collect();
        let ids: HashMap<_, _> = cases.iter().enumerate().map(|(id, case)| (self.likeness(case), id)).collect();
        let exits = || cases.iter().flat_map(|&case| self.successors(case).map(move |next| (case, next)));
        let id = |case: &BestCase| ids.get(&self.likeness(case)).copied();
        let edges: Vec<_> =
            exits().filter_map(|(from, next)| Some((id(from)?, id(&next.case)?, next.attack))).collect();
        let components = Graph::new(cases.len(), edges.iter().map(|&(from, to, _)| (from, to))).components();
        let cycling: BTreeSet<_> =
            edges.iter().filter(|it| components[it.0] == components[it.1]).map(|it| it.2).collect();
        if cycling.is_empty() { exits().map(|(_, next)| next.attack).collect() } else { cycling }
    }
}
