//! From which distances one move leads to another.
//!
//! Routes stop at too many distances to try each, and nearer is not always better, since a projectile gains frames in
//! flight. So this works backwards, on whole spans of the distances at which a move is started.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::RouteSearch;
use super::spans::{Span, Spans};
use crate::{Fighter, Length, Move, Route};

/// About how many spans one search may handle. Pushbacks can pose a subset-sum problem, so there has to be a bound.
const MOST_WORK: usize = 10_000_000;

/// The search has done all the work that it may.
pub(super) struct OutOfWork;

pub(super) struct Spacing<'a, R> {
    fighter: Fighter<'a, R>,
    /// For each move by id, the joins out of it.
    exits: Vec<Vec<Edge<'a, R>>>,
    /// For each move by id, the joins into it, as places in `exits`.
    entries: Vec<Vec<(usize, usize)>>,
    work_left: Cell<usize>,
}

struct Edge<'a, R> {
    last: Move<'a, R>,
    next: Move<'a, R>,
    /// Where `last` must be started for `next` to follow.
    from: Spans,
}

/// What the rest of a route takes: meter, and then moves.
pub(super) type Cost = (i32, usize);

/// For each move by id, the distances from which it leads to a goal, by the least that this takes.
pub(super) struct Ways(Vec<Vec<(Cost, Spans)>>);

impl<'a, R> Spacing<'a, R> {
    pub fn new(search: &RouteSearch<'a, R>) -> Result<Self, OutOfWork> {
        let fighter = search.fighter;
        let entries = vec![Vec::new(); fighter.move_count()];
        let mut spacing = Self { fighter, exits: Vec::new(), entries, work_left: Cell::new(MOST_WORK) };
        for (last, followers) in fighter.moves().zip(&search.followers) {
            spacing.spend(followers.iter().map(|it| 1 + longest_flight(last, it.next) as usize).sum())?;
        }
        for (last, followers) in fighter.moves().zip(&search.followers) {
            let mut exits = Vec::new();
            for next in followers.iter().map(|it| it.next) {
                let from = joins_from(last, next, search.limits.min_window);
                if !from.is_empty() {
                    spacing.entries[next.id().index()].push((last.id().index(), exits.len()));
                    exits.push(Edge { last, next, from });
                }
            }
            spacing.exits.push(exits);
        }
        Ok(spacing)
    }

    pub fn spend(&self, work: usize) -> Result<(), OutOfWork> {
        self.work_left.set(self.work_left.get().checked_sub(work).ok_or(OutOfWork)?);
        Ok(())
    }

    /// For each move by id, the distances from which it starts an endless route of free moves.
    pub fn endless(&self) -> Result<Vec<Spans>, OutOfWork> {
        let anywhere_if_free = |it: Move<'a, R>| {
            Spans::new(if it.meter_cost() == 0 { vec![(too_near(it), it.max_range().to_raw())] } else { Vec::new() })
        };
        let mut endless: Vec<_> = self.fighter.moves().map(anywhere_if_free).collect();
        let mut is_stale = vec![true; endless.len()];
        while is_stale.contains(&true) {
            self.spend(endless.len() / 16)?;
            for id in 0..endless.len() {
                if std::mem::take(&mut is_stale[id]) && !endless[id].is_empty() {
                    let left = self.leading_into(id, &endless)?;
                    if left != endless[id] {
                        endless[id] = left;
                        self.entries[id].iter().for_each(|&(last, _)| is_stale[last] = true);
                    }
                }
            }
        }
        Ok(endless)
    }

    /// The distances from which the move `id` leads straight to some move within that move's `goals`.
    fn leading_into(&self, id: usize, goals: &[Spans]) -> Result<Spans, OutOfWork> {
        let mut found = Vec::new();
        for edge in &self.exits[id] {
            self.step_back(edge, &goals[edge.next.id().index()], &mut found)?;
        }
        Ok(Spans::new(found))
    }

    /// The ways to start `goal` at one of `distances` by moves that are `endless`; and from where it leads into one.
    pub fn ways_back(
        &self,
        goal: Move<'a, R>,
        distances: &Spans,
        endless: &[Spans],
    ) -> Result<(Ways, Spans), OutOfWork> {
        let (ways, known) =
            self.flood(goal, distances, 0, |id, spans| spans.intersection(&endless[id]), |_, _, _| false)?;
        Ok((ways, self.leading_into(goal.id().index(), &known)?))
    }

    /// The ways to start `goal` at one of `distances` with `meter`, up to the first that opens from point blank.
    pub fn ways_in(&self, goal: Move<'a, R>, distances: &Spans, meter: i32) -> Result<Ways, OutOfWork> {
        let point_blank = self.fighter.point_blank();
        let moves: Vec<_> = self.fighter.moves().collect();
        let opens = |id: usize, spans: &Spans, meter_left| {
            spans.contains(point_blank.to_raw()) && Route::start_at(moves[id], point_blank, meter_left).is_ok()
        };
        Ok(self.flood(goal, distances, meter.max(0), |_, spans| spans, opens)?.0)
    }

    /// Works back from `goal`, the cheapest way first, through the distances that it may `keep`, until one `is_enough`.
    /// With the ways come, for each move by id, all the distances that have one.
    fn flood(
        &self,
        goal: Move<'a, R>,
        distances: &Spans,
        meter: i32,
        keep: impl Fn(usize, Spans) -> Spans,
        is_enough: impl Fn(usize, &Spans, i32) -> bool,
    ) -> Result<(Ways, Vec<Spans>), OutOfWork> {
        self.spend(self.exits.len())?;
        let mut ways = vec![Vec::new(); self.exits.len()];
        let mut known = vec![Spans::default(); self.exits.len()];
        let mut queue = BTreeMap::from([(((0, 0), goal.id().index()), distances.as_slice().to_vec())]);
        let mut found = Vec::new();
        while let Some(((cost @ (spent, moves), id), spans)) = queue.pop_first() {
            self.spend(1 + known[id].as_slice().len())?;
            let new = known[id].add(&keep(id, Spans::new(spans)));
            if new.is_empty() {
                continue;
            } else if is_enough(id, &new, meter - spent) {
                ways[id].push((cost, new));
                break;
            }
            for &(last, exit) in &self.entries[id] {
                let edge = &self.exits[last][exit];
                if edge.next.meter_cost() <= meter - spent {
                    self.step_back(edge, &new, &mut found)?;
                }
                if !found.is_empty() {
                    let cost = (spent + edge.next.meter_cost(), moves + 1);
                    queue.entry((cost, last)).or_default().append(&mut found);
                }
            }
            ways[id].push((cost, new));
        }
        Ok((Ways(ways), known))
    }

    /// Adds to `found` the distances from which `edge` leads to one of `goals`.
    fn step_back(&self, edge: &Edge<'a, R>, goals: &Spans, found: &mut Vec<Span>) -> Result<(), OutOfWork> {
        let before = found.len();
        for &goal in goals.as_slice() {
            found.extend(edge.from.within(ending_in(edge.last, goal)));
        }
        self.spend(1 + goals.as_slice().len() + found.len() - before)
    }
}

