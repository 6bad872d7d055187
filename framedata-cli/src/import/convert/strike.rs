//! What an attack does besides its timing: its levels, damage, hitstop and range.

use framedata::spec::{HitSpec, HitboxSpec, MoveSpec, Waiver};
use framedata::{Length, Tag};
use framedata_core::schema::{MAX_AMOUNT, MAX_FRAMES};

use crate::import::field::Field;
use crate::import::notation::amounts::{length, per_hit};
use crate::import::notation::{Fit, Reading};
use crate::import::placeholders::marked;
use crate::import::reason::Remark;
use crate::import::row::Row;

pub fn add_levels(row: &mut Row<'_>, levels: Option<Reading<Vec<String>>>, spec: &mut MoveSpec) {
    if let Some(levels) = levels {
        spec.level = place("level", one_each(row, Field::Level, levels), spec, |hit| &mut hit.level);
    }
}

pub fn add_damage(row: &mut Row<'_>, spec: &mut MoveSpec) {
    let Some(damage) = amounts(row, Field::Damage) else { return };
    if damage.value.iter().all(|&amount| amount == 0) {
        spec.waivers.push(Waiver { tag: Tag::Damage, reason: "it has none in the sheet".into() });
        row.remarks.insert(Remark::NoDamage);
    }
    spec.damage = place("damage", damage, spec, |hit| &mut hit.damage);
}

pub fn add_chip(row: &mut Row<'_>, is_blockable: bool, spec: &mut MoveSpec) {
    match amounts(row, Field::Chip) {
        Some(chip) if is_blockable => spec.chip = place("chip", chip, spec, |hit| &mut hit.chip),
        Some(chip) if chip.value.iter().any(|&amount| amount > 0) => row.keep(Field::Chip),
        _ => {}
    }
}

pub fn add_hitstop(row: &mut Row<'_>, spec: &mut MoveSpec) {
    if let Some(hitstop) = listed(row, Field::Hitstop, MAX_FRAMES) {
        spec.hitstop = place("hitstop", one_each(row, Field::Hitstop, hitstop), spec, |hit| &mut hit.hitstop);
    }
}

/// A box with which the move connects from its range. That is no real box, so the range goes into the notes.
pub fn add_range(row: &mut Row<'_>, spec: &mut MoveSpec) {
    let Some(Reading { value: range, fit }) = row.read(Field::Range, length) else { return };
    if fit == Fit::Whole {
        row.keep_as(Field::Range, range.to_string());
    }
    let flight = spec.projectile.and_then(|it| Some(it.speed? * it.life?));
    let width = range - spec.advance.unwrap_or_default() - flight.unwrap_or_default();
    if width > Length::ZERO && width <= Length::from_units(MAX_AMOUNT) {
        let w = marked(&mut spec.placeholders, "hitbox.w", Reading::placeholder(width));
        spec.hitbox = Some(HitboxSpec { w, ..HitboxSpec::default() });
    }
}

fn listed(row: &mut Row<'_>, field: Field, most: i32) -> Option<Reading<Vec<i32>>> {
    let hits = row.hit_count;
    row.read(field, |cell| per_hit(cell, hits).filter(|it| it.value.iter().sum::<i32>() <= most))
}

/// A cell's amounts as one for each hit. If they do not match the hits, only their sum is known.
fn amounts(row: &mut Row<'_>, field: Field) -> Option<Reading<Vec<i32>>> {
    let (listed, hits) = (listed(row, field, MAX_AMOUNT)?, row.hit_count);
    if listed.value.len() == hits {
        return Some(listed);
    }
    let sum: i32 = listed.value.iter().sum();
    let mut shares = vec![sum / hits as i32; hits];
    shares[hits - 1] += sum % hits as i32;
    let is_made_up = hits > 1 && sum > 0;
    if sum > 0 {
        row.keep(field);
    }
    row.remarks.extend((is_made_up && field == Field::Damage).then_some(Remark::SharedDamage));
    Some(listed.map(|_| shares).doubtful_if(is_made_up))
}

/// If values that differ do not match the hits, only the first hit's is known.
fn one_each<T: PartialEq>(row: &mut Row<'_>, field: Field, mut listed: Reading<Vec<T>>) -> Reading<Vec<T>> {
    if listed.value.len() == row.hit_count || listed.value.iter().all(|value| *value == listed.value[0]) {
        return listed;
    }
    row.keep(field);
    listed.value.truncate(1);
    listed.doubtful_if(row.hit_count > 1)
}

/// Returns the first hit's value, which is the move's, and gives its own to each hit that differs.
fn place<T: Clone + PartialEq>(
    key: &str,
    Reading { value: values, fit }: Reading<Vec<T>>,
    spec: &mut MoveSpec,
    field: fn(&mut HitSpec) -> &mut Option<T>,
) -> Option<T> {
    let mut write = |path: &str, value: &T| marked(&mut spec.placeholders, path, Reading { value: value.clone(), fit });
    for (index, (hit, value)) in spec.hits.iter_mut().flatten().zip(&values).enumerate() {
        if *value != values[0] {
            *field(hit) = write(&format!("hits.{index}.{key}"), value);
        }
    }
    write(key, &values[0])
}
