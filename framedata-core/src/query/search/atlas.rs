//! A coarse map of all routes, which shows where a loop cannot be.
//!
//! Routes stop at too many distances to try each. So a *cell* stands for one move landing anywhere in a span, and leads
//! to every cell that the [`Outlook`] allows. The cells that may still matter are halved again and again.

use super::graph::Graph;
use super::outlook::Outlook;
use super::profile::Span;
use super::{OutOfWork, Work};
use crate::contact::Position;
use crate::{Length, Move, MoveId};

/// What it counts for, in the bound on work, to draw an edge and take it through the passes. This bounds memory too.
const EDGE_WORK: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub id: MoveId,
    pub span: Span,
    /// Whether a route might come back to the very position that it has here.
    pub may_recur: bool,
}

impl Cell {
    #[inline]
    pub fn holds(&self, position: &Position) -> bool {
        self.id == position.last && (self.span.near..=self.span.far).contains(&position.contact)
    }
}

#[derive(Clone, Copy)]
struct Edge {
    from: usize,
    to: usize,
    via: Option<MoveId>,
    /// Where in `to` it leads.
    span: Span,
    /// The least that it adds to each of three things that a loop brings back to where they were: the distance, the
    /// distance negated, and the meter negated.
    rises: [i64; 3],
    /// Whether it can be taken again and again in a route that never launches, and in one that has.
    may_repeat: [bool; 2],
}

pub(super) struct Atlas {
    /// By move, and then from near to far.
    pub cells: Vec<Cell>,
    /// By the cell that they leave.
    edges: Vec<Edge>,
}

impl Atlas {
    /// One cell for each move.
    pub fn new<'a, R>(outlook: &Outlook<'a, R>, work: &Work) -> Result<Self, OutOfWork> {
        let whole = |it: Move<'a, R>| Some(Cell { id: it.id(), span: outlook.reach(it)?, may_recur: true });
        Self::of(outlook.fighter.moves().filter_map(whole).collect(), outlook, work)
    }

    fn of<R>(cells: Vec<Cell>, outlook: &Outlook<'_, R>, work: &Work) -> Result<Self, OutOfWork> {
        let mut atlas = Self { cells, edges: Vec::new() };
        let has_limit = outlook.fighter.juggle_limit().is_some();
        for (from, cell) in atlas.cells.iter().enumerate() {
            let last = outlook.fighter.by_id(cell.id);
            for prospect in outlook.after(last, cell.span) {
                let (next, before) = (prospect.next, atlas.edges.len());
                let (least, most) =
                    (last.hit_pushback() - prospect.advance.far, last.hit_pushback() - prospect.advance.near);
                let spent = prospect.moves().map(Move::meter_cost).sum::<i32>() - next.meter_gain();
                let keeps_states = prospect.moves().all(|it| it.spends().is_empty());
                let may_repeat =
                    [next.launch().is_none(), next.juggle_cost() == 0].map(|it| keeps_states && (it || !has_limit));
                let first = Self::first_reaching(&atlas.cells, next.id(), prospect.span.near);
                for (to, landing) in atlas.cells.iter().enumerate().skip(first).take_while(|(_, it)| it.id == next.id())
                {
                    let Some(span) = landing.span.intersection(prospect.span) else { break };
                    let most = if prospect.may_be_stopped { span.far - cell.span.near } else { most };
                    let least = least.max(span.near - cell.span.far);
                    atlas.edges.push(Edge {
                        from,
                        to,
                        via: prospect.via.map(Move::id),
                        span,
                        rises: [least.to_raw(), -most.to_raw(), spent.into()],
                        may_repeat,
                    });
                }
                work.spend(EDGE_WORK * (1 + atlas.edges.len() - before))?;
            }
        }
        Ok(atlas)
    }

    #[inline]
    fn first_reaching(cells: &[Cell], id: MoveId, contact: Length) -> usize {
        cells.partition_point(|cell| (cell.id, cell.span.far) < (id, contact))
    }

    /// The cell that a position is in, unless that has been dropped.
    #[inline]
    pub fn cell_of(&self, position: &Position) -> Option<usize> {
        let index = Self::first_reaching(&self.cells, position.last, position.contact);
        self.cells.get(index)?.holds(position).then_some(index)
    }

    #[inline]
    pub fn graph(&self) -> Graph {
        Graph::new(self.cells.len(), self.edges.iter().map(|edge| (edge.from, edge.to)))
    }

    /// The cells that `from` leads to, each with the utility move on the way.
    #[inline]
    pub fn exits(&self, from: usize) -> impl Iterator<Item = (usize, Option<MoveId>)> {
        let edges = &self.edges[self.edges.partition_point(|edge| edge.from < from)..];
        edges.iter().take_while(move |edge| edge.from == from).map(|edge| (edge.to, edge.via))
    }

    /// The atlas with only the cells to `keep`, cut down to where a start or another of them leads. Wide ones are halved.
    pub fn refined<R>(
        &self,
        keep: &[bool],
        starts: &[Position],
        outlook: &Outlook<'_, R>,
        work: &Work,
    ) -> Result<Self, OutOfWork> {
        let opened = starts.iter().filter_map(|it| Some((self.cell_of(it)?, Span::at(it.contact))));
        let entered = self.edges.iter().filter(|edge| keep[edge.from]).map(|edge| (edge.to, edge.span));
        let mut spans = vec![None::<Span>; self.cells.len()];
        for (index, span) in opened.chain(entered).filter(|&(index, _)| keep[index]) {
            spans[index] = Some(spans[index].map_or(span, |known| known.hull(span)));
        }
        let widest = spans.iter().flatten().map(|span| span.far - span.near).max().unwrap_or_default();
        let mut cells = Vec::new();
        for (&cell, span) in self.cells.iter().zip(spans).filter_map(|(cell, span)| Some((cell, span?))) {
            // The widest cells allow most of what cannot be, so the narrow ones wait for them.
            let Span { near, far } = span;
            let is_wide = far - near >= widest / 2;
            let middle = if is_wide { outlook.middle(outlook.fighter.by_id(cell.id), span) } else { far };
            cells.push(Cell { span: Span { near, far: middle }, ..cell });
            cells.extend(
                (middle < far).then_some(Cell { span: Span { near: middle + Length::from_raw(1), far }, ..cell }),
            );
        }
        Self::of(cells, outlook, work)
    }

    /// Clears `may_recur` on each cell that is on no cycle which could bring distance, meter, juggle and states back.
    #[inline]
    pub fn rule_out_loops(&mut self, work: &Work) -> Result<(), OutOfWork> {
        let may_recur = |edge: &&Edge| self.cells[edge.from].may_recur && self.cells[edge.to].may_recur;
        let are_alike = self.edges.iter().all(|edge| edge.may_repeat[0] == edge.may_repeat[1]);
        let mut recurring = Vec::new();
        for kind in 0..if are_alike { 1 } else { 2 } {
            let mut edges: Vec<_> =
                self.edges.iter().filter(may_recur).filter(|it| it.may_repeat[kind]).copied().collect();
            let mut components = self.keep_cycles(&mut edges);
            for quantity in 0..3 {
                if keep_level_cycles(&mut edges, &components, quantity, work)? {
                    components = self.keep_cycles(&mut edges);
                }
            }
            recurring.extend(edges.iter().map(|edge| edge.from));
        }
        self.cells.iter_mut().for_each(|cell| cell.may_recur = false);
        recurring.into_iter().for_each(|cell| self.cells[cell].may_recur = true);
        Ok(())
    }

    /// Keeps the edges that are on a cycle. Returns each cell's component.
    #[inline]
    fn keep_cycles(&self, edges: &mut Vec<Edge>) -> Vec<usize> {
        let components = Graph::new(self.cells.len(), edges.iter().map(|edge| (edge.from, edge.to))).components();
        edges.retain(|edge| components[edge.from] == components[edge.to]);
        components
    }
}

