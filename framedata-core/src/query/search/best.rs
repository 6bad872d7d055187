//! The most damaging routes, by branch and bound. The bound proposes runs of attacks, and the match has to play them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::bound::{BestCase, Bound, Frontier, Successor};
use super::ceiling::{Ceiling, IMPOSSIBLE, ending};
use super::play::{Between, Bout, Line};
use super::work::Work;
use crate::MoveId;

/// For each attack that may come next, the best cases that it leaves, each with the damage so far.
pub(super) type Branches = BTreeMap<MoveId, Frontier>;

/// One pass over the runs of attacks.
pub(super) struct Descent<'d, 'b, 'a, R> {
    bound: &'d Bound<'a, R>,
    ceiling: &'d mut Ceiling,
    max_moves: usize,
    /// The work of the ceiling. Once that is spent it is loose, and the pass goes on.
    proving: &'d Work,
    /// The work of finding what may follow.
    work: Work,
    /// `None` in a pass that only asks how much the bound allows.
    bout: Option<&'d Bout<'b, 'a, R>>,
    count: usize,
    least: i64,
    path: Vec<MoveId>,
    /// The lines that play each start of the path, as far as they have been needed.
    lines: Vec<Vec<Line>>,
    /// The best so far, best first.
    found: Vec<Find>,
}

struct Find {
    damage: i64,
    attacks: usize,
    line: Option<Line>,
}

impl<'d, 'b, 'a, R> Descent<'d, 'b, 'a, R> {
    pub fn new(
        bound: &'d Bound<'a, R>,
        ceiling: &'d mut Ceiling,
        max_moves: usize,
        proving: &'d Work,
        work: usize,
    ) -> Self {
        let (path, lines, found) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            bound,
            ceiling,
            max_moves,
            proving,
            work: Work::new(work),
            bout: None,
            count: 1,
            least: 0,
            path,
            lines,
            found,
        }
    }

    /// The same pass, for routes that deal more than this `damage`.
    pub fn above(self, damage: i64) -> Self {
        Self { least: damage + 1, ..self }
    }

    /// No route that opens with one of `firsts` deals more than this.
    pub fn most_damage(mut self, firsts: &Branches) -> i64 {
        self.visit(firsts)
    }

    /// The `count` most damaging lines that play, best first.
    pub fn best_lines(self, firsts: &Branches, bout: &'d Bout<'b, 'a, R>, count: usize) -> Vec<Line> {
        let mut descent = Self { bout: Some(bout), count, ..self };
        descent.visit(firsts);
        descent.found.into_iter().filter_map(|it| it.line).collect()
    }

    /// Searches each of `branches`, the most promising first. Returns what no route through any of them beats.
    fn visit(&mut self, branches: &Branches) -> i64 {
        let mut ranked: Vec<_> = branches.iter().map(|(&attack, cases)| (self.promise(cases), attack, cases)).collect();
        ranked.sort_by_key(|&(promise, ..)| Reverse(promise));
        let mut most = IMPOSSIBLE;
        for (promise, attack, cases) in ranked {
            if !self.would_keep(promise) || self.is_stopped() {
                return most.max(promise);
            }
            // Its elder siblings may have taught the ceiling more.
            let promise = self.promise(cases);
            most = most.max(if self.would_keep(promise) { promise.min(self.search(attack, cases)) } else { promise });
        }
        most
    }

    fn search(&mut self, attack: MoveId, cases: &Frontier) -> i64 {
        self.path.push(attack);
        let own = cases.iter().map(|(case, damage)| damage + ending(case)).fold(IMPOSSIBLE, i64::max);
        let mut most = own;
        if self.path.len() < self.max_moves {
            let (branches, is_all) = self.branches(cases);
            most = most.max(self.visit(&branches)).max(if is_all { IMPOSSIBLE } else { i64::MAX / 4 });
            cases.iter().for_each(|&(case, damage)| self.ceiling.learn(case, self.path.len(), most - damage));
        }
        if self.would_keep(own) {
            self.record(own);
        }
        self.path.pop();
        self.lines.truncate(self.path.len());
        most
    }

    /// What may follow `cases`, and whether that is all.
    fn branches(&self, cases: &Frontier) -> (Branches, bool) {
        let (mut branches, mut is_all) = (Branches::new(), true);
        for (case, damage) in cases.iter() {
            let share = self.work.share(16);
            add_branches(
                &mut branches,
                self.bound,
                (case, *damage),
                &self.bound.some_successors(case, &share),
                self.path.len(),
            );
            is_all &= !share.is_spent();
            self.work.take_back(&share);
        }
        (branches, is_all)
    }

    fn promise(&mut self, cases: &Frontier) -> i64 {
        let attacks = self.path.len() + 1;
        let promises =
            cases.iter().map(|(case, damage)| damage + self.ceiling.after(self.bound, case, attacks, self.proving));
        promises.fold(IMPOSSIBLE, i64::max)
    }

    /// Whether the path does not play, or there is no work left.
    fn is_stopped(&self) -> bool {
        self.lines.last().is_some_and(Vec::is_empty)
            || self.work.is_spent()
            || self.bout.is_some_and(|bout| bout.work.is_spent())
    }

    fn would_keep(&self, damage: i64) -> bool {
        let walks = |find: &Find| find.line.as_ref().is_some_and(|line| line.effort.walks > 0);
        let beats = |worst: &Find| damage > worst.damage || damage == worst.damage && walks(worst);
        damage >= self.least && self.found.get(self.count - 1).is_none_or(beats)
    }

    fn record(&mut self, allowed: i64) {
        let attacks = self.path.len();
        let find = match self.bout.map(|bout| self.played(bout)) {
            None => Find { damage: allowed, attacks, line: None },
            Some(Some((damage, line))) if damage >= self.least => Find { damage, attacks, line: Some(line) },
            Some(_) => return,
        };
        let rank = |it: &Find| (Reverse(it.damage), it.line.as_ref().map(|line| line.effort), it.attacks);
        self.found.insert(self.found.partition_point(|kept| rank(kept) <= rank(&find)), find);
        self.found.truncate(self.count);
    }

    /// The best line that plays the path, with its damage.
    fn played(&mut self, bout: &Bout<'b, 'a, R>) -> Option<(i64, Line)> {
        while self.lines.len() < self.path.len() && !self.lines.last().is_some_and(Vec::is_empty) {
            let attack = self.bound.fighter.by_id(self.path[self.lines.len()]);
            self.lines.push(match self.lines.last() {
                Some(lines) => bout.extend(lines, Between::Anything(0), attack),
                None => bout.open(attack),
            });
        }
        best_of(self.lines.last()?).map(|(damage, line)| (damage, line.clone()))
    }
}

/// Of the `lines` that can end, the one that deals most with least effort.
pub(super) fn best_of(lines: &[Line]) -> Option<(i64, &Line)> {
    let ended = lines.iter().filter_map(|line| Some((line.end?.0, line)));
    ended.min_by_key(|&(damage, line)| (Reverse(damage), line.effort, line.game.distance()))
}

/// Adds the `successors` of a best case that has dealt so much in so many `attacks`.
pub(super) fn add_branches<R>(
    branches: &mut Branches,
    bound: &Bound<'_, R>,
    (case, damage): (&BestCase, i64),
    successors: &[Successor],
    attacks: usize,
) {
    for next in successors {
        branches.entry(next.attack).or_default().insert(next.case, damage + bound.damage(case, next, attacks));
    }
}
