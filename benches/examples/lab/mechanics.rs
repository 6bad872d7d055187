//! The invented fighter again, with every mechanic.

use fastrand::Rng;
use framedata::spec::{
    ArmorSpec, Cancel, CancelSpec, FighterSpec, Frames, HitSpec, HurtboxSpec, InvulnerableSpec, MoveSpec, RulesSpec,
};
use framedata::{Class, Contact, Length, OwnedFighter, ProjectileHitstop, RuleSet, Rules, Untyped, build};

use crate::invented::{Bare, attack};

const STATES: [&str; 3] = ["install", "stance", "charge"];
/// These places go to moves that are no attacks.
const UTILITIES: std::ops::Range<usize> = 62..66;

pub fn fighter(density: u8) -> OwnedFighter<Untyped> {
    let rules = RulesSpec {
        counter_scaling: Some(120),
        juggle_limit: Some(6),
        throw_protection: Some(2),
        projectile_hitstop: Some(ProjectileHitstop::Defender),
        states: STATES.map(String::from).into(),
        ..Bare::rules().spec().clone()
    };
    let (mut plain_rng, mut rng) = (Rng::with_seed(70), Rng::with_seed(71));
    let moves = (0..70).map(|index| {
        let plain = attack(&mut plain_rng, index, density);
        let spec = if UTILITIES.contains(&index) { utility(index) } else { with_mechanics(&mut rng, index, plain) };
        (format!("m{index}"), spec)
    });
    let rules = RuleSet::new(rules).expect("the rules are valid");
    build(&FighterSpec { moves: moves.collect(), ..FighterSpec::default() }, &rules).expect("the fighter is valid")
}

fn frames(first: i32, last: i32) -> Frames {
    Frames { first, last: Some(last) }
}

/// A dash, a stance that cancels into specials, a parry and an install.
fn utility(index: usize) -> MoveSpec {
    let pose = |duration| MoveSpec {
        class: Some(Class::Utility),
        clip: Some("swing".into()),
        duration: Some(duration),
        ..MoveSpec::default()
    };
    let parry = ArmorSpec { frames: frames(2, 12), hits: None, damage: Some(0), then: Some("m45".into()) };
    match index - UTILITIES.start {
        0 => MoveSpec { advance: Some(Length::ONE / 2), ..pose(12) },
        1 => MoveSpec { cancels: Some(vec![Cancel::Any(Class::Special)]), ..pose(15) },
        2 => MoveSpec { armor: Some(parry), ..pose(35) },
        _ => MoveSpec { meter_cost: Some(50), grants: Some(vec![(STATES[0].into(), 600)]), ..pose(8) },
    }
}

fn with_mechanics(rng: &mut Rng, index: usize, mut plain: MoveSpec) -> MoveSpec {
    let (startup, mut one_in) = (plain.startup.unwrap_or(1), |count| rng.u8(..count) == 0);
    if plain.class == Some(Class::Medium) && one_in(2) {
        plain.cancels.get_or_insert_default().push(Cancel::Window(CancelSpec {
            into: vec![Cancel::Any(Class::Utility)],
            on: Some(vec![Contact::Hit, Contact::Block]),
            frames: Some(frames(startup + 1, startup + 4)),
        }));
    }
    let (x, y, w, h) = (Length::ZERO, Length::ZERO, Length::ONE, Length::ONE);
    let is_special = plain.class == Some(Class::Special);
    let later_hit = HitSpec { gap: Some(3), ..HitSpec::default() };
    let dodge = InvulnerableSpec { frames: frames(1, startup), to: Some(vec!["projectile".into()]) };
    let armor = ArmorSpec { frames: frames(2, startup), hits: None, damage: None, then: None };
    MoveSpec {
        hits: (plain.projectile.is_some() && one_in(2)).then(|| vec![HitSpec::default(), later_hit]),
        hurtboxes: one_in(3).then(|| vec![HurtboxSpec { frames: frames(startup, startup + 6), x, y, w, h }]),
        invulnerable: one_in(8).then(|| vec![dodge]),
        armor: (is_special && one_in(5)).then_some(armor),
        requires: (is_special && one_in(6)).then(|| vec![STATES[index % 2].into()]),
        spends: (is_special && one_in(6)).then(|| vec![STATES[2].into()]),
        launch: (plain.knockdown.is_some() && one_in(3)).then(|| rng.i32(6..=16)),
        counter_hit: Some(2),
        punish_counter: Some(4),
        juggle_cost: Some(rng.i32(1..=4)),
        ..plain
    }
}
