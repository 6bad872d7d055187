//! What sort of move a row is: from its columns, or else from the notation in its name and input.

use framedata::{Class, Stance};

use super::timing::Timing;
use crate::import::field::Field;
use crate::import::notation::Reading;
use crate::import::notation::amounts::per_hit;
use crate::import::notation::levels::{is_usual, levels};
use crate::import::notation::spelling::{Spelling, class_of_kind, is_counter};
use crate::import::reason::Remark;
use crate::import::row::{Row, UNKNOWN};
use crate::import::text::{flag, folded};

pub enum Nature {
    Attack,
    /// An attack that is half filled in, or else a parry, an install or the like.
    Unclear,
    Harmless,
}

pub fn nature(row: &Row<'_>, timing: &Timing, spelling: &Spelling) -> Nature {
    let has = |field| row.cell(field).is_some();
    let deals_damage = row.peek(Field::Damage, |cell| Some(per_hit(cell, 1)?.value.iter().any(|&it| it > 0)));
    let has_level = row.peek(Field::Level, |cell| Some(is_usual(&levels(cell)?.value[0]))) == Some(true);
    let has_effect = timing.sides.iter().any(|side| side.outcome.is_some() || side.fields.into_iter().any(has));
    if deals_damage == Some(true) || has_level || has_effect {
        let counters = [Field::Class, Field::Level].into_iter().any(|field| row.cell(field).is_some_and(is_counter));
        return if counters && !row.table.layout.is_export() { Nature::Unclear } else { Nature::Attack };
    }
    let is_said = written_class(row) == Some(Class::Utility) || spelling.is_no_attack() || deals_damage == Some(false);
    let is_normal = is_normal(row) || matches!(spelling.class(), Some(Class::Light | Class::Medium | Class::Heavy));
    let has_only_length =
        !has(Field::Active) && (has(Field::Total) || timing.startup.is_none() && has(Field::Recovery));
    if !has(Field::Startup) {
        if has_only_length { Nature::Harmless } else { Nature::Attack }
    } else if is_said {
        Nature::Harmless
    } else if is_normal || has(Field::Damage) || !row.has_column(Field::Damage) {
        // Only a lack of damage tells any other move from an attack.
        Nature::Attack
    } else if has_only_length {
        Nature::Harmless
    } else {
        Nature::Unclear
    }
}

/// What the row's own column says.
pub fn written_class(row: &Row<'_>) -> Option<Class> {
    class_of_kind(row.cell(Field::Class)?)
}

fn is_normal(row: &Row<'_>) -> bool {
    row.cell(Field::Class).is_some_and(|cell| folded(cell).contains("normal"))
}

pub fn attack_class(row: &mut Row<'_>, spelling: &Spelling, is_throw: bool) -> Reading<Class> {
    let class = match written_class(row) {
        Some(class) if class != Class::Utility => Some(class),
        _ if is_normal(row) => spelling.strength(),
        _ if is_throw => Some(Class::Throw),
        _ => spelling.class(),
    };
    let class = class.map_or(Reading::placeholder(Class::Medium), Reading::whole);
    if !is_normal(row) {
        keep_other_kind(row, class.value);
    }
    class
}

/// For a move that is no attack.
pub fn harmless_class(row: &mut Row<'_>) -> Class {
    let class = written_class(row).filter(|class| matches!(class, Class::Special | Class::Super));
    let class = class.unwrap_or(Class::Utility);
    keep_other_kind(row, class);
    class
}

fn keep_other_kind(row: &mut Row<'_>, class: Class) {
    if row.cell(Field::Class).is_some_and(|cell| folded(cell) != class.key()) {
        row.keep(Field::Class);
    }
}

/// Whether its column of stances names one of the fighter's own.
pub fn has_own_stance(row: &Row<'_>) -> bool {
    row.cell(Field::Stance).is_some_and(|cell| cell != UNKNOWN && usual_stance(cell).is_none())
}

fn usual_stance(cell: &str) -> Option<Stance> {
    match folded(cell).as_str() {
        "standing" | "stand" | "ground" | "grounded" | "neutral" | "normal" | "default" => Some(Stance::Standing),
        "crouching" | "crouch" => Some(Stance::Crouching),
        "airborne" | "air" | "aerial" | "jumping" | "jump" => Some(Stance::Airborne),
        _ => None,
    }
}

/// `None` for standing, which is the default.
pub fn stance(row: &mut Row<'_>, spelling: &Spelling) -> Option<Stance> {
    if let Some(stance) = row.cell(Field::Stance).and_then(usual_stance) {
        return Some(stance).filter(|&stance| stance != Stance::Standing);
    }
    row.keep(Field::Stance);
    match (row.cell(Field::Air).and_then(flag), spelling.stance()) {
        (Some(true), _) => Some(Stance::Airborne),
        (Some(false), Some(Stance::Airborne)) => None,
        (_, stance) => {
            row.remarks.extend((stance == Some(Stance::Airborne)).then_some(Remark::Airborne));
            stance
        }
    }
}
