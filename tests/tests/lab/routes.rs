//! The route search at the ends of its limits.

use framedata::lab::Lab;
use framedata::spec::{Cancel, FighterSpec, MoveSpec};
use framedata::{Class, Length, RouteLimits, RouteSearch, Rules, build};

use crate::games::{Open, fighter_of, hitbox, jab};
use crate::sample::ask_of;

#[test]
fn extreme_limits_are_answered() {
    let owned = build(&fighter_of([jab()]), &Open::rules()).unwrap();
    let fighter = owned.fighter();
    let lengths = |limits, distance| -> Vec<usize> {
        let found = RouteSearch::new(fighter, limits).best(fighter.moves(), distance, 1);
        found.iter().map(|route| route.steps().len()).collect()
    };
    assert_eq!(fighter.best_routes(1)[0].damage(), 30 + 27 + 22 + 5 * 9);
    let (usual, near) = (RouteLimits::default(), fighter.point_blank());
    let widest = RouteLimits { max_moves: usize::MAX, meter: Some(i32::MAX), min_window: i32::MIN, counter: u16::MAX };
    assert_eq!(lengths(widest, Length::from_raw(i64::MIN)), [64]);
    assert_eq!(lengths(RouteLimits { min_window: i32::MAX, ..usual }, near), [1]);
    assert!(lengths(usual, Length::from_raw(i64::MAX)).is_empty());
    assert!(lengths(RouteLimits { max_moves: 0, ..usual }, near).is_empty());
    assert!(lengths(RouteLimits { meter: Some(-1), ..usual }, near).is_empty());
}

/// Twenty moves that all cancel into each other, with pushbacks that make a packing problem of a long route.
fn knapsack() -> FighterSpec {
    let mut rng = fastrand::Rng::with_seed(20);
    let mut attack = |_| MoveSpec {
        damage: Some(rng.i32(20..=200)),
        hitbox: hitbox("0.4", "12"),
        hit_pushback: Some(Length::from_raw(rng.i64(15..=60) * 1_000_000)),
        cancels: Some(vec![Cancel::Any(Class::Light)]),
        ..jab()
    };
    FighterSpec { name: Some("Kite".into()), ..fighter_of((0..20).map(&mut attack)) }
}

#[test]
fn a_search_that_is_cut_short_gives_real_routes_and_says_so() {
    let owned = build(&knapsack(), &Open::rules()).unwrap();
    let fighter = owned.fighter();
    let mut search =
        RouteSearch::new(fighter, RouteLimits { max_moves: 64, ..RouteLimits::default() }).sharing_one_bound();
    let found = search.best(fighter.moves(), fighter.point_blank(), 500);
    assert!(search.was_cut_short() && found.len() == 500 && found[0].steps().len() > 20);
    assert!(search.best([], fighter.point_blank(), 1).is_empty() && !search.was_cut_short());
}

#[test]
fn the_lab_says_when_it_was_not() {
    let owned = build(&knapsack(), &Open::rules()).unwrap();
    let (_, json, _) =
        ask_of(&Lab::new().fighters(&[owned.fighter()]), &["combos", "kite", "--length", "3", "--format", "json"]);
    assert!(json.contains("\"routes_complete\": true"));
}
