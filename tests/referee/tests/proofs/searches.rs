//! The searches against plain enumeration, and what they find against the match.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use framedata::play::Input;
use framedata::query::FoundRoute;
use framedata::{Fighter, Length, MoveId, RouteLimits, RouteSearch, Situation, States, Untyped};
use framedata_referee::bout::{Bout, Matchup};
use framedata_referee::random::Recipe;

use crate::proofs::routes::is_one_combo;
use crate::proofs::{Move, for_games, point_blank, some_counter, some_distance};

type Route<'a> = framedata::Route<'a, Untyped>;

fn next_steps(route: Route<'_>) -> impl Iterator<Item = Route<'_>> {
    route.last().fighter().moves().filter_map(move |next| route.then(next).ok())
}

/// Each route with one more attack, after the step on the way to it, if that is a utility move.
fn longer(route: Route<'_>, limits: RouteLimits) -> impl Iterator<Item = (Option<Route<'_>>, Route<'_>)> {
    let direct = next_steps(route).filter(|it| it.last().is_attack()).map(|it| (None, it));
    let passing = next_steps(route).filter(|it| !it.last().is_attack());
    let all = direct.chain(passing.flat_map(|via| next_steps(via).map(move |it| (Some(via), it))));
    all.filter(move |(_, it)| it.link_window().is_none_or(|window| window >= limits.min_window))
}

fn starts(fighter: Fighter<'_, Untyped>, situation: Situation) -> impl Iterator<Item = Route<'_>> {
    fighter.moves().filter_map(move |first| first.against(situation).route().ok())
}

/// The damage of each sequence of attacks that some route from one of `firsts` has, the best `count` first.
fn enumerated<'a>(firsts: impl IntoIterator<Item = Route<'a>>, limits: RouteLimits, count: usize) -> Vec<i64> {
    let mut open: Vec<_> = firsts.into_iter().map(|first| (vec![first.last().id()], first)).collect();
    let mut damages = BTreeMap::new();
    while let Some((attacks, route)) = open.pop() {
        if route.move_count() < limits.max_moves {
            open.extend(longer(route, limits).map(|(_, it)| ([&attacks[..], &[it.last().id()]].concat(), it)));
        }
        damages.insert(attacks, route.damage());
    }
    let mut damages: Vec<_> = damages.into_values().collect();
    damages.sort_by(|a, b| b.cmp(a));
    damages.truncate(count);
    damages
}

/// Whether `found` holds without one of its utility moves.
fn has_a_detour(found: &FoundRoute<'_, Untyped>, limits: RouteLimits) -> bool {
    let steps = found.steps();
    (1..steps.len()).filter(|&place| !steps[place].last().is_attack()).any(|place| {
        let is_easy =
            |it: &Route<'_>| !it.last().is_attack() || it.link_window().is_none_or(|it| it >= limits.min_window);
        steps[place + 1..]
            .iter()
            .try_fold(steps[place - 1], |route, step| route.then(step.last()).ok().filter(is_easy))
            .is_some()
    })
}

#[test]
fn the_best_routes_are_those_of_enumeration() {
    for projectiles in [30, 70] {
        let tally = for_games(700, Recipe { projectiles, ..Recipe::default() }, |cast, rng, tally| {
            let (meter, is_crouching) = (Some(rng.i32(0..=100)), !rng.bool());
            let situation = Situation { meter, is_crouching, counter: some_counter(rng), ..cast.situation() };
            let counter = rng.u16(0..=1) * rng.u16(0..=8);
            let limits = RouteLimits { max_moves: rng.usize(1..=6), min_window: rng.i32(1..=3), counter };
            for _ in 0..3 {
                let (distance, count) = (some_distance(cast, rng), rng.usize(1..=12));
                let mut search = RouteSearch::new(cast[0], situation.at(distance), limits);
                let starts: Vec<_> = starts(cast[0], situation.at(distance)).filter(|_| rng.bool()).collect();
                let expected = enumerated(starts.iter().map(|start| start.countered(counter)), limits, count);
                let found = search.best(starts.iter().map(|it| it.last()), count);
                assert_eq!(Vec::from_iter(found.iter().map(|it| it.damage())), expected, "{limits:?} from {distance}");
                assert!(!search.was_cut_short());
                assert!(!found.iter().any(|route| has_a_detour(route, limits)), "{found:?}");
                found.iter().for_each(|route| tally.count(route.end().move_count()));
                tally.count_if(found.iter().any(|route| route.end().via().is_some()), "through a utility move");
            }
        });
        tally.assert_met(&["1", "6", "through a utility move"]);
    }
}

#[test]
fn so_are_those_of_a_punish() {
    let tally = for_games(700, Recipe::default(), |cast, rng, tally| {
        let limits = RouteLimits { max_moves: 4, ..RouteLimits::default() };
        for open in cast[1].moves() {
            let situation = Situation { defender_states: cast.states[0], ..cast[0].body().standing() };
            let aim = open.against(situation.at(some_distance(cast, rng)));
            let Some(exposure) = aim.exposure().or(aim.whiff_exposure()) else { continue };
            let firsts: Vec<_> = cast[0].moves().filter_map(|with| Some(exposure.route(with)?.0)).collect();
            let Some(first) = firsts.first().map(|it| exposure.aim(it.last())) else { continue };
            let expected = enumerated(firsts.iter().copied(), limits, 3);
            let found = RouteSearch::like(&first, limits).best_after(firsts, 3);
            assert_eq!(Vec::from_iter(found.iter().map(|it| it.damage())), expected, "{exposure:?}");
            found.iter().for_each(|route| tally.count(route.end().move_count()));
        }
    });
    tally.assert_met(&["1", "4"]);
}

/// All that tells one route from another.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place {
    last: Option<MoveId>,
    distance: Length,
    advantage: i32,
    /// Each move whose last hit is still to come as the last move starts, with the frame of its first.
    landing: Vec<(MoveId, i32)>,
    /// Once the last move is paid for.
    meter: i32,
    juggle: Option<i32>,
    states: States,
}

