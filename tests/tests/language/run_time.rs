//! `build` and `build_move` give what the macros give.

use framedata::spec::{Cancel, FighterSpec, HitSpec, MoveField, MoveSpec, WindowSpec};
use framedata::{Class, Emberline, Projectile, RuleSet, Rules, Stance, Tag, build, build_move, fighter};
use roster::BELL;

use crate::games::{Open, fighter_of, hitbox, jab, key, length, with_combo};

fighter! {
    /// Notes.
    TWIN for Open {
        reach: 1.25,
        move m0 {
            class: light, clip: swing, level: mid, startup: 5, active: 2, blockstun: 11, on_block: 0, on_hit: +6,
            damage: 30, hitbox: { x: 0.4, y: 0, w: 0.6, h: 1 },
        }
        /// More notes.
        move m1 {
            like: m0, name: "Flurry", input: "236P", stance: crouching, active: 2, chip: 2, hitstop: 7, whiff_recovery: 15,
            hits: [{}, { gap: 3, active: 4, damage: 1_000, level: low }], knockdown: 20, hitstun: 18,
            meter_cost: 25, meter_gain: 5, block_pushback: 0.3, hit_pushback: 0.1, advance: -0.05,
            cancels: [m2, any light], invulnerable: 1..=4, numbers { juggle: -2 }, windows { armor: 3.. }
        }
        move m2 { like: m1, class: special, follow_up: true, active: 1, chip: none, cancels: [], projectile { speed: 0.5, life: 9 } }
        move m3 { class: utility, clip: step, duration: 12 }
        combos { route: [m0, m1, m2] }
    }

    ECHO for Open { like: TWIN, move m0 { startup: 4 }, move m3: none }
}

fn twin() -> FighterSpec {
    let second_hit =
        HitSpec { gap: Some(3), active: Some(4), damage: Some(1_000), level: Some("low".into()), ..HitSpec::default() };
    let flurry = MoveSpec {
        notes: "More notes.".into(),
        like: Some(key(0)),
        name: Some("Flurry".into()),
        input: Some("236P".into()),
        stance: Some(Stance::Crouching),
        active: Some(2),
        chip: Some(2),
        hitstop: Some(7),
        whiff_recovery: Some(15),
        hits: Some(vec![HitSpec::default(), second_hit]),
        knockdown: Some(20),
        hitstun: Some(18),
        meter_cost: Some(25),
        meter_gain: Some(5),
        block_pushback: Some(length("0.3")),
        hit_pushback: Some(length("0.1")),
        advance: Some(length("-0.05")),
        cancels: Some(vec![Cancel::Move(key(2)), Cancel::Any(Class::Light)]),
        invulnerable: Some(vec![(1..=4).into()]),
        numbers: Some(vec![("juggle".into(), -2)]),
        windows: Some(vec![("armor".into(), vec![WindowSpec { frames: (3..).into(), ..WindowSpec::default() }])]),
        ..MoveSpec::default()
    };
    let shot = MoveSpec {
        like: Some(key(1)),
        class: Some(Class::Special),
        follow_up: Some(true),
        active: Some(1),
        cancels: Some(vec![]),
        projectile: Some(Projectile { speed: length("0.5"), life: 9 }.into()),
        ..MoveSpec::default()
    };
    let step =
        MoveSpec { class: Some(Class::Utility), clip: Some("step".into()), duration: Some(12), ..MoveSpec::default() };
    FighterSpec {
        name: Some("Twin".into()),
        notes: "Notes.".into(),
        reach: Some(length("1.25")),
        ..with_combo(fighter_of([jab(), flurry, shot.clearing(MoveField::Chip), step]), &[0, 1, 2])
    }
}

#[test]
fn the_macro_and_build_give_equal_fighters() {
    assert_eq!(build(&twin(), &Open::rules()).unwrap().fighter(), TWIN);

    let echo = FighterSpec {
        name: Some("Echo".into()),
        like: Some(twin().into()),
        removed: vec![key(3)],
        ..fighter_of([MoveSpec { startup: Some(4), ..MoveSpec::default() }])
    };
    assert_eq!(build(&echo, &Open::rules()).unwrap().fighter(), ECHO);
    assert_ne!(ECHO, TWIN);
}

#[test]
fn rules_made_at_run_time_give_the_same_fighter_untyped() {
    let rules = RuleSet::new(Open::rules().spec().clone()).unwrap();
    let built = build(&twin(), &rules).unwrap();
    assert_eq!(built.fighter(), TWIN.untyped());
    assert_eq!(built.fighter().named("m3").clip(), "step");
}

#[test]
fn one_move_is_built_on_its_slot() {
    let spec = MoveSpec {
        class: None,
        clip: None,
        blockstun: None,
        on_block: Some(1),
        hitbox: hitbox("0.35", "0.6"),
        ..jab()
    };
    let build = |spec| build_move("stand_light", BELL.reach_factor(), spec, &Emberline::rules());
    let (built, written) = (build(&spec).unwrap(), BELL.named("stand_light"));
    assert_eq!((built.get().total(), built.get().reach()), (written.total(), written.reach()));

    let greedy = MoveSpec { on_block: Some(9), ..spec.clone() };
    let problems = build(&greedy).unwrap_err();
    assert_eq!((problems.len(), problems[0].tag), (1, Tag::MinRecovery));
    assert_eq!(problems[0].place.to_string(), "stand_light.on_block");
}

#[test]
fn problems_pass_through_a_question_mark() {
    let attempt = || -> Result<_, Box<dyn std::error::Error>> {
        let spec = FighterSpec { reach: Some(framedata::Length::ZERO), ..FighterSpec::default() };
        Ok(build(&spec, &framedata::Emberline::rules())?)
    };
    let shown = attempt().unwrap_err().to_string();
    assert!(shown.starts_with("the slot `stand_light` has no block [missing_slot]\n"), "{shown}");
    assert!(shown.contains("\n\nreach: `reach` is 0, but must be at least 0.0001 [field]\n"), "{shown}");
}
