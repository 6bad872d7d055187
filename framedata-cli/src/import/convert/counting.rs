//! How a sheet counts its stun and its totals.

use super::judge::Judge;
use super::timing::Timing;
use crate::import::field::Field;
use crate::import::layout::Table;
use crate::import::notation::advantage::Outcome;
use crate::import::row::Row;

/// How many frames more than the language the sheets count: 0 or 1.
#[derive(Clone, Copy)]
pub struct Counting {
    pub stun: i32,
    pub total: i32,
}

impl Counting {
    /// What most rows show.
    pub fn of(tables: &[Table<'_>], judge: &Judge) -> Self {
        let restates = |table: &&Table<'_>| {
            [Field::Blockstun, Field::Hitstun, Field::Total].into_iter().any(|field| table.layout.has(field))
        };
        let rows = tables.iter().filter(restates).flat_map(|table| table.lines.iter().map(|it| Row::new(table, it)));
        let vote = |excess| i64::from(excess == Some(1)) - i64::from(excess == Some(0));
        let (mut stun, mut total) = (0, 0);
        for [of_total, on_block, on_hit] in rows.filter_map(|mut row| excesses(&Timing::read(&mut row), judge)) {
            (stun, total) = (stun + vote(on_block) + vote(on_hit), total + vote(of_total));
        }
        Self { stun: (stun > 0).into(), total: (total > 0).into() }
    }
}

/// By how much a row's total, blockstun and hitstun exceed what its other cells make them.
fn excesses(timing: &Timing, judge: &Judge) -> Option<[Option<i32>; 3]> {
    let recovery = timing.recovery?.value;
    let bare = judge.measure(timing.startup?.value, &timing.hits.as_ref()?.value).ok()?;
    let [on_block, on_hit] = timing.sides.each_ref().map(|side| match side.outcome?.value {
        Outcome::Advantage(frames) => Some(side.stuns.as_ref()?.value.last()? - bare.even_stun - recovery - frames),
        Outcome::Knockdown(_) => None,
    });
    Some([timing.total.map(|total| total.value - bare.total - recovery), on_block, on_hit])
}