impl Place {
    /// After the last step of `route`, which starts so many frames later as have `elapsed`.
    fn then(&self, route: Route<'_>, elapsed: i32) -> Self {
        let (last, fighter) = (route.last(), route.last().fighter());
        let touched = self.landing.iter().filter(|(_, frame)| (1..=elapsed).contains(frame));
        let gained: i32 = touched.map(|&(id, _)| fighter.by_id(id).meter_gain()).sum();
        let lingers = |it: Move<'_>| it.last_hit().map_or(0, |hit| it.lands_on(hit) - it.startup());
        let mut landing: Vec<_> = self.landing.iter().map(|&(id, frame)| (id, frame - elapsed)).collect();
        landing.retain(|&(id, frame)| frame + lingers(fighter.by_id(id)) > 0);
        landing.extend(last.is_attack().then(|| (last.id(), last.startup() + route.travel())));
        let launched = last.launch().and(fighter.juggle_limit()).map(|_| 0);
        Self {
            last: Some(last.id()),
            distance: route.distance(),
            advantage: route.advantage(),
            landing,
            meter: (self.meter + gained).min(100) - last.meter_cost(),
            juggle: self.juggle.map(|spent| spent + last.juggle_cost()).or(launched),
            states: route.states(),
        }
    }
}

/// Every place that a route from point blank comes to, with those that it leads to; `None` if there are too many.
fn every_place(cast: Matchup<'_>, situation: Situation, limits: RouteLimits) -> Option<HashMap<Place, Vec<Place>>> {
    let neutral = Place { meter: situation.meter?, ..Place::default() };
    let starts = starts(cast[0], situation);
    let (mut open, mut exits): (Vec<_>, _) = (starts.map(|it| (neutral.then(it, 0), it)).collect(), HashMap::new());
    while let Some((place, route)) = open.pop() {
        if let Entry::Vacant(unexplored) = exits.entry(place.clone()) {
            let after = |(via, it): (Option<Route<'_>>, Route<'_>)| match via {
                Some(via) => place
                    .then(via, via.start_frame() - route.start_frame())
                    .then(it, it.start_frame() - via.start_frame()),
                None => place.then(it, it.start_frame() - route.start_frame()),
            };
            let onward: Vec<_> = longer(route, limits).map(|steps| (after(steps), steps.1)).collect();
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

fn assert_plays(cast: Matchup<'_>, moves: &[Move<'_>], meter: i32) {
    let mut bout = Bout::new(cast, point_blank(cast), Input::NONE);
    bout.game.player_mut(0).set_meter(meter);
    for step in Route::steps(moves.iter().copied(), Situation { meter: Some(meter), ..cast.situation() }) {
        bout.wait_for(step.unwrap().start_frame());
        assert!(bout.press(0, step.unwrap().last()));
    }
    assert!(is_one_combo(&bout.finished(), moves));
}

#[test]
fn every_move_that_can_loop_is_in_a_listed_loop_and_every_follow_up_that_can_land_has_a_way_in() {
    let tally = for_games(1_500, Recipe { grain: 1_000, projectiles: 45, ..Recipe::default() }, |cast, rng, tally| {
        let meter = rng.i32(0..=10) * 10;
        let situation = Situation { meter: Some(meter), ..cast.situation() };
        let limits = RouteLimits { min_window: rng.i32(1..=3), ..RouteLimits::default() };
        let Some(exits) = every_place(cast, situation, limits) else { return };
        let search = RouteSearch::new(cast[0], situation, limits);
        for it in cast[0].moves().filter(|it| it.follow_up()) {
            assert_eq!(search.lead_in(it).is_some(), exits.keys().any(|place| place.last == Some(it.id())));
        }

        let infinites = search.infinites();
        assert!(infinites.is_complete());
        let listed: BTreeSet<_> = infinites
            .iter()
            .flat_map(|it| it.lap())
            .map(|step| step.last())
            .filter(|it| it.is_attack())
            .map(Move::id)
            .collect();
        let loops = |id: &MoveId| exits.keys().any(|place| place.last == Some(*id) && comes_back(place, &exits));
        assert_eq!(listed, cast[0].moves().map(Move::id).filter(loops).collect());
        tally.count_if(infinites.is_empty(), "none");
        for infinite in infinites.iter() {
            let lap: Vec<_> = infinite.lap().iter().map(|step| step.last()).collect();
            assert_eq!(infinite.lead_in().moves().next_back(), lap.last().copied());
            assert_plays(cast, &[infinite.lead_in().moves().collect(), lap.repeat(25)].concat(), meter);
            tally.count_if(lap.iter().any(|it| !it.is_attack()), "through a utility move");
            tally.count_if(lap.iter().any(|it| it.meter_cost() > 0), "pays for itself");
            tally.count_if(
                infinite.lead_in().steps().len() > 1 && !lap.iter().any(|it| it.follow_up()),
                "needs a lead-in",
            );
        }
    });
    tally.assert_met(&["none", "pays for itself", "needs a lead-in", "through a utility move"]);
}
