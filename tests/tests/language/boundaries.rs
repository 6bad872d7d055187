//! The last value that passes each check, beside the first that fails.

use framedata::spec::{Cancel, FighterSpec, HitSpec, MoveSpec};
use framedata::{Projectile, Tag};

use crate::games::{Strict, fighter_of, hitbox, jab, key, length, tags, with_combo};

#[track_caller]
fn assert_boundary<T>(tag: Tag, passes: T, fails: T, fighter: impl Fn(T) -> FighterSpec) {
    assert_eq!(tags::<Strict>(&fighter(passes)), []);
    assert_eq!(tags::<Strict>(&fighter(fails)), [tag]);
}

#[test]
fn a_recovery_of_3_against_2() {
    assert_boundary(Tag::MinRecovery, 7, 8, |on_block| fighter_of([MoveSpec { on_block: Some(on_block), ..jab() }]));
    let throw = MoveSpec { level: Some("grab".into()), blockstun: None, on_block: None, ..jab() };
    assert_boundary(Tag::MinRecovery, 3, 2, |frames| {
        fighter_of([MoveSpec { recovery: Some(frames), ..throw.clone() }])
    });
}

#[test]
fn a_reach_of_0_84_against_0_8399() {
    assert_boundary(Tag::PointBlank, "0.54", "0.5399", |w| {
        fighter_of([MoveSpec { hitbox: hitbox("0.3", w), ..jab() }])
    });
}

#[test]
fn a_scaled_width_is_not_rounded() {
    // 0.9999 * 1.0001 is one hundred-millionth short of 1.
    assert_boundary(Tag::PointBlank, "1", "0.9999", |w| FighterSpec {
        reach: Some(length("1.0001")),
        ..fighter_of([MoveSpec { hitbox: hitbox("-0.16", w), ..jab() }])
    });
}

#[test]
fn a_light_at_minus_3_against_minus_4() {
    assert_boundary(Tag::LightOnBlock, -3, -4, |on_block| fighter_of([MoveSpec { on_block: Some(on_block), ..jab() }]));
}

#[test]
fn a_one_frame_link_against_a_miss_by_one() {
    assert_boundary(Tag::Combo, 6, 7, |startup| {
        with_combo(fighter_of([jab(), MoveSpec { startup: Some(startup), ..jab() }]), &[0, 1])
    });
}

fn cancelled_into(first: MoveSpec, second: MoveSpec) -> FighterSpec {
    with_combo(fighter_of([MoveSpec { cancels: Some(vec![Cancel::Move(key(1))]), ..first }, second]), &[0, 1])
}

#[test]
fn a_cancel_on_the_last_frame_of_hitstun_against_the_next() {
    assert_boundary(Tag::Combo, 17, 18, |startup| cancelled_into(jab(), MoveSpec { startup: Some(startup), ..jab() }));
}

#[test]
fn a_combo_at_the_tip_of_its_range_against_just_past_it() {
    assert_boundary(Tag::Combo, "0.16", "0.1601", |pushback| {
        cancelled_into(MoveSpec { hit_pushback: Some(length(pushback)), ..jab() }, jab())
    });
}

#[test]
fn a_combo_that_empties_the_meter_against_one_that_overdraws_it() {
    let costing = |cost| MoveSpec { meter_cost: Some(cost), meter_gain: Some(50), ..jab() };
    assert_boundary(Tag::Combo, 90, 91, |cost| cancelled_into(costing(60), costing(cost)));
}

#[test]
fn a_knockdown_on_the_frame_of_a_projectile_against_one_just_before() {
    // It lands on frame 25, and the last frame that a cancel can take is 16. It misses one who has been floored.
    let projectile = Some(Projectile { speed: length("0.02"), life: 20 }.into());
    let shot = MoveSpec { hitbox: hitbox("0.04", "0.4"), projectile, on_hit: Some(-3), ..jab() };
    assert_boundary(Tag::Combo, 10, 9, |startup| {
        let mut spec =
            cancelled_into(shot.clone(), MoveSpec { startup: Some(startup), follow_up: Some(true), ..jab() });
        spec.moves[1].1 = MoveSpec { active: Some(1), on_hit: None, knockdown: Some(20), ..spec.moves[1].1.clone() };
        spec
    });
}

#[test]
fn stun_that_just_reaches_the_next_hit_against_a_frame_less() {
    assert_boundary(Tag::Hits, 8, 7, |hitstun| {
        let hits = vec![
            HitSpec { hitstun: Some(hitstun), ..HitSpec::default() },
            HitSpec { gap: Some(6), ..HitSpec::default() },
        ];
        fighter_of([MoveSpec { hits: Some(hits), ..jab() }])
    });
}

#[test]
fn a_solved_hitstun_of_1_against_0() {
    assert_boundary(Tag::Advantage, -10, -11, |on_hit| fighter_of([MoveSpec { on_hit: Some(on_hit), ..jab() }]));
}

#[test]
fn a_knockdown_of_one_frame_against_none() {
    assert_boundary(Tag::Advantage, -10, -11, |frames| {
        fighter_of([MoveSpec { on_hit: None, knockdown: Some(frames), ..jab() }])
    });
}

#[test]
fn the_least_damage_and_the_thinnest_box_against_none() {
    assert_boundary(Tag::Damage, 1, 0, |damage| fighter_of([MoveSpec { damage: Some(damage), ..jab() }]));
    assert_boundary(Tag::Hitbox, "0.0001", "0", |w| fighter_of([MoveSpec { hitbox: hitbox("1", w), ..jab() }]));
}

#[test]
fn invulnerability_to_the_last_frame_against_one_past_it() {
    assert_boundary(Tag::Field, 16, 17, |last| {
        fighter_of([MoveSpec { invulnerable: Some(vec![(1..=last).into()]), ..jab() }])
    });
}
