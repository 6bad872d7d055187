//! A fighter's body in words.

use framedata_core::{Cell, Fighter, Length, Untyped};

/// Each key of its body that plays a part, with its value. The widths are left out where they are the rules'.
pub fn body_facts(fighter: Fighter<'_, Untyped>) -> Vec<(&'static str, String)> {
    let (body, usual) = (fighter.body(), fighter.rules_body());
    let unless = |value: Length, usual: Length| (value != usual).then(|| value.to_string());
    let width =
        |key, value: Length, usual| if fighter.is_known(key) { unless(value, usual) } else { Some(value.to_string()) };
    let jump =
        body.jump.map(|it| format!("{} + {} frames, {} high, {} far", it.startup, it.frames, it.height, it.distance));
    let facts = [
        ("health", body.health.map(|health| health.to_string())),
        ("hurt_half", width("rules.hurt_half", body.hurt_half, usual.hurt_half)),
        ("push_width", width("rules.push_width", body.push_width, usual.push_width)),
        ("height", body.height.map(|height| height.to_string())),
        ("crouch_height", body.crouch_height.map(|height| height.to_string())),
        ("walk", unless(body.walk, Length::ZERO)),
        ("back_walk", unless(body.back_walk, Length::ZERO)),
        ("jump", jump),
    ];
    let known =
        |key, value| if fighter.is_known(&format!("body.{key}")) { value } else { Some(Cell::Unknown.to_string()) };
    facts.into_iter().filter_map(|(key, value)| Some((key, known(key, value)?))).collect()
}
