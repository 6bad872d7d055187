//! Helps that offer a value, on random fighters.

use std::collections::BTreeSet;

use fastrand::Rng;
use framedata::spec::Step;
use framedata::spec::{Cancel, FighterSpec, HitSpec, MoveField, MoveSpec, Requirements, RulesSpec};
use framedata::{Class, Length, Problem, RuleSet, Rules, Stance, Tag, validate};

use super::quoted;
use crate::games::{Strict, fighter_of, hitbox, jab, length};

pub const TAGS: &[Tag] = &[
    Tag::Field,
    Tag::UnknownLevel,
    Tag::UnknownClip,
    Tag::Damage,
    Tag::Hitbox,
    Tag::Advantage,
    Tag::MinRecovery,
    Tag::Hits,
    Tag::PointBlank,
    Tag::LightOnBlock,
    Tag::LightLinksMedium,
    Tag::SuperCost,
];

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
            match rng.u8(..20) {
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
                15 => spec.clip = Some("swnig".into()),
                16 => spec.hitbox = hitbox("1", "0"),
                17 => (spec.blockstun, spec.recovery) = (None, number),
                18 if class == Class::Super => (spec.knockdown, spec.launch) = (Some(10), number),
                _ => spec.hits = Some(vec![HitSpec { hitstun: Some(9), ..HitSpec::default() }, late_hit(rng)]),
            }
        }
        let blockstun = spec.blockstun.or(spec.on_block.is_none().then_some(11));
        MoveSpec { on_hit: spec.on_hit.filter(|_| spec.knockdown.is_none()), blockstun, ..spec }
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
    match (field, hit) {
        ("hitstun", Some(index)) => block.hits.as_mut().unwrap()[index].hitstun = Some(value.parse().unwrap()),
        _ => write(block, field, value),
    }
}

pub fn write(block: &mut MoveSpec, field: &str, value: &str) {
    let target = match field {
        "w" => return block.hitbox.as_mut().unwrap().w = Some(length(value)),
        "x" => return block.hitbox.as_mut().unwrap().x = Some(length(value)),
        "advance" => return block.advance = Some(length(value)),
        "hit_pushback" => return block.hit_pushback = Some(length(value)),
        "level" => return block.level = Some(value.into()),
        "clip" => return block.clip = Some(value.into()),
        "blockstun" if value == "none" => {
            return *block = MoveSpec { blockstun: None, ..block.clone() }.clearing(MoveField::Blockstun);
        }
        "startup" => &mut block.startup,
        "active" => &mut block.active,
        "blockstun" => &mut block.blockstun,
        "on_block" => &mut block.on_block,
        "recovery" => &mut block.recovery,
        "on_hit" => &mut block.on_hit,
        "knockdown" => &mut block.knockdown,
        "launch" => &mut block.launch,
        "hitstun" => &mut block.hitstun,
        "damage" => &mut block.damage,
        "meter_cost" => &mut block.meter_cost,
        "juggle_cost" => &mut block.juggle_cost,
        _ => panic!("cannot write `{field}: {value}`"),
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
                quoted(choice).for_each(|edit| apply(&mut mended, &problem, edit));
                let is_same = |left: &Problem| (left.tag, &left.place) == (problem.tag, &problem.place);
                let left = validate(&mended, &rules).into_iter().find(is_same);
                assert_eq!(left, None, "seed {seed}, after \"{choice}\" for:\n{problem}");
            }
            followed.insert(problem.tag);
        }
    }
    assert_eq!(followed, TAGS.iter().copied().collect());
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
