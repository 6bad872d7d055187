//! Random fighters of every kind of move.

use fastrand::Rng;
use framedata::spec::{Cancel, FighterSpec, HitSpec, MoveSpec};
use framedata::{Class, Hitbox, Length, OwnedFighter, Projectile, Rules, Stance, build};

use crate::reports::cast::Yard;

const KEYS: [&str; 7] = ["jab", "kick", "a", "b", "c", "d", "e"];

pub fn fighter(rng: &mut Rng, name: &str) -> OwnedFighter<Yard> {
    let rules = Yard::rules();
    let attempt = || {
        let keys = &KEYS[..rng.usize(4..=KEYS.len())];
        let mut slots: Vec<_> = keys.iter().map(|&key| (key.to_owned(), attack(rng, keys))).collect();
        let mut moves = slots.split_off(2);
        for (_, own) in &mut moves {
            own.class = Some(Class::Special);
            own.follow_up = Some(rng.u8(..6) == 0);
            own.stance = Some(if rng.u8(..6) == 0 { Stance::Airborne } else { Stance::Standing });
        }
        let reach = Some(length(rng, 8_000..13_000));
        build(&FighterSpec { name: Some(name.into()), reach, slots, moves, ..FighterSpec::default() }, &rules).ok()
    };
    std::iter::repeat_with(attempt).take(1000).flatten().next().expect("some random fighter is valid")
}

fn attack(rng: &mut Rng, keys: &[&str]) -> MoveSpec {
    let mut spec = MoveSpec {
        startup: Some(rng.i32(3..14)),
        hitbox: Some(hitbox(rng).into()),
        advance: Some(length(rng, -1_000..3_000)),
        hit_pushback: Some(length(rng, 0..8_000)),
        meter_cost: Some(if rng.u8(..4) == 0 { 60 } else { 0 }),
        cancels: Some(keys.iter().filter(|_| rng.bool()).map(|&key| Cancel::Move(key.into())).collect()),
        ..MoveSpec::default()
    };
    if rng.u8(..6) == 0 {
        (spec.level, spec.recovery) = (Some("grab".into()), Some(rng.i32(8..20)));
    } else {
        (spec.on_block, spec.block_pushback) = (Some(rng.i32(-14..3)), Some(length(rng, 0..8_000)));
    }
    match rng.u8(..5) {
        0 => spec.knockdown = Some(rng.i32(10..30)),
        1 => (spec.knockdown, spec.hitstun) = (Some(rng.i32(10..30)), Some(rng.i32(5..15))),
        _ => spec.on_hit = Some(rng.i32(0..12)),
    }
    if rng.u8(..4) == 0 {
        let first = HitSpec { active: Some(2), hitbox: Some(hitbox(rng).into()), ..HitSpec::default() };
        spec.hits = Some(vec![first, HitSpec { gap: Some(rng.i32(0..5)), active: Some(3), ..HitSpec::default() }]);
    } else {
        spec.active = Some(rng.i32(1..4));
        spec.projectile = (rng.u8(..4) == 0).then(|| Projectile { speed: length(rng, 300..2_000), life: 10 }.into());
    }
    spec
}

fn hitbox(rng: &mut Rng) -> Hitbox {
    Hitbox { x: length(rng, 1_000..4_000), y: Length::ZERO, w: length(rng, 4_000..12_000), h: Length::ONE }
}

fn length(rng: &mut Rng, ten_thousandths: std::ops::Range<i64>) -> Length {
    Length::from_raw(rng.i64(ten_thousandths) * 10_000)
}
