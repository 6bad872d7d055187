//! Which of many lines are worth going on with. It may drop a good one: only the bound says that a search is complete.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Bout, Line};
use crate::play::Facing;

/// The most lines that are kept.
const WIDTH: usize = 128;

impl<R> Bout<'_, '_, R> {
    /// Of lines that differ in little but distance, keeps the nearest and the easiest.
    pub fn thin(&self, lines: Vec<Line>) -> Vec<Line> {
        self.thin_by(lines, |line| line)
    }

    /// The same, for `items` that each have a line.
    pub fn thin_by<T>(&self, items: Vec<T>, line_of: impl Fn(&T) -> &Line) -> Vec<T> {
        let mut alike = BTreeMap::new();
        for (index, line) in items.iter().map(&line_of).enumerate() {
            let frame = line.attacker().current().map_or(0, |(_, frame)| frame);
            let (merit, distance) = (Reverse((line.end.map(|end| end.0), frame)), line.game.distance());
            let ranks = ((merit, distance, line.effort, index), (merit, line.effort, distance, index));
            let best = alike.entry(self.likeness(line)).or_insert(ranks);
            *best = (best.0.min(ranks.0), best.1.min(ranks.1));
        }
        let (mut is_kept, stride) =
            (vec![false; items.len()], alike.len().div_ceil(WIDTH * self.detail() as usize).max(1));
        for (nearest, easiest) in alike.into_values().rev().step_by(stride) {
            (is_kept[nearest.3], is_kept[easiest.3]) = (true, true);
        }
        items.into_iter().zip(is_kept).filter_map(|(item, is_kept)| is_kept.then_some(item)).collect()
    }

    pub(super) fn detail(&self) -> i32 {
        if self.is_thorough { 3 } else { 1 }
    }

    fn likeness(&self, line: &Line) -> impl Ord + use<R> {
        let (player, defender) = (line.attacker(), line.game.player(1));
        let flight = player.flight().map(|(frame, heading)| (frame, heading.map(|it| it == Facing::Right)));
        let current = player.current().map(|(id, frame)| (id, if flight.is_some() { 0 } else { frame }));
        let bands = match current {
            _ if flight.is_some() => 2,
            Some((id, _)) if self.minds_distance(self.bound.fighter.by_id(id)) => 8,
            _ => 0,
        };
        let ahead = player.facing().along(defender.position().x - player.position().x);
        let band = (ahead * bands * self.detail()).to_raw().div_euclid(self.bound.point_blank.to_raw().max(1));
        let resources = (player.meter(), player.states().0, line.unlanded, line.end.map(|end| end.2 - line.frame));
        (current, flight, self.time_left(line), resources, band)
    }
}

/// Of the `lines` that can end, the one that deals most with least effort.
pub(in super::super) fn best_of(lines: &[Line]) -> Option<(i64, &Line)> {
    let ended = lines.iter().filter_map(|line| Some((line.end?.0, line)));
    ended.min_by_key(|&(damage, line)| (Reverse(damage), line.effort, line.game.distance()))
}
