//! A `help` that is followed clears its error, whichever of its choices is taken.

use std::collections::BTreeSet;

use fastrand::Rng;
use framedata::spec::{Cancel, FighterSpec, HitSpec, MoveSpec, Requirements, RulesSpec};
use framedata::{Class, Length, Problem, RuleSet, Rules, Stance, Step, Tag, validate};

use crate::games::{Strict, fighter_of, hitbox, jab, length};

fn rules() -> RuleSet {
    let spec = Strict::rules().spec().clone();
    let require = Requirements { light_links_medium: vec![Stance::Standing], super_cost: true, ..spec.require.clone() };
    RuleSet::new(RulesSpec { require, ..spec }).unwrap()
}

/// A light, a medium and a super, each with a few values drawn at random.
fn careless_fighter(rng: &mut Rng) -> FighterSpec {
    let moves = [Class::Light, Class::Medium, Class::Super].map(|class| {
        let mut spec = MoveSpec { class: Some(class), meter_cost: Some(100), ..jab() };
        for _ in 0..rng.u8(0..=3) {
            let number = Some(rng.i32(-14..=22));
            match rng.u8(..16) {
                0 => spec.startup = number,
                1 => spec.active = number,
                2 => spec.blockstun = number,
                3 => spec.on_block = number,
                4 => spec.recovery = number,
                5 => (spec.recovery, spec.on_block) = (number, None),
                6 => spec.on_hit = number,
                7 => spec.hitstun = number,
                8 => (spec.hitstun, spec.on_hit) = (number, None),
                9 => spec.damage = number,
                10 => spec.meter_cost = number,
                11 => spec.hitbox = hitbox("0.3", &format!("0.{:04}", rng.u16(..7_000))),
                12 => spec.advance = Some(Length::from_raw(rng.i64(-3_000..3_000) * 10_000)),
                13 => spec.level = Some("mdi".into()),
                14 if class == Class::Super => (spec.knockdown, spec.on_hit) = (number, None),
                _ => spec.hits = Some(vec![HitSpec { hitstun: Some(9), ..HitSpec::default() }, late_hit(rng)]),
            }
        }
        MoveSpec { on_hit: spec.on_hit.filter(|_| spec.knockdown.is_none()), ..spec }
    });
    FighterSpec { reach: Some(Length::from_raw(rng.i64(6_000..13_000) * 10_000)), ..fighter_of(moves) }
}

fn late_hit(rng: &mut Rng) -> HitSpec {
    HitSpec { gap: Some(rng.i32(0..=12)), ..HitSpec::default() }
}

/// Types one quoted edit, `field: value` or a bare value, at the problem's place.
fn apply(spec: &mut FighterSpec, problem: &Problem, edit: &str) {
    let steps = &problem.place.steps;
    let (field, value) = edit.split_once(": ").unwrap_or_else(|| match steps.last() {
        Some(Step::Key(field)) => (field, edit),
        _ => panic!("nowhere to write `{edit}`:\n{problem}"),
    });
    if field == "reach" {
        return spec.reach = Some(length(value));
    }
    let (_, block) = spec.moves.iter_mut().find(|(key, _)| steps[0] == Step::Key(key.clone())).unwrap();
    let hit = steps.iter().find_map(|step| if let Step::Index(index) = step { Some(*index) } else { None });
    let target = match (field, hit) {
        ("w", _) => return block.hitbox.as_mut().unwrap().w = length(value),
        ("x", _) => return block.hitbox.as_mut().unwrap().x = length(value),
        ("level", _) => return block.level = Some(value.into()),
        ("hitstun", Some(index)) => &mut block.hits.as_mut().unwrap()[index].hitstun,
        ("startup", _) => &mut block.startup,
        ("active", _) => &mut block.active,
        ("blockstun", _) => &mut block.blockstun,
        ("on_block", _) => &mut block.on_block,
        ("recovery", _) => &mut block.recovery,
        ("on_hit", _) => &mut block.on_hit,
        ("knockdown", _) => &mut block.knockdown,
        ("hitstun", _) => &mut block.hitstun,
        ("damage", _) => &mut block.damage,
        ("meter_cost", _) => &mut block.meter_cost,
        _ => panic!("cannot write `{edit}`:\n{problem}"),
    };
    *target = Some(value.parse().unwrap());
}

#[test]
fn following_a_help_clears_its_error() {
    let (rules, mut followed) = (rules(), BTreeSet::new());
    for seed in 0..3_000 {
        let spec = careless_fighter(&mut Rng::with_seed(seed));
        for problem in validate(&spec, &rules) {
            let help = problem.help.as_deref().unwrap_or_else(|| panic!("no help:\n{problem}"));
            for choice in help.split(", or ") {
                let mut mended = spec.clone();
                choice.split('`').skip(1).step_by(2).for_each(|edit| apply(&mut mended, &problem, edit));
                let is_same = |left: &Problem| (left.tag, &left.place) == (problem.tag, &problem.place);
                let left = validate(&mended, &rules).into_iter().find(is_same);
                assert_eq!(left, None, "seed {seed}, after \"{choice}\" for:\n{problem}");
            }
            followed.insert(problem.tag);
        }
    }
    let expected = [
        Tag::Field,
        Tag::UnknownLevel,
        Tag::Damage,
        Tag::Advantage,
        Tag::MinRecovery,
        Tag::Hits,
        Tag::PointBlank,
        Tag::LightOnBlock,
        Tag::LightLinksMedium,
        Tag::SuperCost,
    ];
    assert!(followed.is_superset(&expected.into()), "only {followed:?} came up");
}

#[test]
fn a_slip_is_mended_among_few_moves_and_among_many() {
    for count in [3, 1_000] {
        let mut moves = vec![jab(); count];
        moves[0].cancels = Some(vec![Cancel::Move("uppercat".into())]);
        let mut spec = fighter_of(moves);
        spec.moves[count - 2].0 = "uppercut".into();
        let helps: Vec<_> =
            validate(&spec, &Strict::rules()).into_iter().map(|problem| problem.help.unwrap()).collect();
        assert_eq!(helps, ["write `uppercut`"]);
    }
}
