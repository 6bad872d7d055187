//! Routes that never end.
//!
//! A quick search near point blank names the short loops. Each move that it leaves out is then settled exactly.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::fmt;

use super::spacing::{OutOfWork, Spacing, Ways};
use super::spans::Spans;
use super::{FoundRoute, RouteLimits, RouteSearch};
use crate::{Move, Route};

/// What it counts for, in the bound on work, to keep a step of a route. This bounds memory too.
const STEP_WORK: usize = 50;
/// What it counts for to try a step.
const TRY_WORK: usize = 4;
/// The steps that the quick search tries before it leaves the rest to the exact one.
const MOST_QUICK_TRIES: usize = 5_000_000;

/// A fighter's infinites. It has none only if this [`is_empty`](Self::is_empty) and [`is_complete`](Self::is_complete).
pub struct Infinites<'a, R> {
    found: Vec<Infinite<'a, R>>,
    is_complete: bool,
}

impl<'a, R> Infinites<'a, R> {
    /// Whether the search finished. If not, it hit its bound on work: what it found is real, but there may be more.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The loops that were found.
    pub fn iter(&self) -> impl Iterator<Item = &Infinite<'a, R>> + ExactSizeIterator + Clone {
        self.found.iter()
    }

    /// How many loops were found.
    #[must_use]
    pub fn len(&self) -> usize {
        self.found.len()
    }

    /// Whether no loop was found.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }
}

impl<R> fmt::Debug for Infinites<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Infinites").field("found", &self.found).field("is_complete", &self.is_complete).finish()
    }
}

/// A loop that can be repeated for ever at no meter. See [`RouteSearch::infinites`].
pub struct Infinite<'a, R> {
    lead_in: FoundRoute<'a, R>,
    lap: Vec<Route<'a, R>>,
}

impl<'a, R> Infinite<'a, R> {
    /// The route from point blank that sets the loop up. It may spend meter.
    #[must_use]
    pub fn lead_in(&self) -> &FoundRoute<'a, R> {
        &self.lead_in
    }

    /// The steps that repeat, ending on the lead-in's last move again.
    #[must_use]
    pub fn lap(&self) -> &[Route<'a, R>] {
        &self.lap
    }
}

impl<R> fmt::Debug for Infinite<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Infinite").field("lead_in", &self.lead_in).field("lap", &self.lap).finish()
    }
}

