//! The search for infinites against loops worked out by hand, and against trying every position.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use framedata::lab::Lab;
use framedata::spec::{Cancel, FighterSpec, MoveSpec};
use framedata::{Fighter, Join, Projectile, Route, RouteLimits, RouteSearch, Rules, build};
use serde_json::Value;

use crate::games::{Open, fighter_of, hitbox, jab, key, length};
use crate::model::{FINE, play_route};
use crate::random::{self, to_length};
use crate::routes::indices;
use crate::sample::ask_of;

const CASES: usize = 1_500;

/// The lead-in and lap of each infinite, from a search that must be complete.
fn loops(fighter: Fighter<Open>, limits: RouteLimits) -> Vec<[Vec<usize>; 2]> {
    let infinites = RouteSearch::new(fighter, limits).infinites();
    assert!(infinites.is_complete());
    let moves = |steps: &[Route<Open>]| indices(steps.iter().map(|step| step.last()));
    infinites.iter().map(|it| [moves(it.lead_in().steps()), moves(it.lap())]).collect()
}

fn loops_of(moves: impl IntoIterator<Item = MoveSpec>) -> Vec<[Vec<usize>; 2]> {
    loops(build(&fighter_of(moves), &Open::rules()).unwrap().fighter(), RouteLimits::default())
}

fn combos(moves: impl IntoIterator<Item = MoveSpec>, format: &str) -> String {
    let owned = build(&FighterSpec { name: Some("Kite".into()), ..fighter_of(moves) }, &Open::rules()).unwrap();
    ask_of(&Lab::new().fighters(&[owned.fighter()]), &["combos", "kite", "--format", format]).1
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
    let projectile = Some(Projectile { speed: length("0.2"), life: 10 });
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
    let count = |meter| loops(owned.fighter(), RouteLimits { meter: Some(meter), ..RouteLimits::default() }).len();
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
    assert!(loops_of([MoveSpec { meter_cost: Some(1), ..jab() }]).is_empty());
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
    // Each of 40 shots follows each, and any of them may fly for 9,999 frames.
    let shot = MoveSpec { projectile: Some(Projectile { speed: length("1"), life: 9_999 }), ..pushing("0.1", "0") };
    let moves = vec![shot; 40];
    let answer: Value = serde_json::from_str(&combos(moves.clone(), "json")).unwrap();
    assert_eq!(answer["infinites_complete"], false);
    assert!(combos(moves, "text").ends_with("hit its bound on work: there may be some that are not listed.\n"));

    let answer: Value = serde_json::from_str(&combos([jab()], "json")).unwrap();
    assert_eq!(answer["infinites_complete"], true);
}

fn step<'a>(route: Route<'a, Open>, next: usize, limits: RouteLimits) -> Option<Route<'a, Open>> {
    let longer = route.then(route.last().fighter().moves().nth(next)?).ok()?;
    (!matches!(longer.join(), Some(Join::Link(window)) if window < limits.min_window)).then_some(longer)
}

/// The moves of every position that a route comes to and can come back to. Its meter is part of a position.
fn looping_moves(fighter: Fighter<Open>, limits: RouteLimits) -> BTreeSet<usize> {
    let position = |route: Route<Open>| (route.last().id().index(), route.distance(), route.travel(), route.meter());
    let start = |first| Route::start_at(first, fighter.point_blank(), limits.meter.unwrap()).ok();
    let (mut open, mut exits): (Vec<_>, _) = (fighter.moves().filter_map(start).collect(), HashMap::new());
    while let Some(route) = open.pop() {
        exits.entry(position(route)).or_insert_with(|| {
            let longer: Vec<_> = (0..fighter.move_count()).filter_map(|next| step(route, next, limits)).collect();
            open.extend(&longer);
            longer.into_iter().map(position).collect::<Vec<_>>()
        });
    }
    let returns = |home| {
        let (mut open, mut seen) = (exits[&home].clone(), BTreeSet::new());
        while let Some(at) = open.pop().filter(|_| !seen.contains(&home)) {
            if at.3 == home.3 && seen.insert(at) {
                open.extend(&exits[&at]);
            }
        }
        seen.contains(&home)
    };
    (0..fighter.move_count()).filter(|&id| exits.keys().any(|&at| at.0 == id && returns(at))).collect()
}

/// A random fighter with more projectiles, and with few enough distances to try them all.
fn random_zoner(rng: &mut Rng) -> FighterSpec {
    let (_, mut spec) = random::fighter(rng);
    for (_, written) in &mut spec.moves {
        if written.hits.is_none() && rng.bool() {
            written.projectile = Some(Projectile { speed: to_length(rng.i64(3..=25) * FINE), life: rng.i32(1..=20) });
        }
        written.hit_pushback = Some(to_length(rng.i64(0..=6) * 10 * FINE));
        written.advance = Some(to_length(rng.i64(-1..=6) * rng.i64(0..=1) * 10 * FINE));
    }
    spec
}

#[test]
fn every_move_that_can_loop_is_in_a_listed_loop() {
    let mut rng = Rng::with_seed(9);
    let (mut with_one, mut set_up) = (0, 0);
    for case in 0..CASES {
        let owned = build(&random_zoner(&mut rng), &Open::rules()).unwrap();
        let fighter = owned.fighter();
        let limits = RouteLimits {
            meter: Some(rng.i32(0..=120)),
            min_window: rng.i32(1..=3),
            counter: rng.u16(0..=4),
            ..RouteLimits::default()
        };
        let found = loops(fighter, limits);
        let listed: BTreeSet<_> = found.iter().flat_map(|[_, lap]| lap.clone()).collect();
        assert_eq!(listed, looping_moves(fighter, limits), "case {case}");
        for [lead_in, lap] in &found {
            let first = fighter.moves().nth(lead_in[0]).unwrap();
            let start = Route::start_at(first, fighter.point_blank(), limits.meter.unwrap()).unwrap();
            let rest = [&lead_in[1..], &lap.repeat(100)].concat();
            assert!(rest.iter().try_fold(start, |route, &next| step(route, next, limits)).is_some(), "case {case}");
            assert_eq!(lead_in.last(), lap.last());
        }
        with_one += usize::from(!found.is_empty());
        set_up += usize::from(found.iter().any(|[lead_in, lap]| lead_in.len() > 1 && !lap.contains(&6)));
    }
    assert!(with_one > CASES / 10 && with_one < CASES * 9 / 10 && set_up > 10, "{with_one} and {set_up}");
}

#[test]
fn infinites_play_in_the_simulation() {
    let mut rng = Rng::with_seed(8);
    let mut played = 0;
    for _ in 0..100 {
        let (attacks, spec) = random::fighter(&mut rng);
        for [lead_in, lap] in loops(build(&spec, &Open::rules()).unwrap().fighter(), RouteLimits::default()) {
            assert!(play_route(&attacks, &[lead_in, lap.repeat(150)].concat()).is_some());
            played += 1;
        }
    }
    assert!(played > 10, "{played}");
}
