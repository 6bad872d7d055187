//! The search for a loop that plays: lines are taken an attack further at a time, until one comes back to where it was.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::graph::{Graph, Visit, path_to};
use super::play::{Between, Bout, Effort, Line};
use crate::play::{Cue, Match};
use crate::{Length, Move, MoveId};

/// How many of the edges that have one attack are tried as the start of its shortest lap.
const MOST_TRIED: usize = 16;

/// The most lines that a thorough search goes on from without thinning them.
const MOST_UNTHINNED: usize = 400;

/// Inputs that play for ever.
pub(super) struct Loop {
    /// How far apart the fighters start.
    pub start: Length,
    /// The lead-in and one lap.
    pub cues: Vec<Cue>,
    /// How many of those are the lead-in's.
    pub lead_in: usize,
    /// The frames that a lap takes.
    pub period: i32,
    pub attacks: BTreeSet<MoveId>,
}

/// The way from one match to another by one attack. Its cues count their frames from the first of the two.
struct Edge {
    /// `None` for a first attack.
    from: Option<usize>,
    to: usize,
    attack: MoveId,
    start: Length,
    cues: Vec<Cue>,
    frames: i32,
    effort: Effort,
}

/// A line that has landed one more attack, after a match and its frame.
struct Arrival {
    from: Option<(usize, i32)>,
    attack: MoveId,
    line: Line,
}

/// The matches that have been reached, and the ways between them.
#[derive(Default)]
struct Reached {
    ids: HashMap<Match, usize>,
    edges: Vec<Edge>,
}

/// Loops of these `attacks`: the shortest that it finds with each, unless one before has it. It stops at the first
/// round of attacks that closes any. Only a thorough one starts beyond point blank.
pub(super) fn find_loops<'a, R>(bout: &Bout<'_, 'a, R>, attacks: &[Move<'a, R>]) -> Vec<Loop> {
    let (mut reached, mut arrivals) = (Reached::default(), Vec::new());
    // A loop with a melee attack comes within its range on each lap.
    let range = |it: &Move<'a, R>| it.strike(bout.bound.terms.target).max_range();
    let melee_range = attacks.iter().filter(|it| it.projectile().is_none()).map(range).max();
    for &first in attacks.iter().filter(|it| !it.follow_up()) {
        let mut lines = bout.open(first);
        if bout.is_thorough {
            let starts = bout.starts_up_to(melee_range.map_or(range(&first), |it| it.min(range(&first))));
            lines.extend(bout.extend(&starts[1..], Between::Named(&[]), first));
        }
        arrivals.extend(lines.into_iter().map(|line| Arrival { from: None, attack: first.id(), line }));
    }
    while !arrivals.is_empty() {
        let open = reached.take_in(bout, std::mem::take(&mut arrivals));
        let loops = reached.loops();
        if !loops.is_empty() || bout.work.spend(reached.edges.len()).is_err() {
            return loops;
        }
        for (id, line) in open {
            for (attack, lines) in bout.extend_by_each(&line, attacks) {
                let from = Some((id, line.frame));
                arrivals.extend(lines.into_iter().map(|line| Arrival { from, attack: attack.id(), line }));
            }
        }
    }
    Vec::new()
}

