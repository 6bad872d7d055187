//! The columns that only the lab's own CSV export has.

use framedata_core::schema::{Block, MAX_AMOUNT, Target};

use super::{Converter, Row};
use crate::import::layout::folded;
use framedata::spec::{Frames, MoveSpec};
use framedata::{Length, Move, Projectile, Untyped};

const NUMBERS: &str = "numbers.";

impl Converter<'_> {
    pub(super) fn add_exported(&mut self, row: &Row<'_>, spec: &mut MoveSpec) {
        let length = |key| row.exported(key).and_then(decimal);
        let count = |key| row.exported(key).and_then(|cell| cell.parse().ok());
        spec.clip = row.exported("clip").and_then(|clip| self.clips.name(clip));
        spec.follow_up = row.exported("follow_up").is_some_and(|it| it.eq_ignore_ascii_case("true")).then_some(true);
        spec.whiff_recovery = count("whiff_recovery").filter(|&frames| Some(frames) != spec.recovery);
        if let (Some(speed), Some(life)) = (length("projectile_speed"), count("projectile_life")) {
            spec.projectile = Some(Projectile { speed, life }.into());
        }
        spec.invulnerable =
            count("invulnerable_first").map(|first| vec![Frames { first, last: count("invulnerable_last") }.into()]);

        for (header, cell) in row.others().filter(|(_, cell)| decimal(cell).is_some_and(|it| it != Length::ZERO)) {
            if let Some(name) = header.to_lowercase().strip_prefix(NUMBERS) {
                self.add_number(name, cell.parse().ok(), spec);
            } else if let Some(key) = Move::<Untyped>::PLAIN_KEYS.iter().find(|key| folded(key) == folded(header)) {
                set_plain(key, cell, spec);
            }
        }
    }

    /// Returns whether the move can have it.
    pub(super) fn add_number(&mut self, name: &str, value: Option<i32>, spec: &mut MoveSpec) -> bool {
        let value = value.filter(|value| (-MAX_AMOUNT..=MAX_AMOUNT).contains(value));
        let Some((name, value)) = self.numbers.name(name).zip(value) else { return false };
        let numbers = spec.numbers.get_or_insert_default();
        let is_new = numbers.iter().all(|(other, _)| *other != name);
        numbers.extend(is_new.then_some((name, value)));
        is_new
    }
}

/// Through the field's declaration, so that a new one needs nothing here.
fn set_plain(key: &str, cell: &str, spec: &mut MoveSpec) {
    match spec.index_of(key).and_then(|index| spec.field_mut(index)) {
        Some(Target::Int(int)) => *int = cell.parse().unwrap_or_default(),
        Some(Target::Length(length)) => *length = decimal(cell).unwrap_or_default(),
        _ => {}
    }
}

/// A spreadsheet may have saved it with a decimal comma.
fn decimal(cell: &str) -> Option<Length> {
    cell.replace(',', ".").parse().ok()
}