impl Ways {
    /// What it takes to get to the goal by starting `next` from `distance` away, its own meter included.
    pub fn cost<R>(&self, next: Move<'_, R>, distance: Length) -> Option<Cost> {
        let &((meter, moves), _) = self.0[next.id().index()].iter().find(|way| way.1.contains(distance.to_raw()))?;
        Some((meter.checked_add(next.meter_cost())?, moves))
    }
}

/// Where `last` must be started for `next` to follow: [`Route::then`], solved for the distance.
fn joins_from<R>(last: Move<'_, R>, next: Move<'_, R>, min_window: i32) -> Spans {
    let cancel = last.can_cancel_into(next).then(|| (last.hitstun(), 1));
    let link = last.on_hit().filter(|_| next.is_opener()).map(|on_hit| (on_hit, min_window));
    let mut spans = Vec::new();
    for (advantage, window) in cancel.into_iter().chain(link) {
        for flight in 0..=longest_flight(last, next) {
            // `next` must fly long enough not to overtake, and not so long that it is late.
            let spare = advantage + flight - next.startup();
            let in_time = (range_in(next, spare - last.hitstun()), range_in(next, spare - (window - 1)));
            let (near, far) = ending_in(last, in_time);
            spans.push((near.max(range_in(last, flight - 1)), far.min(range_in(last, flight))));
        }
    }
    Spans::new(spans)
}

/// The distances from which a hit with `it` leaves the fighters within a span.
fn ending_in<R>(it: Move<'_, R>, (near, far): Span) -> Span {
    let (too_near, pushback, advance) = (too_near(it), it.hit_pushback().to_raw(), it.advance().to_raw());
    let back = |after: i64| if after - pushback > too_near { after - pushback + advance } else { too_near };
    (back(near).max(too_near), back(far))
}

/// The furthest that `it` connects after at most `flight` frames in the air.
fn range_in<R>(it: Move<'_, R>, flight: i32) -> i64 {
    if flight < 0 {
        return too_near(it);
    }
    let unflown = it.projectile().map_or(0, |shot| shot.speed.to_raw() * i64::from((shot.life - flight).max(0)));
    it.max_range().to_raw() - unflown
}

/// The most frames that `last` can fly and leave `next` in range.
fn longest_flight<R>(last: Move<'_, R>, next: Move<'_, R>) -> i32 {
    let (_, far) = ending_in(last, (too_near(next), next.max_range().to_raw()));
    last.travel(last.max_range().min(Length::from_raw(far))).unwrap_or(0)
}

/// Just inside point blank, where no route goes.
fn too_near<R>(it: Move<'_, R>) -> i64 {
    it.fighter().point_blank().to_raw() - 1
}
