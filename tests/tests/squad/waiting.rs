//! `wait`: the frames that the player holds back before a swipe.

use framedata::squad::{Search, Squad, squad, unit};

unit! {
    SLOW { stationary: 0, attacks: [{ delay: 0, hits: [10] }] }
    QUICK { stationary: 0, attacks: [{ delay: 0, hits: [1] }] }
}

squad! {
    PROMPT { enemies: 1, swipes: [{ unit: SLOW, position: top_left }, { unit: QUICK, position: top_right }] }
    /// Swipes are 2 frames apart, so both hit on frame 10.
    pub PATIENT { enemies: 1, swipes: [{ unit: SLOW, position: top_left }, { unit: QUICK, position: top_right, wait: 7 }] }
    BACKWARDS { enemies: 1, swipes: [{ unit: QUICK, position: top_left }, { unit: SLOW, position: top_right, wait: 7 }] }
    LONG {
        swipes: [
            { unit: QUICK, position: top_left, wait: 3 },
            { position: top_right, wait: 20 },
            { unit: QUICK, position: middle_left },
            { unit: QUICK, position: middle_right, wait: 9_999 },
        ],
    }
}

fn hits(squad: Squad) -> Vec<i32> {
    (0..squad.swipes().len()).flat_map(|member| squad.hit_frames(member)).collect()
}

#[test]
fn a_wait_delays_its_swipe_and_every_later_one() {
    assert_eq!((hits(PROMPT), PROMPT.sparked_hits()), (vec![10, 3], 0));
    assert_eq!((hits(PATIENT), PATIENT.sparked_hits()), (vec![10, 10], 2));
    assert_eq!(hits(LONG), [3 + 1, 23 + 4 + 1, 10_022 + 6 + 1]);
}

#[test]
fn the_optimiser_leaves_a_wait_at_its_place_in_the_order() {
    let best = BACKWARDS.optimize_with(&Search::new()).unwrap()[0];
    let order = Vec::from_iter(best.swipes().iter().map(|swipe| (swipe.unit.unwrap().name(), swipe.wait)));
    assert_eq!((order, best.sparked_hits()), (vec![("Slow", 0), ("Quick", 7)], 2));
}
