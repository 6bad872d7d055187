//! A fighter that is hard to search: 70 moves, 30 knockdowns, and distances that hardly ever coincide.

use fastrand::Rng;
use framedata::spec::{Cancel, FighterSpec, MoveSpec};
use framedata::{Class, Hitbox, Length, OwnedFighter, Projectile, Rules, build, rules};

rules! {
    /// Bare rules with a long damage scaling.
    pub Bare {
        hurt_half: 0.4, push_width: 0.35, scaling: [100, 100, 80, 70, 60, 50, 40, 30],
        levels: [mid], clips: [swing], slots {}
    }
}

/// `density` in four of the moves that do not knock down are plus enough to link from.
pub fn fighter(density: u8) -> OwnedFighter<Bare> {
    let mut rng = Rng::with_seed(70);
    let moves = (0..70).map(|index| (format!("m{index}"), attack(&mut rng, index, density))).collect();
    build(&FighterSpec { moves, ..FighterSpec::default() }, &Bare::rules()).expect("the invented fighter is valid")
}

pub fn attack(rng: &mut Rng, index: usize, density: u8) -> MoveSpec {
    let (class, startup, damage, cancels) = match index {
        0..10 => (Class::Light, 4..7, 20..40, vec![Class::Special, Class::Super]),
        10..32 => (Class::Medium, 6..13, 50..100, vec![Class::Special, Class::Super]),
        32..66 => (Class::Special, 6..22, 60..160, vec![Class::Super]),
        _ => (Class::Super, 6..12, 250..450, vec![]),
    };
    let length = |rng: &mut Rng, ten_thousandths| Length::from_raw(rng.i64(ten_thousandths) * 10_000);
    let knocks_down = index >= 40;
    MoveSpec {
        class: Some(class),
        clip: Some("swing".into()),
        level: Some("mid".into()),
        startup: Some(rng.i32(startup)),
        active: Some(rng.i32(2..=5)),
        blockstun: Some(rng.i32(10..=16)),
        on_block: Some(rng.i32(if knocks_down { -25..-5 } else { -6..3 })),
        on_hit: (!knocks_down).then(|| if rng.u8(..4) < density { rng.i32(5..=12) } else { rng.i32(0..=3) }),
        knockdown: knocks_down.then(|| rng.i32(25..=80)),
        damage: Some(rng.i32(damage)),
        hitbox: Some(Hitbox { x: Length::ZERO, y: Length::ZERO, w: length(rng, 6_000..14_000), h: Length::ONE }.into()),
        hit_pushback: Some(length(rng, 500..3_500)),
        block_pushback: Some(length(rng, 500..4_500)),
        advance: (rng.u8(..4) == 0).then(|| length(rng, 0..3_000)),
        projectile: (32..36).contains(&index).then(|| Projectile { speed: length(rng, 400..1_000), life: 60 }.into()),
        meter_cost: Some(if class == Class::Super { 50 } else { 25 * i32::from(index > 32 && index % 4 == 1) }),
        cancels: Some(cancels.into_iter().map(Cancel::Any).collect()),
        ..MoveSpec::default()
    }
}
