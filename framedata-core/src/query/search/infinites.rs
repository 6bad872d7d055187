//! Whether a fighter can keep the defender from ever being free again, on hit or on block.

use std::collections::BTreeSet;
use std::fmt;

use super::bound::{Bound, Terms};
use super::endless::{first_suspects, suspects};
use super::loops::{Loop, find_loops};
use super::play::Bout;
use super::work::Work;
use super::{QUESTION_WORK, RouteSearch, bout};
use crate::play::{Cue, Script};
use crate::{Move, MoveId, RouteStep, Situation};

/// A fighter's infinites: some are *found*, or it is proved to have *none*, or that is *unsettled*.
///
/// ```
/// use framedata::{RouteLimits, RouteSearch, Situation};
/// use roster::BELL;
///
/// let infinites = RouteSearch::new(BELL, Situation::DEFAULT, RouteLimits::default()).infinites();
/// assert!(infinites.is_empty() && infinites.is_complete());
/// ```
pub struct Infinites<'a, R> {
    found: Vec<Infinite<'a, R>>,
    /// On hit, and on block.
    unsettled: [Vec<Move<'a, R>>; 2],
}

impl<'a, R> Infinites<'a, R> {
    /// Whether the question is settled: a loop was found, or it is proved that there is none.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        !self.is_empty() || self.unsettled.iter().all(Vec::is_empty)
    }

    /// The attacks that could not be ruled out, on block or else on hit, though no loop was found there.
    ///
    /// Any such loop would use one of them.
    #[must_use]
    pub fn unsettled(&self, is_blocked: bool) -> &[Move<'a, R>] {
        &self.unsettled[usize::from(is_blocked)]
    }

    /// The loops that were found: those on hit, and then those on block.
    pub fn iter(&self) -> impl Iterator<Item = &Infinite<'a, R>> + ExactSizeIterator + Clone {
        self.found.iter()
    }

    /// How many loops were found.
    #[must_use]
    pub fn len(&self) -> usize {
        self.found.len()
    }

    /// Whether no loop was found. Ask [`is_complete`](Self::is_complete) whether there is none.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }
}

impl<R> fmt::Debug for Infinites<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unsettled = self.unsettled.each_ref().map(|moves| moves.iter().map(|it| it.key()).collect::<Vec<_>>());
        f.debug_struct("Infinites").field("found", &self.found).field("unsettled", &unsettled).finish()
    }
}

/// Inputs that can be repeated for ever, health aside, without the defender being free.
///
/// It displays as its lead-in and its lap: `jab, then again and again: walk 3, jab (1)`.
pub struct Infinite<'a, R> {
    steps: Vec<RouteStep<'a, R>>,
    lead_in: usize,
    period: i32,
    situation: Situation,
    is_blocked: bool,
}

impl<'a, R> Infinite<'a, R> {
    /// The steps that set it up.
    #[must_use]
    pub fn lead_in(&self) -> &[RouteStep<'a, R>] {
        &self.steps[..self.lead_in]
    }

    /// The steps that repeat, ending on the lead-in's last attack again.
    #[must_use]
    pub fn lap(&self) -> &[RouteStep<'a, R>] {
        &self.steps[self.lead_in..]
    }

    /// Where it starts.
    #[must_use]
    pub fn situation(&self) -> Situation {
        self.situation
    }

    /// Whether the defender blocks it.
    #[must_use]
    pub fn is_blocked(&self) -> bool {
        self.is_blocked
    }

    /// Whether it was found in the corner, and not mid-stage.
    #[must_use]
    pub fn needs_the_corner(&self) -> bool {
        self.situation.room.is_some()
    }

    /// The inputs that play its lead-in and so many `laps`.
    #[must_use]
    pub fn script(&self, laps: u16) -> Script<Vec<Cue>> {
        let lap = |lap: u16| self.lap().iter().map(move |step| step.cue(0, self.period * i32::from(lap)));
        let cues = self.lead_in().iter().map(|step| step.cue(0, 0)).chain((0..laps).flat_map(lap));
        Script { situation: self.situation, is_blocked: self.is_blocked, cues: cues.collect() }
    }
}

impl<R> fmt::Display for Infinite<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lead_in, lap] =
            [self.lead_in(), self.lap()].map(|it| it.iter().map(ToString::to_string).collect::<String>());
        write!(f, "{lead_in}, then again and again: {}", lap.trim_start_matches([',', ' ']))
    }
}

impl<R> fmt::Debug for Infinite<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Infinite")
            .field("steps", &self.to_string())
            .field("is_blocked", &self.is_blocked)
            .field("needs_the_corner", &self.needs_the_corner())
            .finish()
    }
}

/// An edit to one move that may end a loop.
#[derive(Clone, Copy)]
pub(crate) struct Edit {
    pub id: MoveId,
    pub less_stun: i32,
    pub more_recovery: i32,
}

