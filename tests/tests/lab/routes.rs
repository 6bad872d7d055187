//! The route search against plain enumeration, and against the frame-by-frame model.

use std::collections::HashSet;

use fastrand::Rng;
use framedata::{Join, Length, Move, Route, RouteLimits, RouteSearch, Rules, build};

use crate::games::{Open, fighter_of, jab};
use crate::model::{Attack, FINE, POINT_BLANK, play_route};
use crate::random::{self, to_length};

pub fn indices<'a>(moves: impl Iterator<Item = Move<'a, Open>>) -> Vec<usize> {
    moves.map(|it| it.id().index()).collect()
}

/// Every route that the model can play, with its damage.
fn playable(attacks: &[Attack], most_moves: usize) -> Vec<(i64, Vec<usize>)> {
    let (mut routes, mut open) = (Vec::new(), vec![vec![]]);
    while let Some(route) = open.pop() {
        for longer in (0..attacks.len()).map(|next| [route.as_slice(), &[next]].concat()) {
            if let Some((damage, _)) = play_route(attacks, &longer) {
                open.extend((longer.len() < most_moves).then(|| longer.clone()));
                routes.push((damage, longer));
            }
        }
    }
    routes
}

#[test]
fn best_routes_agree_with_the_simulation() {
    let mut rng = Rng::with_seed(6);
    let mut longest = 0;
    for _ in 0..60 {
        let (attacks, spec) = random::fighter(&mut rng);
        let owned = build(&spec, &Open::rules()).unwrap();
        let mut expected: Vec<_> = playable(&attacks, 5).into_iter().map(|(damage, _)| damage).collect();
        expected.sort_by(|a, b| b.cmp(a));
        expected.truncate(5);

        let fighter = owned.fighter();
        let mut search = RouteSearch::new(fighter, RouteLimits { max_moves: 5, ..RouteLimits::default() });
        let found = search.best(fighter.moves(), fighter.point_blank(), 5);
        assert_eq!(found.iter().map(|route| route.damage()).collect::<Vec<_>>(), expected);
        for route in &found {
            let joins = route.steps().iter().filter_map(|step| step.join()).collect();
            assert_eq!(play_route(&attacks, &indices(route.moves())), Some((route.damage(), joins)));
            longest = longest.max(route.steps().len());
        }
        assert_eq!(found.iter().map(|route| indices(route.moves())).collect::<HashSet<_>>().len(), found.len());
    }
    assert_eq!(longest, 5);
}

fn enumerate(route: Route<Open>, limits: RouteLimits, damages: &mut Vec<i64>) {
    damages.push(route.damage());
    if route.move_count() < limits.max_moves {
        let longer = route.last().fighter().moves().filter_map(|next| route.then(next).ok());
        longer
            .filter(|it| !matches!(it.join(), Some(Join::Link(window)) if window < limits.min_window))
            .for_each(|it| enumerate(it, limits, damages));
    }
}

#[test]
fn every_limit_agrees_with_enumeration() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..600 {
        let (_, mut spec) = random::fighter(&mut rng);
        for (_, written) in &mut spec.moves {
            written.meter_cost = Some(if rng.u8(..3) == 0 { rng.i32(1..=70) } else { 0 });
        }
        let owned = build(&spec, &Open::rules()).unwrap();
        let fighter = owned.fighter();
        let meter = rng.i32(0..=100);
        let limits = RouteLimits {
            max_moves: rng.usize(1..=6),
            meter: Some(meter),
            min_window: rng.i32(1..=4),
            counter: rng.u16(0..=1) * rng.u16(0..=8),
        };
        let mut search = RouteSearch::new(fighter, limits);
        for _ in 0..3 {
            let (distance, count) = (to_length(POINT_BLANK + rng.i64(0..=90) * FINE), rng.usize(1..=12));
            let starters: Vec<_> = fighter.moves().filter(|_| rng.bool()).collect();
            let mut expected = Vec::new();
            for start in starters.iter().filter_map(|&first| Route::start_at(first, distance, meter).ok()) {
                enumerate(start.countered(limits.counter), limits, &mut expected);
            }
            expected.sort_by(|a, b| b.cmp(a));
            expected.truncate(count);
            let found: Vec<_> = search.best(starters, distance, count).iter().map(|route| route.damage()).collect();
            assert_eq!(found, expected, "{limits:?} from {distance}");
        }
    }
}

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
