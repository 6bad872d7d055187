//! Known values, worked out on paper from the blocks of Bell and Kite.

use framedata::{Emberline, EmberlineClip, EmberlineLevel, EmberlineSlot, Join, Move, Phase, Route, RouteError};
use roster::BELL;

use crate::games::length;
use crate::language::duel::{Duel, DuelLevel, DuelNumber, DuelSlot, DuelWindow, HAWK, KITE};

#[test]
fn the_rules_type_holds_its_constants() {
    assert_eq!(Emberline::POINT_BLANK - Emberline::HURT_HALF, length("0.84"));
    assert_eq!((Emberline::PUSH_WIDTH, Emberline::FULL_METER), (length("0.62"), 100));
    assert_eq!(Emberline::SCALING, [100, 100, 80, 70, 60, 50]);
    assert_eq!((Duel::POINT_BLANK, Duel::FULL_METER), (length("36"), 3));
    assert_eq!(Duel::SCALING, [100]);
}

#[test]
fn reach_scales_a_boxs_width_and_not_its_offset() {
    let jab = BELL.slot(EmberlineSlot::StandLight);
    assert_eq!(jab.hitbox().map(|hitbox| (hitbox.x, hitbox.w)), Some((length("0.35"), length("0.63"))));
    let toll = BELL.slot(EmberlineSlot::Special1);
    assert_eq!([toll.reach(), toll.effective_reach(), toll.max_range()], ["1.025", "3.125", "3.525"].map(length));
    assert_eq!(KITE.named("spin").effective_reach(), length("88"));
}

#[test]
fn a_command_grab_has_its_recovery_and_no_block_advantage() {
    let knell = BELL.slot(EmberlineSlot::Special2);
    assert_eq!((knell.clip(), knell.level()), (EmberlineClip::Grab, Some(EmberlineLevel::Throw)));
    assert_eq!((knell.recovery(), knell.total(), knell.on_block(), knell.on_hit()), (42, 50, None, None));
    assert_eq!((knell.knockdown(), knell.down_frames()), (Some(24), Some(68)));
    assert_eq!(BELL.punish_options(knell).count(), 0);
}

#[test]
fn punishes_come_fastest_first_and_mind_pushback() {
    let options: Vec<_> = BELL.punish_options(BELL.named("crouch_heavy")).map(Move::key).collect();
    assert_eq!(options, ["super", "stand_medium", "crouch_medium", "crouch_heavy"]);
}

#[test]
fn combos_scale_their_damage() {
    let damage: Vec<_> = BELL.combos().map(|combo| (combo.key(), combo.damage())).collect();
    assert_eq!(damage, [("confirm", 30 + 70 + 48), ("cash_out", 30 + 70 + 272)]);
    let joins: Vec<_> = BELL.combos().next().unwrap().steps().map(|step| step.join).collect();
    assert_eq!(joins, [None, Some(Join::Link(1)), Some(Join::Cancel(5))]);
    assert_eq!(Route::start(KITE.named("dash")).unwrap_err(), RouteError::NotAnAttack);
}

#[test]
fn each_hit_of_a_move_has_its_own_frames() {
    let spin = KITE.named("spin");
    let hits: Vec<_> = spin.hits().map(|hit| (hit.first_frame(), hit.damage(), hit.hitstun(), hit.level())).collect();
    assert_eq!(hits, [(10, 4, 8, DuelLevel::High), (18, 4, 8, DuelLevel::High), (26, 7, 0, DuelLevel::Low)]);
    assert_eq!((spin.recovery(), spin.total(), spin.damage()), (26, 55, 15));
    assert_eq!(spin.active_text().to_string(), "2(6)2(6)4");
}

#[test]
fn a_whiff_lasts_longer_and_an_open_window_lasts_with_it() {
    let kick = KITE.slot(DuelSlot::Kick);
    assert_eq!((kick.total(), kick.whiff_total()), (26, 30));
    assert_eq!((kick.phase_at(27, true), kick.phase_at(27, false)), (None, Some(Phase::Recovery)));
    assert_eq!([4, 5, 30, 31].map(|frame| kick.windows_at(DuelWindow::Hurt, frame).count()), [0, 1, 1, 0]);
    assert_eq!(kick.windows_at(DuelWindow::Armor, 5).count(), 0);
    assert_eq!([kick, KITE.named("spin")].map(|each| each.number(DuelNumber::Juggle)), [0, 2]);
}

#[test]
fn a_utility_move_is_no_attack() {
    let dash = KITE.slot(DuelSlot::Dash);
    assert_eq!((dash.total(), dash.advance(), dash.hits().len()), (16, length("60"), 0));
    assert_eq!((dash.phase_at(16, false), dash.phase_at(17, false)), (Some(Phase::Utility), None));
    assert!(!dash.connects_at(length("0")) && !KITE.named("punch").links(dash));
}

#[test]
fn ids_are_the_slots_in_order_and_then_own_moves() {
    let keys: Vec<_> = HAWK.moves().map(Move::key).collect();
    assert_eq!(keys, ["punch", "kick", "dash", "punch_again", "jump_kick", "slow_shot", "spin"]);
    assert_eq!(HAWK.get("fast_shot"), None);
}

#[test]
fn a_waiver_lets_one_move_past_one_check() {
    assert_eq!(KITE.named("punch_again").on_block(), Some(-7));
}

#[test]
fn an_engine_scales_each_hit_as_a_route_does() {
    let fighter = roster::BELL;
    assert_eq!([0, 2, 3, 99].map(|moves_before| fighter.scaled(33, moves_before)), [33, 26, 23, 16]);
}