/// Where no cycle of a component lowers a quantity, a loop must keep to those that leave it level. Drops the edges of
/// the others, by Bellman and Ford's algorithm, and returns whether there were any.
#[inline]
fn keep_level_cycles(
    edges: &mut Vec<Edge>,
    components: &[usize],
    quantity: usize,
    work: &Work,
) -> Result<bool, OutOfWork> {
    let (mut levels, mut lowered_by) = (vec![0_i64; components.len()], vec![None; components.len()]);
    let mut can_fall = vec![false; components.len()];
    let level_after = |edge: &Edge, levels: &[i64]| levels[edge.from].saturating_add(edge.rises[quantity]);
    loop {
        work.spend(edges.len() + components.len())?;
        let mut is_settled = true;
        // Both ways, since a chain of cells runs either nearer or further.
        for edge in edges.iter().chain(edges.iter().rev()).filter(|edge| !can_fall[components[edge.from]]) {
            if level_after(edge, &levels) < levels[edge.to] {
                (levels[edge.to], lowered_by[edge.to], is_settled) =
                    (level_after(edge, &levels), Some(edge.from), false);
            }
        }
        if is_settled {
            break;
        }
        for cell in on_rings(&lowered_by) {
            can_fall[components[cell]] = true;
        }
    }
    let before = edges.len();
    edges.retain(|edge| can_fall[components[edge.from]] || level_after(edge, &levels) == levels[edge.to]);
    Ok(edges.len() < before)
}

/// One node of each ring that following `next` leads into.
#[inline]
fn on_rings(next: &[Option<usize>]) -> Vec<usize> {
    let (mut walked_from, mut found) = (vec![None; next.len()], Vec::new());
    for start in 0..next.len() {
        let mut at = Some(start);
        while let Some(node) = at {
            if let Some(walk) = walked_from[node] {
                found.extend((walk == start).then_some(node));
                break;
            }
            (walked_from[node], at) = (Some(start), next[node]);
        }
    }
    found
}
