//! Routes that never end.
//!
//! A quick search near point blank names the short loops. A hunt then settles each move that it leaves out.

use std::collections::HashSet;
use std::fmt;

use super::hunt::{Quarry, Trail};
use super::{FoundRoute, OutOfWork, RouteSearch, Stride, Work, replay};
use crate::{Move, MoveId, Route};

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

/// A loop that can be repeated for ever: it costs no meter, or pays for itself. See [`RouteSearch::infinites`].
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
    /// The loops that can be repeated for ever, after any route from point blank. They gain what meter they spend.
    ///
    /// Loops combine without end, so not each is listed: every attack that is part of any loop is in a listed one. That
    /// holds for loops of any length and at any distance, unless the result says that the search hit its bound on work.
    /// Of the limits, `max_moves` and `counter` play no part, and no lead-in opens with a counter.
    #[must_use]
    pub fn infinites(&self) -> Infinites<'a, R> {
        let (mut open, mut found) = (self.loop_members(), Vec::new());
        // The hunt takes over whatever the quick search has no work left for.
        let _ = self.add_near_loops(&open, &mut found, &Work::new(Work::BOUND / 4));
        for step in found.iter().flat_map(Infinite::lap) {
            open[step.last().id().index()] = false;
        }
        let on_found = |trail| found.push(self.infinite(trail));
        let hunted = self.hunt(Quarry::Loop, open, self.outlook.point_blank, &Work::new(Work::BOUND), on_found);
        Infinites { found, is_complete: hunted.is_ok() }
    }

    /// For each move by id, whether it can be paid for again and again and leads on to another such move.
    fn loop_members(&self) -> Vec<bool> {
        let may_repeat = |it: Move<'a, R>| {
            (it.is_blockable() || !it.is_attack())
                && it.spends().is_empty()
                && (self.outlook.most_gain > 0 || it.meter_cost() == 0)
        };
        let mut members: Vec<_> = self.fighter.moves().map(may_repeat).collect();
        while let Some(dead_end) = self
            .fighter
            .moves()
            .find(|&it| members[it.id().index()] && !self.outlook.followers(it).any(|next| members[next.index()]))
        {
            members[dead_end.id().index()] = false;
        }
        members
    }

    /// A short loop back to each move, landed as near as it can be. Each is listed once, whichever move it is entered by.
    fn add_near_loops(&self, members: &[bool], found: &mut Vec<Infinite<'a, R>>, work: &Work) -> Result<(), OutOfWork> {
        let mut listed = HashSet::new();
        for anchor in self.fighter.moves().filter(|anchor| anchor.is_attack() && members[anchor.id().index()]) {
            if let Some(lead_in) = self.near_lead_in(anchor, self.outlook.point_blank, work)?
                && let Some(lap) = self.short_lap(lead_in.end(), members, work)?
                && listed.insert((0..lap.len()).map(|turn| [&lap[turn..], &lap[..turn]].concat()).min())
            {
                found.push(Infinite { lap: replay(lead_in.end(), lap).collect(), lead_in });
            }
        }
        Ok(())
    }

    /// The loop of a trail, told with as short a lead-in as plays the same.
    fn infinite(&self, Trail { first, mut way_in, mut lap }: Trail<'a, R>) -> Infinite<'a, R> {
        let before_last =
            |strides: &[Stride], before: MoveId| strides.iter().rev().nth(1).map_or(before, |it| it.attack);
        while let Some(&end) = way_in.last()
            && lap.last() == Some(&end)
            && before_last(&way_in, first.last().id()) == before_last(&lap, end.attack)
        {
            way_in.pop();
            lap.rotate_right(1);
        }
        let lead_in = FoundRoute::new(first, way_in);
        Infinite { lap: replay(lead_in.end(), lap).collect(), lead_in }
    }
}