impl<'a, R> RouteSearch<'a, R> {
    /// The loops that can be repeated for ever at no meter, after any route from point blank.
    ///
    /// Loops combine without end, so not each is listed: every move that is part of any loop is in a listed one. That
    /// holds for loops of any length and at any distance, unless the result says that the search hit its bound on work.
    /// Of the limits, `max_moves` and `counter` play no part.
    #[must_use]
    pub fn infinites(&self) -> Infinites<'a, R> {
        let may_loop = self.loop_members();
        let mut found = self.near_loops(&may_loop);
        let is_complete = self.add_other_loops(&may_loop, &mut found).is_ok();
        Infinites { found, is_complete }
    }

    /// For each move by id, whether it is free and leads on to another such move, as every move of a loop must.
    fn loop_members(&self) -> Vec<bool> {
        let mut members: Vec<_> = self.fighter.moves().map(|it| it.meter_cost() == 0 && it.is_blockable()).collect();
        while let Some(dead_end) = (0..members.len())
            .find(|&id| members[id] && !self.followers[id].iter().any(|it| members[it.next.id().index()]))
        {
            members[dead_end] = false;
        }
        members
    }

    /// A short loop back to each move, landed as near as it can be. Each is listed once, whichever move it is entered by.
    fn near_loops(&self, may_loop: &[bool]) -> Vec<Infinite<'a, R>> {
        let anchors = self.fighter.moves().filter(|anchor| may_loop[anchor.id().index()]);
        let tries = Cell::new(0);
        let allowed = |_, next: Move<'a, R>| {
            tries.set(tries.get() + 1);
            may_loop[next.id().index()] && tries.get() < MOST_QUICK_TRIES
        };
        let loops = anchors.take_while(|_| tries.get() < MOST_QUICK_TRIES).filter_map(|anchor| {
            let lead_in = self.lead_in(anchor, self.fighter.point_blank())?;
            Some(Infinite { lap: self.short_lap(lead_in.end(), RouteLimits::LONGEST, allowed)?, lead_in })
        });
        let mut listed = HashSet::new();
        let is_new = |infinite: &Infinite<'a, R>| {
            let ids: Vec<_> = infinite.lap.iter().map(|step| step.last().id()).collect();
            listed.insert((0..ids.len()).map(|turn| [&ids[turn..], &ids[..turn]].concat()).min())
        };
        loops.filter(is_new).collect()
    }

    /// Adds a loop for each move that is part of one, but of none that is `found`.
    fn add_other_loops(&self, may_loop: &[bool], found: &mut Vec<Infinite<'a, R>>) -> Result<(), OutOfWork> {
        let is_open = |anchor: Move<'a, R>, found: &[Infinite<'a, R>]| {
            let mut steps = found.iter().flat_map(|infinite| &infinite.lap);
            may_loop[anchor.id().index()] && steps.all(|step| step.last().id() != anchor.id())
        };
        if !self.fighter.moves().any(|anchor| is_open(anchor, found)) {
            return Ok(());
        }
        let spacing = Spacing::new(self)?;
        let endless = spacing.endless()?;
        for anchor in self.fighter.moves() {
            if is_open(anchor, found) {
                found.extend(self.loop_through(anchor, &spacing, &endless)?);
            }
        }
        Ok(())
    }

    fn loop_through(
        &self,
        anchor: Move<'a, R>,
        spacing: &Spacing<'a, R>,
        endless: &[Spans],
    ) -> Result<Option<Infinite<'a, R>>, OutOfWork> {
        // Narrows the distances until the anchor, started at any of them, can be started at one of them again.
        let mut distances = endless[anchor.id().index()].clone();
        let ways_back = loop {
            if distances.is_empty() {
                return Ok(None);
            }
            let (ways, returning) = spacing.ways_back(anchor, &distances, endless)?;
            let left = returning.intersection(&distances);
            if left == distances {
                break ways;
            }
            distances = left;
        };

        let ways_in = spacing.ways_in(anchor, &distances, self.meter)?;
        let mut steps = Vec::new();
        if !self.follow(&ways_in, spacing, &mut steps)? {
            return Ok(None);
        }
        let allowed = |route: Route<'a, R>, next: Move<'a, R>| {
            endless[next.id().index()].contains(route.distance().to_raw()) && spacing.spend(TRY_WORK).is_ok()
        };

        // There are only so many places to stand, so returning again and again comes to one of them twice. That
        // can take thousands of moves, so a short lap is looked for now and then on the way.
        let mut visits = HashMap::new();
        loop {
            let end = steps[steps.len() - 1];
            if let Some(lead_in) = visits.insert((end.distance(), end.travel()), steps.len()) {
                return Ok(Some(split_early(steps, lead_in)));
            } else if visits.len().is_power_of_two()
                && let Some(lap) = self.short_lap(end, usize::MAX, allowed)
            {
                return Ok(Some(Infinite { lead_in: FoundRoute(steps), lap }));
            }
            let has_returned = self.follow(&ways_back, spacing, &mut steps)?;
            debug_assert!(has_returned, "every distance that is left has a way back");
        }
    }

    /// Extends `steps`, or starts them from point blank, by the cheapest of `ways` to its goal. False if there is none.
    fn follow(&self, ways: &Ways, spacing: &Spacing<'a, R>, steps: &mut Vec<Route<'a, R>>) -> Result<bool, OutOfWork> {
        loop {
            spacing.spend(STEP_WORK + self.fighter.move_count())?;
            let route = steps.last().copied();
            let distance = route.map_or(self.fighter.point_blank(), Route::distance);
            let options = self.fighter.moves().filter_map(|next| {
                let longer = route.map_or_else(|| self.start(next, distance), |route| self.extend(route, next))?;
                Some((ways.cost(next, distance)?, longer))
            });
            let cheapest = options.min_by_key(|&(cost, longer)| (cost, longer.distance()));
            let meter = route.map_or(self.meter, Route::meter);
            let Some(((_, moves_left), longer)) = cheapest.filter(|&((cost, _), _)| cost <= meter) else {
                return Ok(false);
            };
            steps.push(longer);
            if moves_left == 0 {
                return Ok(true);
            }
        }
    }
}

/// The infinite whose lap is all `steps` after the first `lead_in`, told with as short a lead-in as plays the same.
fn split_early<R>(mut steps: Vec<Route<'_, R>>, mut lead_in: usize) -> Infinite<'_, R> {
    while lead_in > 1 && steps[lead_in - 2].last().id() == steps[steps.len() - 2].last().id() {
        steps.pop();
        lead_in -= 1;
    }
    Infinite { lap: steps.split_off(lead_in), lead_in: FoundRoute(steps) }
}
