//! Holds a row's stun and total to its other cells, in the way that its sheet counts them.

use super::judge::{Judge, Measure};
use super::timing::{Timing, numbers_frames};
use super::{Reason, Remark, Row};
use crate::import::layout::{Field, Table};
use crate::import::notation::advantage::Outcome;

/// How many frames more than the language the sheets count: 0 or 1.
#[derive(Clone, Copy, Default)]
pub struct Counting {
    pub stun: i32,
    pub total: i32,
}

/// A cell that says again what other cells say.
struct Restated {
    field: Field,
    written: i32,
    solved: i32,
}

impl Counting {
    /// What most rows show.
    pub fn of(tables: &[Table<'_>], judge: &Judge) -> Self {
        let (mut stun, mut total) = (0_i64, 0_i64);
        let restates = |table: &&Table<'_>| {
            [Field::Blockstun, Field::Hitstun, Field::Total].into_iter().any(|field| table.layout.has(field))
        };
        for table in tables.iter().filter(restates) {
            let numbers_frames = numbers_frames(table);
            for line in table.lines {
                let timing = Timing::read(&mut Row::new(table, line), numbers_frames);
                for Restated { field, written, solved } in restated(&timing, judge) {
                    let votes = if field == Field::Total { &mut total } else { &mut stun };
                    *votes += i64::from(written == solved + 1) - i64::from(written == solved);
                }
            }
        }
        Self { stun: (stun > 0).into(), total: (total > 0).into() }
    }

    /// A move is played by its frames and advantages, so they stand. On a simple one, a difference is a contradiction.
    pub fn check(self, row: &mut Row<'_>, timing: &Timing, judge: &Judge, is_simple: bool) {
        for Restated { field, written, solved } in restated(timing, judge) {
            let (extra, remark) =
                if field == Field::Total { (self.total, Remark::OtherTotal) } else { (self.stun, Remark::OtherStun) };
            let solved = solved + extra;
            if written != solved {
                row.keep_with(field, format!("; the other cells make it {solved}"));
                row.remarks.insert(remark);
                if is_simple {
                    row.contradiction.get_or_insert(Reason::Contradiction(field, solved));
                }
            }
        }
    }
}

fn restated(timing: &Timing, judge: &Judge) -> Vec<Restated> {
    let measure = || match timing {
        Timing { total: None, blockstun: None, hitstun: None, .. } => None,
        _ => judge.measure("move", timing.startup?, timing.hits.as_ref()?, timing.recovery?).ok(),
    };
    let Some(Measure { total, even_stun }) = measure() else { return Vec::new() };
    let stun = |field, stuns: &Option<Vec<i32>>, outcome| match (stuns.as_deref()?, outcome?) {
        (&[.., written], Outcome::Advantage(frames)) => Some(Restated { field, written, solved: even_stun + frames }),
        _ => None,
    };
    let total = timing.total.map(|written| Restated { field: Field::Total, written, solved: total });
    [
        total,
        stun(Field::Blockstun, &timing.blockstun, timing.on_block),
        stun(Field::Hitstun, &timing.hitstun, timing.on_hit),
    ]
    .into_iter()
    .flatten()
    .collect()
}
