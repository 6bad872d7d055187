//! The search for infinites against loops worked out from the manual.

use framedata::spec::{Cancel, FighterSpec, MoveSpec};
use framedata::{Fighter, Projectile, Route, RouteLimits, RouteSearch, Rules, Situation, build};
use serde_json::Value;

use crate::games::{Open, fighter_of, hitbox, jab, key, length};
use crate::run::run;

/// The lead-in and lap of each infinite, from a search that must be complete.
fn loops(fighter: Fighter<Open>, meter: Option<i32>) -> Vec<[Vec<usize>; 2]> {
    let infinites =
        RouteSearch::new(fighter, Situation { meter, ..Situation::DEFAULT }, RouteLimits::default()).infinites();
    assert!(infinites.is_complete());
    let moves = |steps: &[Route<Open>]| steps.iter().map(|step| step.last().id().index()).collect();
    infinites.iter().map(|it| [moves(it.lead_in().steps()), moves(it.lap())]).collect()
}

fn loops_of(moves: impl IntoIterator<Item = MoveSpec>) -> Vec<[Vec<usize>; 2]> {
    loops(build(&fighter_of(moves), &Open::rules()).unwrap().fighter(), None)
}

fn combos(moves: impl IntoIterator<Item = MoveSpec>, format: &str) -> String {
    let owned = build(&FighterSpec { name: Some("Kite".into()), ..fighter_of(moves) }, &Open::rules()).unwrap();
    run(&[owned.fighter()], &["combos", "kite", "--format", format]).out
}

fn pushing(by: &str, advance: &str) -> MoveSpec {
    MoveSpec { hit_pushback: Some(length(by)), advance: Some(length(advance)), ..jab() }
}

/// A move that nothing links from, and that cancels into the moves at these positions.
fn cancelling(into: &[usize], written: MoveSpec) -> MoveSpec {
    MoveSpec { on_hit: Some(0), cancels: Some(into.iter().map(|&next| Cancel::Move(key(next))).collect()), ..written }
}

/// A shove, a shot and a long poke. The shot links into the poke only after 5 frames of flight, so only after the shove.
fn zoner(shove_cost: i32) -> [MoveSpec; 3] {
    let projectile = Some(Projectile { speed: length("0.2"), life: 10 }.into());
    [
        cancelling(&[1], MoveSpec { startup: Some(30), meter_cost: Some(shove_cost), ..pushing("1", "0") }),
        cancelling(&[], MoveSpec { projectile, ..jab() }),
        cancelling(&[1], MoveSpec { hitbox: hitbox("0.4", "2"), ..jab() }),
    ]
}

#[test]
fn a_loop_that_needs_a_projectile_from_further_away_is_found() {
    assert_eq!(loops_of(zoner(0)), [[vec![0, 1], vec![2, 1]]]);
    assert!(combos(zoner(0), "text").ends_with("infinite: m0 > m1, then again and again: m2 (1) > m1\n"));
}

#[test]
fn a_lead_in_may_spend_the_meter_that_there_is() {
    let owned = build(&fighter_of(zoner(60)), &Open::rules()).unwrap();
    let count = |meter| loops(owned.fighter(), Some(meter)).len();
    assert_eq!([i32::MIN, 59, 60, i32::MAX].map(count), [0, 0, 1, 1]);
}

#[test]
fn a_lead_in_may_be_longer_than_any_combo() {
    let [_, shot, poke] = zoner(0);
    let nudge = MoveSpec { startup: Some(10), hitbox: hitbox("0.4", "2"), ..pushing("0.01", "0") };
    let moves = [cancelling(&[0, 1], nudge), shot, poke];
    // From 1.24, the shot first flies for 5 frames at 2.21.
    assert_eq!(loops_of(moves.clone()), [[[vec![0; 97], vec![1]].concat(), vec![2, 1]]]);
    assert!(combos(moves, "text").ends_with("> m0 and 34 more, then again and again: m2 (1) > m1\n"));
}

#[test]
fn a_lap_may_be_longer_than_any_combo() {
    // The shove's pushback takes 200 steps to win back, and the shove reaches only from point blank.
    let shove = MoveSpec { hitbox: hitbox("0.4", "0.44"), ..pushing("0.2", "0") };
    let step = MoveSpec { hitbox: hitbox("0.4", "2"), ..pushing("0", "0.001") };
    let found = loops_of([cancelling(&[1], shove), cancelling(&[0, 1], step)]);
    assert_eq!(found, [[vec![1], vec![1]], [vec![0], [vec![1; 200], vec![0]].concat()]]);
}

#[test]
fn the_least_pushback_or_cost_ends_a_loop() {
    assert_eq!(loops_of([pushing("0.1", "0.1")]), [[[0], [0]]]);
    assert!(loops_of([pushing("0.1001", "0.1")]).is_empty());
    let costing = |gain| [MoveSpec { meter_cost: Some(2), meter_gain: Some(gain), ..jab() }];
    assert_eq!([1, 2].map(|gain| loops_of(costing(gain)).len()), [0, 1]);
}

#[test]
fn a_loop_that_creeps_too_near_is_no_infinite() {
    let [shove, shot, poke] = zoner(0);
    let shove = MoveSpec { hit_pushback: Some(length("1.15")), ..shove };
    assert!(loops_of([shove, shot, MoveSpec { advance: Some(length("0.0001")), ..poke }]).is_empty());
}

#[test]
fn a_loop_of_follow_ups_is_found_once() {
    let into = |next, follow_up| cancelling(&[next], MoveSpec { follow_up: Some(follow_up), ..jab() });
    assert_eq!(loops_of([into(1, false), into(2, true), into(1, true)]), [[[0, 1], [2, 1]]]);
}

#[test]
fn a_search_that_hits_its_bound_says_so() {
    // A step of 0.0001 in and a shove out: the one lap that repeats exactly has ten million moves.
    let shove = MoveSpec { hitbox: hitbox("0.4", "0.44"), ..pushing("1000", "0") };
    let step = MoveSpec { hitbox: hitbox("0.4", "2000"), ..pushing("0", "0.0001") };
    let moves = [cancelling(&[1], shove), cancelling(&[0, 1], step)];
    let answer: Value = serde_json::from_str(&combos(moves.clone(), "json")).unwrap();
    assert_eq!(answer["infinites_complete"], false);
    assert!(combos(moves, "text").ends_with("hit its bound on work: there may be some that are not listed.\n"));

    let answer: Value = serde_json::from_str(&combos([jab()], "json")).unwrap();
    assert_eq!(answer["infinites_complete"], true);
}
