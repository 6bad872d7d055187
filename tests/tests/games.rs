//! The rules and specs that the tests share.

use framedata::spec::{FighterSpec, HitboxSpec, MoveSpec};
use framedata::{Class, Hitbox, Length, Problems, Rules, Tag, rules, validate};

rules! {
    /// No slots, no defaults and no optional checks.
    pub Open {
        hurt_half: 0.4, push_width: 0.62, full_meter: 100, scaling: [100, 90, 75, 33],
        levels: [mid, low], unblockable: [grab], clips: [swing, step], numbers: [juggle], windows: [armor],
        slots {}
    }
}

rules! {
    /// The checks on single moves that Emberline asks for.
    pub Strict {
        hurt_half: 0.4, push_width: 0.62, levels: [mid, low], unblockable: [grab], clips: [swing, step],
        slots {}
        require { point_blank: true, light_on_block: -3 }
    }
}

pub fn length(text: &str) -> Length {
    text.parse().unwrap()
}

pub fn hitbox(x: &str, w: &str) -> Option<HitboxSpec> {
    Some(Hitbox { x: length(x), y: Length::ZERO, w: length(w), h: length("1") }.into())
}

/// A light that passes every check: 5 startup, 2 active, 10 recovery, even on block and +6 on hit.
pub fn jab() -> MoveSpec {
    MoveSpec {
        class: Some(Class::Light),
        clip: Some("swing".into()),
        level: Some("mid".into()),
        startup: Some(5),
        active: Some(2),
        blockstun: Some(11),
        on_block: Some(0),
        on_hit: Some(6),
        damage: Some(30),
        hitbox: hitbox("0.4", "0.6"),
        ..MoveSpec::default()
    }
}

/// A fighter with these own moves, under the keys `m0`, `m1` and so on.
pub fn fighter_of(moves: impl IntoIterator<Item = MoveSpec>) -> FighterSpec {
    let moves = moves.into_iter().enumerate().map(|(index, spec)| (key(index), spec)).collect();
    FighterSpec { moves, ..FighterSpec::default() }
}

/// The same fighter with one combo, of the moves at these positions.
pub fn with_combo(spec: FighterSpec, route: &[usize]) -> FighterSpec {
    FighterSpec { combos: Some(vec![("route".into(), Vec::from_iter(route.iter().copied().map(key)).into())]), ..spec }
}

pub fn key(index: usize) -> String {
    format!("m{index}")
}

pub fn problems<R: Rules>(spec: &FighterSpec) -> Problems {
    validate(spec, &R::rules())
}

pub fn tags<R: Rules>(spec: &FighterSpec) -> Vec<Tag> {
    problems::<R>(spec).iter().map(|problem| problem.tag).collect()
}
