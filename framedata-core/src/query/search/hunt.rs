//! Settles whether a move is on some loop, or on any route at all, however long or far.
//!
//! It closes in from two sides. The [`Atlas`] shows ever more finely where the move cannot be, and real routes are
//! played ever further towards where it still might.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::atlas::{Atlas, Cell};
use super::graph::{Graph, Visit, path_to};
use super::{OutOfWork, RouteSearch, Stride, Work};
use crate::contact::Position;
use crate::{Length, Move, MoveId, Route};

/// How many positions a round plays on from for each cell of the atlas, so that both sides get a like share of the work.
const PLAYED_PER_CELL: usize = 8;
/// What it counts for, in the bound on work, to keep a step. This bounds memory too.
const STEP_WORK: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Quarry {
    Loop,
    WayIn,
}

/// A route to a move and, for a loop, on to the very same position.
pub(super) struct Trail<'a, R> {
    pub first: Route<'a, R>,
    pub way_in: Vec<Stride>,
    pub lap: Vec<Stride>,
}

/// The real positions that have been played to, with the starts first.
#[derive(Default)]
struct Ground {
    positions: Vec<Position>,
    indices: HashMap<Position, usize>,
    graph: Graph,
    /// The utility move on the way from one position to another, for the edges that have one.
    vias: HashMap<(usize, usize), MoveId>,
    is_played: Vec<bool>,
    /// Whether no position that leads to a goal is left out.
    is_whole: bool,
}

impl<'a, R> RouteSearch<'a, R> {
    /// Reports a trail for each move that is `open`, by id, and has one from `distance` away, unless an earlier lap has it.
    pub(super) fn hunt(
        &self,
        quarry: Quarry,
        mut open: Vec<bool>,
        distance: Length,
        work: &Work,
        mut on_found: impl FnMut(Trail<'a, R>),
    ) -> Result<(), OutOfWork> {
        if !open.contains(&true) {
            return Ok(());
        }
        let starts: Vec<_> = self.starts(distance).collect();
        let openings: Vec<_> = starts.iter().map(|route| route.position).collect();
        let mut atlas = Atlas::new(&self.outlook, work)?;
        let (mut is_near_round, mut most_played) = (false, 0);
        loop {
            // Some loops stay near and some far, so the rounds take turns.
            is_near_round = !is_near_round;
            let share = PLAYED_PER_CELL * atlas.cells.len() / open.iter().filter(|&&is_open| is_open).count();
            // It grows even when no cell can be halved again.
            most_played = share.max(most_played + most_played / 4 + 1);
            if quarry == Quarry::Loop {
                atlas.rule_out_loops(work)?;
            }
            let graph = atlas.graph();
            let (backwards, edge_count) = (graph.reversed(), graph.edges().count());
            let reached = graph.walk(openings.iter().filter_map(|position| atlas.cell_of(position)));
            let goals = |is_wanted: &dyn Fn(&Cell) -> bool| -> Vec<_> {
                let is_goal = |&index: &usize| reached[index].is_some() && atlas.cells[index].may_recur;
                (0..atlas.cells.len()).filter(is_goal).filter(|&index| is_wanted(&atlas.cells[index])).collect()
            };
            for wanted in self.fighter.moves() {
                let own_goals =
                    if open[wanted.id().index()] { goals(&|cell| cell.id == wanted.id()) } else { Vec::new() };
                if own_goals.is_empty() {
                    open[wanted.id().index()] = false;
                    continue;
                }
                work.spend(edge_count)?;
                let home = own_goals[if is_near_round { 0 } else { own_goals.len() / 2 }];
                let compass =
                    Compass { atlas: &atlas, to_home: backwards.walk([home]), to_goal: backwards.walk(own_goals) };
                let ground = self.explore(&starts, &compass, most_played, work)?;
                open[wanted.id().index()] = !ground.is_whole;
                if let Some(trail) = ground.trail(quarry, wanted, &starts) {
                    trail.lap.iter().map(|it| it.attack).chain([wanted.id()]).for_each(|id| open[id.index()] = false);
                    on_found(trail);
                }
            }
            if !open.contains(&true) {
                return Ok(());
            }
            let leading = backwards.walk(goals(&|cell| open[cell.id.index()]));
            let keep: Vec<_> = reached.iter().zip(leading).map(|(from, to)| from.is_some() && to.is_some()).collect();
            atlas = atlas.refined(&keep, &openings, &self.outlook, work)?;
        }
    }

    /// Plays on, depth first, from at most `most_played` positions.
    fn explore(
        &self,
        starts: &[Route<'a, R>],
        compass: &Compass<'_>,
        most_played: usize,
        work: &Work,
    ) -> Result<Ground, OutOfWork> {
        // Meter that nothing spends would only tell equal positions apart.
        let is_meter_idle = self.outlook.least_cost.is_none();
        let position_of =
            |route: &Route<'a, R>| if is_meter_idle { route.position.with_meter(0) } else { route.position };

        let mut ground = Ground::default();
        // What has yet to be tried, the next last: from a position, or from nowhere, into a cell, through a utility move.
        let mut untried: Vec<Try> = Vec::new();
        for start in starts {
            ground.add(position_of(start));
        }
        compass.push_by_rank(
            None,
            starts.iter().filter_map(|it| Some((compass.atlas.cell_of(&it.position)?, None))),
            &mut untried,
        );
        let mut played = 0;
        while played < most_played
            && let Some((from, cell, via)) = untried.pop()
        {
            let attack = compass.atlas.cells[cell].id;
            let route = match from {
                Some(from) => self.extend(&starts[0].moved_to(ground.positions[from]), Stride { via, attack }, work)?,
                None => starts.iter().find(|start| start.last().id() == attack).copied(),
            };
            let Some(route) = route.filter(|it| compass.atlas.cells[cell].holds(&it.position)) else { continue };
            let index = ground.add(position_of(&route));
            if let Some(from) = from {
                ground.graph.0[from].push(index);
                ground.vias.extend(via.map(|via| ((from, index), via)));
            }
            work.spend(STEP_WORK)?;
            if !std::mem::replace(&mut ground.is_played[index], true) {
                work.spend(STEP_WORK + compass.atlas.exits(cell).count())?;
                compass.push_by_rank(Some(index), compass.atlas.exits(cell), &mut untried);
                played += 1;
            }
        }
        Ok(Ground { is_whole: untried.is_empty(), ..ground })
    }
}

type Try = (Option<usize>, usize, Option<MoveId>);

/// Which way a hunt goes.
struct Compass<'h> {
    atlas: &'h Atlas,
    /// The ways to any cell where the move may be found.
    to_goal: Vec<Option<Visit>>,
    /// The ways to one of those. Coming back to so small a span again and again soon comes to some position twice.
    to_home: Vec<Option<Visit>>,
}

impl Compass<'_> {
    /// Adds those of `cells` that lead to a goal, the best last.
    #[inline]
    fn push_by_rank(
        &self,
        from: Option<usize>,
        cells: impl Iterator<Item = (usize, Option<MoveId>)>,
        untried: &mut Vec<Try>,
    ) {
        let (first, steps) = (untried.len(), |visit: Option<Visit>| visit.map_or(usize::MAX, |it| it.steps));
        untried.extend(cells.filter(|&(cell, _)| self.to_goal[cell].is_some()).map(|(cell, via)| (from, cell, via)));
        untried[first..].sort_unstable_by_key(|&(_, cell, via)| {
            Reverse((steps(self.to_home[cell]), steps(self.to_goal[cell]), self.atlas.cells[cell].span.near, cell, via))
        });
    }
}