impl<'a, R> RouteSearch<'a, R> {
    /// Whether any play keeps the defender from ever being free again, from any distance and place on the stage.
    ///
    /// Of the situation, only the defender's body and the attacker's states play a part; and their meter, if no move
    /// gains any. Of the limits, `min_window` and `may_walk` do. Loops combine without end, so not each is listed.
    #[must_use]
    pub fn infinites(&self) -> Infinites<'a, R> {
        self.infinites_without(&[], QUESTION_WORK, false)
    }

    /// The same without the `excused` moves, within so much `work` on hit and again on block.
    pub(crate) fn infinites_without(&self, excused: &[MoveId], work: usize, is_one_enough: bool) -> Infinites<'a, R> {
        let mut infinites = Infinites { found: Vec::new(), unsettled: [Vec::new(), Vec::new()] };
        for is_blocked in [false, true] {
            let (proving, playing, before) = (Work::new(work / 2), Work::new(work), infinites.len());
            let mut barred: BTreeSet<_> = excused.iter().copied().collect();
            while infinites.is_empty() || !is_one_enough {
                let open = first_suspects(&mut self.endless_bound(is_blocked, &barred), &self.anywhere(), &proving);
                let loops = self.loops_of(&open, &self.endless_bound(is_blocked, &barred), &playing);
                if loops.is_empty() {
                    if !open.is_empty() && infinites.len() == before {
                        let all = suspects(
                            &mut self.endless_bound(is_blocked, &barred),
                            &self.anywhere(),
                            &Work::new(work / 2),
                        );
                        infinites.unsettled[usize::from(is_blocked)] =
                            all.iter().map(|&id| self.bound.fighter.by_id(id)).collect();
                    }
                    break;
                }
                for (infinite, attacks) in loops {
                    infinites.found.push(infinite);
                    barred.extend(attacks);
                }
            }
        }
        infinites
    }

    /// Whether it is proved that the `moves` alone make no loop after this `edit`.
    pub(crate) fn is_ended_by(&self, edit: Edit, moves: &[MoveId], is_blocked: bool, work: usize) -> bool {
        let others = self.bound.fighter.moves().map(Move::id).filter(|id| !moves.contains(id)).collect();
        let mut bound = self.endless_bound(is_blocked, &others);
        let profile = &mut bound.profiles[edit.id.index()];
        (profile.less_stun, profile.more_recovery) = (edit.less_stun, edit.more_recovery);
        first_suspects(&mut bound, &self.anywhere(), &Work::new(work)).is_empty()
    }

    /// What is left of the situation in play without end.
    fn anywhere(&self) -> Situation {
        let Situation { defender, states, meter, .. } = self.situation;
        let meter = meter.filter(|_| self.bound.fighter.moves().all(|it| it.meter_gain() <= 0));
        Situation { defender, states, meter, ..Situation::DEFAULT }
    }

    fn endless_bound(&self, is_blocked: bool, barred: &BTreeSet<MoveId>) -> Bound<'a, R> {
        let fighter = self.bound.fighter;
        let mut bound =
            Bound::new(fighter, Terms { is_blocked, has_walls: fighter.stage().is_some(), ..self.bound.terms });
        barred.iter().for_each(|id| bound.profiles[id.index()].is_barred = true);
        bound
    }

    /// The loops that play in the first place where any does, each with its attacks.
    fn loops_of(
        &self,
        open: &BTreeSet<MoveId>,
        bound: &Bound<'a, R>,
        work: &Work,
    ) -> Vec<(Infinite<'a, R>, BTreeSet<MoveId>)> {
        let all: Vec<_> = bound.attacks().map(|it| it.of).collect();
        let likely: Vec<_> = all.iter().copied().filter(|it| open.contains(&it.id())).collect();
        let mid_stage = self.anywhere();
        let corner = bound.fighter.stage().map(|_| mid_stage.cornered());
        // The last hit of a move, and its pushback, may pass over one who crouches.
        let crouching = (!bound.terms.is_blocked).then_some(Situation { is_crouching: true, ..mid_stage });
        let tries = [
            (&likely, Some(mid_stage), false),
            (&likely, corner, false),
            (&likely, Some(mid_stage), true),
            (&likely, corner, true),
            (&all, Some(mid_stage), false),
            (&all, corner, false),
            (&all, crouching, false),
        ];
        let count = tries.len();
        for (index, (attacks, situation, is_thorough)) in tries.into_iter().enumerate().filter(|_| !open.is_empty()) {
            let Some(situation) = situation else { continue };
            let share = work.share((count - index).min(3));
            let loops = find_loops(&Bout { is_thorough, ..bout(bound, &self.dummy, situation, &share) }, attacks);
            work.take_back(&share);
            if !loops.is_empty() {
                let telling = Work::new(QUESTION_WORK);
                let bout = bout(bound, &self.dummy, situation, &telling);
                return loops.into_iter().map(|it| (Infinite::new(&bout, &it), it.attacks)).collect();
            }
        }
        Vec::new()
    }
}

impl<'a, R> Infinite<'a, R> {
    fn new(bout: &Bout<'_, 'a, R>, found: &Loop) -> Self {
        // A second lap shows whether a change of timing in the first would hold.
        let again = found.cues[found.lead_in..].iter().map(|&cue| Cue { frame: cue.frame + found.period, ..cue });
        let mut steps = bout.steps(found.start, &found.cues.iter().copied().chain(again).collect::<Vec<_>>());
        steps.truncate(found.cues.len());
        let (situation, is_blocked) = (bout.situation.at(found.start), bout.bound.terms.is_blocked);
        Self { steps, lead_in: found.lead_in, period: found.period, situation, is_blocked }
    }
}
