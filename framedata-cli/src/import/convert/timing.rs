//! What a row says of its frames.

use super::Row;
use crate::import::layout::{Field, Table};
use crate::import::notation::advantage::{Outcome, outcome};
use crate::import::notation::frames::{self, Span};
use crate::import::notation::{Token, amounts};

/// Each is `None` where the row has nothing that can be read.
pub struct Timing {
    pub startup: Option<i32>,
    pub hits: Option<Vec<Span>>,
    pub recovery: Option<i32>,
    pub total: Option<i32>,
    pub on_block: Option<Outcome>,
    pub on_hit: Option<Outcome>,
    /// One, or one for each hit, as the sheet counts them.
    pub blockstun: Option<Vec<i32>>,
    pub hitstun: Option<Vec<i32>>,
}

impl Timing {
    /// `numbers_frames` is what [`numbers_frames`] says of the row's table.
    pub fn read(row: &mut Row<'_>, numbers_frames: bool) -> Self {
        let startup = row.read(Field::Startup, frames::count);
        let hits = match startup.filter(|_| numbers_frames) {
            Some(startup) => row.read(Field::Active, |cell| frames::numbered_hits(cell, startup)),
            None => row.read(Field::Active, frames::hits),
        };
        let hit_count = hits.as_ref().map_or(1, Vec::len);
        row.hit_count = hit_count;

        let total = row.read(Field::Total, frames::count);
        let (recovery, total) = match row.peek(Field::Recovery, frames::total) {
            Some(in_its_place) => {
                row.keep(Field::Recovery);
                (None, total.or(Some(in_its_place.value)))
            }
            None => (row.read(Field::Recovery, frames::count), total),
        };
        let (on_block, on_hit) = (row.read(Field::OnBlock, outcome), on_hit(row));
        let [blockstun, hitstun] =
            [Field::Blockstun, Field::Hitstun].map(|field| row.read(field, |cell| amounts::stun(cell, hit_count)));
        Self { startup, hits, recovery, total, on_block, on_hit, blockstun, hitstun }
    }

    /// The first cell that a move cannot do without, that is filled and yet gives nothing.
    pub fn unreadable(&self, row: &Row<'_>, is_assumed: impl Fn(Field) -> bool) -> Option<Field> {
        let has_recovery = self.recovery.is_some() || row.peek(Field::Recovery, frames::total).is_some();
        let needed = [
            (Field::Startup, self.startup.is_some()),
            (Field::Active, self.hits.is_some()),
            (Field::Recovery, has_recovery),
            (Field::OnBlock, self.on_block.is_some()),
            (Field::OnHit, self.on_hit.is_some()),
        ];
        let mut lost = needed.into_iter().filter(|&(_, is_read)| !is_read).map(|(field, _)| field);
        lost.find(|&field| row.cell(field).is_some() && !is_assumed(field))
    }

    /// The length of a move that has no active frames and no effect on the defender.
    pub fn duration(&self, row: &Row<'_>) -> Option<i32> {
        use Field::{Active, Blockstun, Damage, Hitstun, Knockdown, Level, OnBlock, OnHit};

        let is_harmless =
            [Active, OnBlock, OnHit, Knockdown, Blockstun, Hitstun, Level].iter().all(|&it| row.cell(it).is_none())
                && row.cell(Damage).is_none_or(|damage| damage == "0");
        // With a startup, only the lack of damage tells it from an attack that is half filled in.
        match self.startup {
            _ if !is_harmless => None,
            Some(_) => self.total.filter(|_| row.has_column(Damage)),
            None => self.total.or(self.recovery).filter(|_| row.cell(Field::Startup).is_none()),
        }
    }
}

/// A knockdown can stand in the `on_hit` column, or in one or two of its own.
fn on_hit(row: &mut Row<'_>) -> Option<Outcome> {
    // In the lab's own export, 0 and 1 are advantages.
    let is_number = row.table.layout.is_export;
    let marked = match flag(row, Field::Knockdown).filter(|_| !is_number) {
        Some(is_down) => is_down.then_some(Outcome::Knockdown(None)),
        None => row.read(Field::Knockdown, outcome),
    };
    // `Some(None)` is a knockdown without a number.
    let knockdown = row.read(Field::KnockdownAdvantage, outcome).or(marked).map(Outcome::frames);
    match (row.read(Field::OnHit, outcome), knockdown) {
        (on_hit, None) => on_hit,
        (on_hit, Some(None)) => Some(Outcome::Knockdown(on_hit.and_then(Outcome::frames))),
        (None | Some(Outcome::Knockdown(None)), Some(frames)) => Some(Outcome::Knockdown(frames)),
        (on_hit, Some(_)) => {
            row.keep(Field::Knockdown);
            row.keep(Field::KnockdownAdvantage);
            on_hit
        }
    }
}

/// A cell that says yes or no.
pub fn flag(row: &Row<'_>, field: Field) -> Option<bool> {
    row.peek(field, |cell| match cell {
        [Token::Word("yes" | "y" | "true" | "x") | Token::Mark('✓' | '✔' | '○') | Token::Number(1)] => Some(true),
        [Token::Word("no" | "n" | "false") | Token::Number(0)] => Some(false),
        _ => None,
    })
}

/// Whether a table gives active frames by their numbers, as in `5-7` for a startup of 5, and not as a count.
pub fn numbers_frames(table: &Table<'_>) -> bool {
    let (mut filled, mut numbered, mut has_range) = (0, 0, false);
    for row in table.lines.iter().map(|line| Row::new(table, line)) {
        let Some(startup) = row.peek(Field::Startup, frames::count) else { continue };
        row.peek(Field::Active, |cell| {
            filled += 1;
            let hits = frames::numbered_hits(cell, startup.value)?;
            numbered += 1;
            has_range |= hits.value[0].active > 1;
            Some(())
        });
    }
    has_range && 2 * numbered > filled
}
