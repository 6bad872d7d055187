//! The searches against plain enumeration, and what they find against the match.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use framedata::play::Input;
use framedata::{Fighter, Join, Length, MoveId, RouteLimits, RouteSearch, Target, Untyped};
use framedata_referee::bout::Bout;
use framedata_referee::random::Recipe;

use crate::routes::is_one_combo;
use crate::{Cast, Move, for_games, point_blank, some_distance};

type Route<'a> = framedata::Route<'a, Untyped>;

fn longer(route: Route<'_>, limits: RouteLimits) -> impl Iterator<Item = Route<'_>> {
    let all = route.last().fighter().moves().filter_map(move |next| route.then(next).ok());
    all.filter(move |it| !matches!(it.join(), Some(Join::Link(window)) if window < limits.min_window))
}

fn starts(
    fighter: Fighter<'_, Untyped>,
    target: Target,
    distance: Length,
    meter: i32,
) -> impl Iterator<Item = Route<'_>> {
    fighter.moves().filter_map(move |first| Route::start_against(first.against(target), distance, meter).ok())
}

fn enumerate(route: Route<'_>, limits: RouteLimits, damages: &mut Vec<i64>) {
    damages.push(route.damage());
    if route.move_count() < limits.max_moves {
        longer(route, limits).for_each(|it| enumerate(it, limits, damages));
    }
}

#[test]
fn the_best_routes_are_those_of_enumeration() {
    for projectiles in [30, 70] {
        let tally = for_games(700, Recipe { projectiles, ..Recipe::default() }, |cast, rng, tally| {
            let (meter, body) = (rng.i32(0..=100), cast[1].body());
            let target = if rng.bool() { body.standing() } else { body.crouching() };
            let counter = rng.u16(0..=1) * rng.u16(0..=8);
            let limits =
                RouteLimits { max_moves: rng.usize(1..=6), meter: Some(meter), min_window: rng.i32(1..=3), counter };
            let mut search = RouteSearch::against(cast[0], target, limits);
            for _ in 0..3 {
                let (distance, count, mut expected) = (some_distance(cast, rng), rng.usize(1..=12), Vec::new());
                let starts: Vec<_> = starts(cast[0], target, distance, meter).filter(|_| rng.bool()).collect();
                starts.iter().for_each(|start| enumerate(start.countered(counter), limits, &mut expected));
                expected.sort_by(|a, b| b.cmp(a));
                expected.truncate(count);
                let found = search.best(starts.iter().map(|it| it.last()), distance, count);
                assert_eq!(Vec::from_iter(found.iter().map(|it| it.damage())), expected, "{limits:?} from {distance}");
                assert!(!search.was_cut_short());
                found.iter().for_each(|route| tally.count(route.steps().len()));
            }
        });
        tally.assert_met(&["1", "6"]);
    }
}

/// All that tells one route from another: its last move, distance and advantage; each projectile in the air, with the
/// frame on which it lands; and the meter before those do.
type Place = (MoveId, Length, i32, Vec<(MoveId, i32)>, i32);

/// `flying` and `meter` are of the route before, which started `elapsed` frames earlier.
fn place_of(route: Route<'_>, flying: &[(MoveId, i32)], mut meter: i32, elapsed: i32) -> Place {
    let last = route.last();
    let mut flying: Vec<_> = flying.iter().map(|&(id, frame)| (id, frame - elapsed)).collect();
    flying.push((last.id(), last.startup() + route.travel()));
    let mut land_until = |until: i32, meter: i32| {
        let landed = flying.extract_if(.., |&mut (_, frame)| frame <= until);
        (meter + landed.map(|(id, _)| last.fighter().by_id(id).meter_gain()).sum::<i32>()).min(100)
    };
    meter = land_until(0, meter) - last.meter_cost();
    meter = land_until(if last.projectile().is_some() { last.startup() } else { i32::MAX }, meter);
    (last.id(), route.distance(), route.advantage(), flying, meter)
}

