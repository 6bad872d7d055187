//! What stands in for the things that a sheet lacks. Each is written with a `?`.

use std::collections::BTreeSet;

use framedata::spec::{HitboxSpec, MoveSpec, RulesSpec};
use framedata::{Hitbox, Length, Tag};
use framedata_core::schema::Block;

use super::field::Field;
use super::notation::Reading;
use super::options::Options;

pub const CLIP: &str = "placeholder";
pub const LEVEL: &str = "unspecified";
/// The state that stands for any stance, install or earlier move.
pub const SETUP: &str = "setup";
/// The width of every box, if no move has a range.
pub const REACH: Length = Length::from_units(1_000);

/// What `--assume` says, or else a number with which a move can be played.
pub fn number(field: Field, options: &Options) -> Reading<i32> {
    Reading::placeholder(options.assumed(field).unwrap_or(match field {
        Field::Startup | Field::Total => 60,
        Field::Recovery => 20,
        Field::Active | Field::Damage => 1,
        _ => 0,
    }))
}

/// The value to write at `path`, which is added to `marks` unless it is sure.
pub fn marked<T>(marks: &mut BTreeSet<String>, path: &str, reading: Reading<T>) -> Option<T> {
    marks.extend((!reading.is_sure()).then(|| path.to_owned()));
    Some(reading.value)
}

/// All that an attack can be left without. Zeros too, since a move would have those as facts.
pub fn attack(reach: Length, options: &Options) -> MoveSpec {
    let (count, length) = (Some(0), Some(Length::ZERO));
    let mut spec = MoveSpec {
        clip: Some(CLIP.into()),
        level: Some(LEVEL.into()),
        damage: Some(number(Field::Damage, options).value),
        hitbox: Some(hitbox(reach)),
        cancels: Some(Vec::new()),
        ..MoveSpec::default()
    };
    (spec.chip, spec.hitstop, spec.counter_hit, spec.punish_counter) = (count, count, count, count);
    (spec.meter_cost, spec.meter_gain) = (count, count);
    (spec.block_pushback, spec.hit_pushback, spec.advance) = (length, length, length);
    spec.placeholders = spec.written().positions().map(|at| MoveSpec::SCHEMA.fields[at].key.to_owned()).collect();
    spec
}

/// From the fighter's origin, so that nobody is too close for it. Bodies have no height, so any will do.
fn hitbox(reach: Length) -> HitboxSpec {
    Hitbox { x: Length::ZERO, y: Length::ZERO, w: reach, h: Length::ONE }.into()
}

/// Rules that refuse nothing that a game could have shipped.
pub fn rules() -> RulesSpec {
    let mut rules = RulesSpec { waivable: vec![Tag::Damage], ..RulesSpec::default() };
    (rules.full_meter, rules.scaling) = (Some(rules.full_meter()), Some(vec![100]));
    rules.placeholders = ["hurt_half", "push_width", "full_meter", "scaling"].map(String::from).into();
    rules.require.min_recovery = Some(0);
    rules
}