impl Reached {
    /// Joins each arrival to the match that it repeats. Returns the best of the others, to go on from.
    fn take_in<R>(&mut self, bout: &Bout<'_, '_, R>, arrivals: Vec<Arrival>) -> Vec<(usize, Line)> {
        let known = self.ids.len();
        let mut seen = HashSet::new();
        let is_new =
            |it: &&Arrival| !self.ids.contains_key(&it.line.game.pattern()) && seen.insert(it.line.game.pattern());
        let mut kept: Vec<_> = arrivals.iter().filter(is_new).collect();
        // A loop that gains ground on some laps and loses it on others closes only if no distance is dropped.
        if !bout.is_thorough || kept.len() > MOST_UNTHINNED {
            kept = bout.thin_by(arrivals.iter().collect(), |it| &it.line);
            kept.retain(|it| !self.ids.contains_key(&it.line.game.pattern()));
        }
        let mut open = Vec::new();
        for Arrival { line, .. } in kept {
            let id = known + open.len();
            if *self.ids.entry(line.game.pattern()).or_insert(id) == id {
                open.push((id, line.afresh()));
            }
        }
        for Arrival { from, attack, line } in arrivals {
            let Some(&to) = self.ids.get(&line.game.pattern()) else { continue };
            let passed = from.map_or(0, |(_, frame)| frame);
            let cues = line.cues().into_iter().map(|cue| Cue { frame: cue.frame - passed, ..cue }).collect();
            let (from, frames, Line { start, effort, .. }) = (from.map(|(id, _)| id), line.frame - passed, line);
            self.edges.push(Edge { from, to, attack, start, cues, frames, effort });
        }
        open
    }

    fn loops(&self) -> Vec<Loop> {
        let graph = Graph::new(self.ids.len(), self.edges.iter().filter_map(|it| Some((it.from?, it.to))));
        let components = graph.components();
        let cycling = self.edges.iter().filter(|it| it.from.is_some_and(|from| components[from] == components[it.to]));
        let attacks: BTreeSet<_> = cycling.clone().map(|it| it.attack).collect();
        let mut laps = Vec::new();
        for attack in attacks {
            let lap = |closing: &'_ Edge| {
                let mut nodes = path_to(&graph.walk([closing.to]), closing.from.expect("it is on a cycle"));
                nodes.push(closing.to);
                nodes.windows(2).map(|pair| self.easiest(Some(pair[0]), pair[1])).collect::<Vec<_>>()
            };
            let tried = cycling.clone().filter(|it| it.attack == attack).take(MOST_TRIED);
            laps.extend(tried.map(lap).min_by_key(|lap| cost(lap)));
        }
        laps.sort_by_key(|lap| cost(lap));
        let visits = graph.walk(self.edges.iter().filter(|it| it.from.is_none()).map(|it| it.to));
        let mut listed = BTreeSet::new();
        laps.retain(|lap| lap.iter().filter(|edge| listed.insert(edge.attack)).count() > 0);
        laps.into_iter().map(|lap| self.entered(lap, &visits)).collect()
    }

    fn easiest(&self, from: Option<usize>, to: usize) -> &Edge {
        let between = self.edges.iter().filter(|it| it.from == from && it.to == to);
        between.min_by_key(|it| (it.effort, it.frames)).expect("the graph is made of these edges")
    }

    /// The loop of a lap, by the shortest way in to any of its matches.
    fn entered(&self, mut lap: Vec<&Edge>, visits: &[Option<Visit>]) -> Loop {
        let entry = (0..lap.len()).min_by_key(|&at| visits[lap[at].to].map(|it| it.steps)).expect("a lap has an edge");
        let nodes = path_to(visits, lap[entry].to);
        lap.rotate_left(entry + 1);
        let befores = [None].into_iter().chain(nodes.iter().copied().map(Some));
        let lead_in: Vec<_> = befores.zip(&nodes).map(|(from, &to)| self.easiest(from, to)).collect();
        let (mut cues, mut passed) = (Vec::new(), 0);
        for edge in lead_in.iter().chain(&lap) {
            cues.extend(edge.cues.iter().map(|&cue| Cue { frame: cue.frame + passed, ..cue }));
            passed += edge.frames;
        }
        Loop {
            start: lead_in[0].start,
            cues,
            lead_in: lead_in.iter().map(|it| it.cues.len()).sum(),
            period: lap.iter().map(|it| it.frames).sum(),
            attacks: lap.iter().map(|it| it.attack).collect(),
        }
    }
}

#[inline]
fn cost(lap: &[&Edge]) -> (usize, usize, i32) {
    (lap.len(), lap.iter().map(|it| it.cues.len()).sum(), lap.iter().map(|it| it.frames).sum())
}
