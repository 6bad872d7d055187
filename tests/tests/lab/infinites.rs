//! The search for infinites against loops worked out from the manual.

#[path = "../../referee/tests/cases/loops.rs"]
mod cases;

use framedata::query::{Infinite, Infinites};
use framedata::spec::{Cancel, FighterSpec, MoveSpec};
use framedata::{Fighter, Projectile, RouteLimits, RouteSearch, Rules, Situation, build};

use self::cases::{BLOCK, CORNER, JUMP, SHORT_WALK, STATE, WALK};
use crate::games::{Open, fighter_of, hitbox, jab, key, length};
use crate::run::run_json;

fn infinites<R>(fighter: Fighter<'_, R>, limits: RouteLimits) -> Infinites<'_, R> {
    RouteSearch::new(fighter, Situation::DEFAULT, limits).infinites()
}

/// The steps of its lap, each named once and in the order of the alphabet.
fn lap<R>(infinite: &Infinite<'_, R>) -> String {
    let mut keys: Vec<_> = infinite.lap().iter().map(|step| step.act.key()).collect();
    keys.sort();
    keys.dedup();
    keys.join(" ")
}

/// The laps on hit of a fighter who neither walks nor meets a wall; `None` if that is unsettled.
fn laps_with(moves: impl IntoIterator<Item = MoveSpec>, meter: Option<i32>) -> Option<Vec<String>> {
    let owned = build(&fighter_of(moves), &Open::rules()).unwrap();
    let situation = Situation { meter, ..Situation::DEFAULT };
    let infinites = RouteSearch::new(owned.fighter(), situation, RouteLimits::default()).infinites();
    infinites.unsettled(false).is_empty().then(|| infinites.iter().filter(|it| !it.is_blocked()).map(lap).collect())
}

fn laps(moves: impl IntoIterator<Item = MoveSpec>) -> Vec<String> {
    laps_with(moves, None).expect("it is settled")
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
fn each_kind_of_loop_is_found_and_told_apart() {
    let verdict = |fighter| {
        let found = infinites(fighter, RouteLimits::default());
        assert!(found.is_complete(), "{found:?}");
        Vec::from_iter(found.iter().map(|it| (lap(it), it.is_blocked(), it.needs_the_corner())))
    };
    assert_eq!(verdict(WALK), [("strong walk".into(), false, false)]);
    assert_eq!(verdict(CORNER), [("shot strong".into(), false, true)]);
    assert_eq!(verdict(BLOCK), [("rush strong".into(), true, false)]);
    assert_eq!(verdict(STATE)[0], ("blast focus strong".into(), false, false));
    assert!(matches!(&verdict(JUMP)[0], (lap, false, false) if lap.starts_with("air jump")));
    assert_eq!(verdict(SHORT_WALK), []);
}

#[test]
fn a_question_is_narrowed_to_standing_still_or_to_easy_links() {
    let usual = RouteLimits::default();
    for limits in [RouteLimits { may_walk: false, ..usual }, RouteLimits { min_window: 2, ..usual }] {
        let found = infinites(WALK, limits);
        assert!(found.is_empty() && found.is_complete(), "{found:?} within {limits:?}");
    }
    assert!(!infinites(STATE, RouteLimits { may_walk: false, ..usual }).is_empty());
}

#[test]
fn a_loop_reads_as_its_lead_in_and_its_lap() {
    let found = infinites(WALK, RouteLimits::default()).iter().next().unwrap().to_string();
    assert!(found.starts_with("strong") && found.ends_with(", then again and again: walk 6, strong (1)"), "{found}");
}

#[test]
fn a_loop_that_needs_a_projectile_from_further_away_is_found() {
    assert_eq!(laps(zoner(0)), ["m1 m2"]);
}

#[test]
fn it_may_start_from_there_without_the_meter_for_a_lead_in() {
    for meter in [i32::MIN, 59, 60, i32::MAX] {
        assert_eq!(laps_with(zoner(60), Some(meter)).unwrap(), ["m1 m2"], "with {meter}");
    }
}

#[test]
fn a_lead_in_may_spend_the_meter_that_there_is() {
    let way_in = cancelling(&[1], MoveSpec { meter_cost: Some(60), ..jab() });
    let moves = [way_in, cancelling(&[1], MoveSpec { follow_up: Some(true), ..jab() })];
    let loops = |meter| laps_with(moves.clone(), Some(meter)).unwrap_or_default().len();
    assert_eq!([59, 60].map(loops), [0, 1]);
}

#[test]
fn the_least_pushback_or_cost_ends_a_loop() {
    assert_eq!(laps([pushing("0.1", "0.1")]), ["m0"]);
    assert!(laps([pushing("0.1001", "0.1")]).is_empty());
    let costing = |gain| [MoveSpec { meter_cost: Some(2), meter_gain: Some(gain), ..jab() }];
    assert_eq!([1, 2].map(|gain| laps(costing(gain)).len()), [0, 1]);
}

#[test]
fn a_loop_of_follow_ups_is_found_once() {
    let into = |next, follow_up| cancelling(&[next], MoveSpec { follow_up: Some(follow_up), ..jab() });
    assert_eq!(laps([into(1, false), into(2, true), into(1, true)]), ["m1 m2"]);
}

#[test]
fn a_loop_that_creeps_too_near_is_none_and_one_that_needs_a_whiff_is_unsettled() {
    let answer = |moves: &[MoveSpec]| {
        let spec = FighterSpec { name: Some("Kite".into()), ..fighter_of(moves.to_vec()) };
        let answer = run_json(&[build(&spec, &Open::rules()).unwrap().fighter()], "combos kite --length 1");
        (answer["infinites"].as_array().unwrap().len(), answer["infinites_complete"] == true)
    };
    // It takes thousands of laps to come too near for the shot's flight.
    let [_, shot, poke] = zoner(0);
    let creeping = [cancelling(&[], jab()), shot, MoveSpec { advance: Some(length("0.0001")), ..poke }];
    // The jab is cancelled into an attack that misses, and is over sooner than the jab would have been.
    let feint = MoveSpec { startup: Some(1), on_block: Some(7), on_hit: Some(0), hitbox: hitbox("9", "1"), ..jab() };
    let feinting =
        [cancelling(&[1], MoveSpec { on_block: Some(-4), ..jab() }), MoveSpec { follow_up: Some(true), ..feint }];
    assert_eq!([answer(&creeping), answer(&feinting), answer(&[jab()])], [(0, true), (0, false), (1, true)]);
}