/// Every place that a route from point blank comes to, with those that it leads to; `None` if there are too many.
fn every_place(cast: Cast<'_>, limits: RouteLimits) -> Option<HashMap<Place, Vec<Place>>> {
    let meter = limits.meter?;
    let starts = starts(cast[0], cast[1].body().standing(), point_blank(cast), meter);
    let (mut open, mut exits): (Vec<_>, _) =
        (starts.map(|it| (place_of(it, &[], meter, 0), it)).collect(), HashMap::new());
    while let Some((place, route)) = open.pop() {
        if let Entry::Vacant(unexplored) = exits.entry(place.clone()) {
            let onward: Vec<_> = longer(route, limits)
                .map(|it| (place_of(it, &place.3, place.4, it.start_frame() - route.start_frame()), it))
                .collect();
            unexplored.insert(onward.iter().map(|(place, _)| place.clone()).collect());
            open.extend(onward);
        }
        if exits.len() > 600 {
            return None;
        }
    }
    Some(exits)
}

fn comes_back(home: &Place, exits: &HashMap<Place, Vec<Place>>) -> bool {
    let (mut open, mut seen): (Vec<_>, _) = (exits[home].iter().collect(), BTreeSet::new());
    while let Some(at) = open.pop().filter(|_| !seen.contains(home)) {
        if seen.insert(at) {
            open.extend(&exits[at]);
        }
    }
    seen.contains(home)
}

fn assert_plays(cast: Cast<'_>, moves: &[Move<'_>], meter: i32) {
    let mut bout = Bout::new(cast, point_blank(cast), Input::NONE);
    bout.game.player_mut(0).set_meter(meter);
    for step in Route::steps_against(moves.iter().copied(), cast[1].body().standing(), point_blank(cast), meter) {
        bout.wait_for(step.unwrap().start_frame());
        assert!(bout.press(0, step.unwrap().last()));
    }
    assert!(is_one_combo(&bout.finished(), moves));
}

#[test]
fn every_move_that_can_loop_is_in_a_listed_loop_and_every_follow_up_that_can_land_has_a_way_in() {
    let tally = for_games(1_500, Recipe { grain: 1_000, projectiles: 45, ..Recipe::default() }, |cast, rng, tally| {
        let meter = rng.i32(0..=10) * 10;
        let limits = RouteLimits { meter: Some(meter), min_window: rng.i32(1..=3), ..RouteLimits::default() };
        let Some(exits) = every_place(cast, limits) else { return };
        let search = RouteSearch::against(cast[0], cast[1].body().standing(), limits);
        for it in cast[0].moves().filter(|it| it.follow_up()) {
            assert_eq!(search.lead_in(it, point_blank(cast)).is_some(), exits.keys().any(|place| place.0 == it.id()));
        }

        let infinites = search.infinites();
        assert!(infinites.is_complete());
        let listed: BTreeSet<_> = infinites.iter().flat_map(|it| it.lap()).map(|step| step.last().id()).collect();
        let loops = |id: &MoveId| exits.keys().any(|place| place.0 == *id && comes_back(place, &exits));
        assert_eq!(listed, cast[0].moves().map(Move::id).filter(loops).collect());
        tally.count_if(infinites.is_empty(), "none");
        for infinite in infinites.iter() {
            let lap: Vec<_> = infinite.lap().iter().map(|step| step.last()).collect();
            assert_eq!(infinite.lead_in().moves().next_back(), lap.last().copied());
            assert_plays(cast, &[infinite.lead_in().moves().collect(), lap.repeat(25)].concat(), meter);
            tally.count_if(lap.iter().any(|it| it.meter_cost() > 0), "pays for itself");
            tally.count_if(
                infinite.lead_in().steps().len() > 1 && !lap.iter().any(|it| it.follow_up()),
                "needs a lead-in",
            );
        }
    });
    tally.assert_met(&["none", "pays for itself", "needs a lead-in"]);
}