impl Ground {
    /// Returns its index.
    #[inline]
    fn add(&mut self, position: Position) -> usize {
        *self.indices.entry(position).or_insert_with(|| {
            self.graph.0.push(Vec::new());
            self.is_played.push(false);
            self.positions.push(position);
            self.positions.len() - 1
        })
    }

    fn trail<'a, R>(&self, quarry: Quarry, wanted: Move<'a, R>, starts: &[Route<'a, R>]) -> Option<Trail<'a, R>> {
        let landings = (0..self.positions.len()).filter(|&index| self.positions[index].last == wanted.id());
        let from_start = self.graph.walk(0..starts.len());
        let (end, lap) = match quarry {
            Quarry::WayIn => (landings.min_by_key(|&index| self.positions[index].contact)?, Vec::new()),
            Quarry::Loop => {
                let components = self.graph.components();
                let recurs = |&index: &usize| self.graph.0[index].iter().any(|&to| components[to] == components[index]);
                let end = landings.filter(recurs).min_by_key(|&index| from_start[index].map(|visit| visit.steps))?;
                (end, path_to(&self.graph.walk(self.graph.0[end].iter().copied()), end))
            }
        };
        let stride = |pair: &[usize]| Stride {
            via: self.vias.get(&(pair[0], pair[1])).copied(),
            attack: self.positions[pair[1]].last,
        };
        let (way_in, strides) = (path_to(&from_start, end), |path: &[usize]| path.windows(2).map(stride).collect());
        Some(Trail { first: starts[way_in[0]], way_in: strides(&way_in), lap: strides(&[&[end], &lap[..]].concat()) })
    }
}
