//! What stands in for the things that a sheet lacks. None of it decides an answer.

use framedata::spec::{HitboxSpec, MoveSpec};
use framedata::{Hitbox, Length};

pub const CLIP: &str = "placeholder";
pub const LEVEL: &str = "unspecified";
/// The width of every box, if no move has a range.
pub const REACH: Length = Length::from_units(1_000);

/// Nothing can be set up after such a knockdown, and nothing can punish it.
const KNOCKDOWN: i32 = 0;
const DAMAGE: i32 = 1;

/// What an attack can be left without.
pub fn attack(reach: Length) -> MoveSpec {
    MoveSpec {
        clip: Some(CLIP.into()),
        level: Some(LEVEL.into()),
        knockdown: Some(KNOCKDOWN),
        damage: Some(DAMAGE),
        hitbox: Some(hitbox(reach)),
        ..MoveSpec::default()
    }
}

/// With its value, where `defaults` can also have the sheet's own values of that field.
pub fn described(key: &str) -> String {
    match key {
        "level" => format!("{key}: {LEVEL}"),
        "knockdown" => format!("{key}: {KNOCKDOWN}"),
        "damage" => format!("{key}: {DAMAGE}"),
        _ => key.to_owned(),
    }
}

/// From the fighter's origin, so that nobody is too close for it. Bodies have no height, so any will do.
pub fn hitbox(reach: Length) -> HitboxSpec {
    Hitbox { x: Length::ZERO, y: Length::ZERO, w: reach, h: Length::ONE }.into()
}
