//! What an attack does besides its timing: damage, stun for each hit, hitstop and range.

use super::timing::Timing;
use super::{Converter, Remark, Row, shared};
use crate::import::layout::Field;
use crate::import::notation::amounts::{length, per_hit};
use crate::import::placeholders;
use framedata::spec::{HitSpec, MoveSpec, Waiver};
use framedata::{Length, Tag};

/// Where a hit keeps its own value of a field.
type HitField = fn(&mut HitSpec) -> &mut Option<i32>;

pub fn add_damage(row: &mut Row<'_>, assumed: Option<i32>, spec: &mut MoveSpec) {
    let written = amounts(row, Field::Damage);
    let damage = match (&written, assumed) {
        (Some(damage), _) => damage.clone(),
        (None, Some(assumed)) => shared_evenly(row.assume(Field::Damage, assumed), row.hit_count),
        (None, None) if row.has_column(Field::Damage) => vec![0],
        (None, None) => return,
    };
    spec.damage = place(&damage, &mut spec.hits, |hit| &mut hit.damage);
    if damage.iter().all(|&amount| amount == 0) {
        let reason = if written.is_some() { "it has none in the sheet" } else { "the sheet does not give it" };
        spec.waivers.push(Waiver { tag: Tag::Damage, reason: reason.into() });
        row.remarks.insert(Remark::NoDamage);
    }
}

pub fn add_chip(row: &mut Row<'_>, is_blockable: bool, spec: &mut MoveSpec) {
    match amounts(row, Field::Chip).filter(|chip| chip.iter().any(|&amount| amount > 0)) {
        Some(chip) if is_blockable => spec.chip = place(&chip, &mut spec.hits, |hit| &mut hit.chip),
        Some(_) => row.keep(Field::Chip),
        None => {}
    }
}

pub fn add_hitstop(row: &mut Row<'_>, spec: &mut MoveSpec) {
    let count = row.hit_count;
    let Some(mut hitstop) = row.read(Field::Hitstop, |cell| per_hit(cell, count)) else { return };
    if hitstop.len() != count && shared(hitstop.iter()).is_none() {
        row.keep(Field::Hitstop);
        hitstop.truncate(1);
    }
    spec.hitstop = place(&hitstop, &mut spec.hits, |hit| &mut hit.hitstop).filter(|&frames| frames > 0);
}

/// The sum of a cell's amounts, as one for each hit.
fn amounts(row: &mut Row<'_>, field: Field) -> Option<Vec<i32>> {
    let count = row.hit_count;
    let listed = row.read(field, |cell| per_hit(cell, count))?;
    if listed.len() == count {
        return Some(listed);
    }
    let sum = listed.iter().sum();
    if count == 1 {
        row.keep(field);
    } else if sum > 0 {
        row.keep_with(field, ", shared evenly among the hits".into());
        row.remarks.insert(Remark::SharedDamage);
    }
    Some(shared_evenly(sum, count))
}

/// The last hit takes what is left over.
fn shared_evenly(sum: i32, hits: usize) -> Vec<i32> {
    let mut shares = vec![sum / hits as i32; hits];
    shares[hits - 1] += sum % hits as i32;
    shares
}

/// Returns the first hit's value, which is the move's, and gives its own to each hit that differs.
fn place(values: &[i32], hits: &mut Option<Vec<HitSpec>>, field: HitField) -> Option<i32> {
    for (hit, &value) in hits.iter_mut().flatten().zip(values) {
        *field(hit) = (value != values[0]).then_some(value);
    }
    values.first().copied()
}

impl Converter<'_> {
    /// The last hit's stun is solved. Earlier hits take the sheet's, if it lists them and the language allows them.
    pub(super) fn add_earlier_stuns(
        &self,
        row: &mut Row<'_>,
        timing: &Timing,
        is_blockable: bool,
        spec: &mut MoveSpec,
    ) {
        let sides: [(_, _, HitField); 2] = [
            (Field::Blockstun, &timing.blockstun, |hit| &mut hit.blockstun),
            (Field::Hitstun, &timing.hitstun, |hit| &mut hit.hitstun),
        ];
        for (field, stuns, slot) in sides {
            let Some([earlier @ .., _]) = stuns.as_deref().filter(|stuns| stuns.len() > 1) else { continue };
            let mut tried = spec.clone();
            for (hit, stun) in tried.hits.iter_mut().flatten().zip(earlier) {
                *slot(hit) = Some(stun - self.counting.stun);
            }
            if earlier.len() + 1 == row.hit_count && self.judge.build("move", &tried, is_blockable).is_ok() {
                *spec = tried;
            } else {
                row.keep(field);
            }
        }
    }

    /// A box with which the move connects from exactly its range. An advance and a flight are part of that.
    pub(super) fn add_range(&self, row: &mut Row<'_>, is_blockable: bool, spec: &mut MoveSpec) {
        let Some(range) = row.read(Field::Range, length) else { return };
        spec.hitbox = Some(placeholders::hitbox(range));
        let built = self.judge.build("move", spec, is_blockable).ok();
        let width = built.map(|built| range - (built.get().max_range() - range));
        spec.hitbox = width.filter(|&width| width > Length::ZERO).map(placeholders::hitbox);
        if spec.hitbox.is_none() {
            row.keep(Field::Range);
        }
    }
}
