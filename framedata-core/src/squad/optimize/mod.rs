//! The exact search for the best swipe order and positions.
//!
//! Whether a hit sparks, and whether a buff reaches an attack, is settled by pairs of members: one other member is
//! enough. So each such *goal* gets a bit (`goals`), each way to place two members gets the mask of the goals that they
//! meet (`pairs`), and a whole placement meets the union of its pairs' masks. `walk` visits every placement and pays a
//! few vector operations for each. Nothing is estimated or skipped, so the time hardly depends on the hits' pattern.

mod error;
mod goals;
mod mask;
mod pairs;
mod slots;
mod walk;

pub use error::SearchError;

use super::{Position, Squad};
use goals::Goals;
use slots::Choices;

/// The most buffs that one search can demand.
const MAX_DEMANDS: usize = 16;

/// What a search maximises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Score {
    /// [`Squad::sparked_hits`].
    #[default]
    SparkedHits,
    /// [`Squad::mean_share`], in which a unit with few hits counts as much as one with many.
    MeanShare,
}

/// The options of [`Squad::optimize_with`]. A `member` is an index into the squad's [`swipes`](Squad::swipes).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Search {
    positions: Vec<(usize, Position)>,
    orders: Vec<(usize, usize)>,
    demands: Vec<String>,
    score: Score,
    results: usize,
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl Search {
    /// A search for the ten placements with the most sparked hits.
    pub const fn new() -> Self {
        Self { positions: Vec::new(), orders: Vec::new(), demands: Vec::new(), score: Score::SparkedHits, results: 10 }
    }

    /// Keeps a member at a position.
    pub fn pin_position(mut self, member: usize, position: Position) -> Self {
        self.positions.push((member, position));
        self
    }

    /// Keeps a member at an index of the swipe order, so 0 makes it swipe first.
    pub fn pin_order(mut self, member: usize, index: usize) -> Self {
        self.orders.push((member, index));
        self
    }

    /// Accepts only placements in which this buff [reaches](super::Timeline::reaches) every attack. A search can demand
    /// up to 16 buffs.
    pub fn demand(mut self, buff: impl Into<String>) -> Self {
        self.demands.push(buff.into());
        self
    }

    /// Chooses what to maximise.
    pub const fn score(mut self, score: Score) -> Self {
        self.score = score;
        self
    }

    /// Sets how many placements come back at most.
    pub const fn results(mut self, count: usize) -> Self {
        self.results = count;
        self
    }

    /// The demanded buffs, once each.
    fn checked_demands(&self, squad: Squad<'_>) -> Result<Vec<&str>, SearchError> {
        let known: Vec<&str> = squad.timeline().buff_names().collect();
        let mut demands = Vec::new();
        for buff in &self.demands {
            if !known.contains(&buff.as_str()) {
                let known = known.into_iter().map(String::from).collect();
                return Err(SearchError::UnknownBuff { buff: buff.clone(), known });
            }
            if !demands.contains(&buff.as_str()) {
                demands.push(buff.as_str());
            }
        }
        if demands.len() > MAX_DEMANDS {
            return Err(SearchError::TooManyDemands);
        }
        Ok(demands)
    }
}

impl Squad<'_> {
    /// The ten placements of these members with the most sparked hits, best first.
    ///
    /// The search is exact over every swipe order and position. Of placements that tie, the one in which this squad's
    /// first member swipes earlier comes first, then the one in which it stands at the earlier of positions A to F, and
    /// so on through the members. No squad comes back twice, even if a unit is repeated. Each
    /// [`wait`](super::Swipe::wait) stays at its place in the order.
    #[must_use]
    pub fn optimize(self) -> Vec<Self> {
        let Search { score, results, .. } = Search::new();
        walk::best(self, &Choices::free(self), &Goals::new(self, Some(score), &[]), results)
    }

    /// As [`optimize`](Self::optimize), with options.
    ///
    /// # Errors
    ///
    /// If the pins or demands do not fit this squad, or no placement meets the demands. The error names the demands
    /// that fail.
    pub fn optimize_with(self, search: &Search) -> Result<Vec<Self>, SearchError> {
        let choices = Choices::pinned(self, search)?;
        let demands = search.checked_demands(self)?;
        let goals = Goals::new(self, Some(search.score), &demands);
        let mut best = walk::best(self, &choices, &goals, search.results.max(1));
        if best.is_empty() {
            return Err(SearchError::Unmet { buffs: self.culprits(&choices, demands) });
        }
        best.truncate(search.results);
        Ok(best)
    }

    /// Narrows demands that cannot be met down to a set in which each one is needed for the failure.
    fn culprits(self, choices: &Choices, mut demands: Vec<&str>) -> Vec<String> {
        for index in (0..demands.len()).rev() {
            let dropped = demands.remove(index);
            if demands.is_empty() || !walk::best(self, choices, &Goals::new(self, None, &demands), 1).is_empty() {
                demands.insert(index, dropped);
            }
        }
        demands.into_iter().map(String::from).collect()
    }
}
