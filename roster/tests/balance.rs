//! What the cast's designers rely on, across matchups.

use framedata::{Emberline, EmberlineSlot, Move};
use roster::{ASH, BELL, CINDER, ROSTER, SABLE, WICK};

const SAFE_THROUGH_PUSHBACK: [Move<Emberline>; 6] = [
    ASH.named("special1"),
    BELL.named("special1"),
    CINDER.named("special1"),
    SABLE.named("special1"),
    WICK.named("special2"),
    WICK.named("quick_lantern"),
];

#[test]
fn some_specials_are_safe_only_through_their_pushback() {
    for special in SAFE_THROUGH_PUSHBACK {
        let free_frames = -special.on_block().unwrap();
        for defender in ROSTER {
            let fast_enough = defender.openers().any(|reply| reply.startup() <= free_frames);
            assert!(fast_enough, "{} is safe from {} on frames alone", special.name(), defender.name());
            assert!(!defender.can_punish(special), "{} punishes {}", defender.name(), special.name());
        }
    }
}

#[test]
fn everyone_punishes_every_sweep_and_super() {
    for attacker in ROSTER {
        for blocked in [EmberlineSlot::CrouchHeavy, EmberlineSlot::Super].map(|slot| attacker.slot(slot)) {
            for defender in ROSTER {
                assert!(defender.can_punish(blocked), "{} against {blocked:?}", defender.name());
            }
        }
    }
}

#[test]
fn a_full_meter_buys_each_fighters_best_combo() {
    for fighter in ROSTER {
        let best = fighter.combos().max_by_key(|combo| combo.damage()).unwrap();
        assert_eq!(best.key(), "cash_out", "{}", fighter.name());
    }
}

#[test]
fn the_echo_differs_only_where_she_says_so() {
    assert_eq!(CINDER.named("stand_light").total(), ASH.named("stand_light").total());
    assert!(CINDER.named("stand_light").reach() < ASH.named("stand_light").reach());
    assert!(CINDER.named("special1").startup() < ASH.named("special1").startup());
    assert!(CINDER.get("hammer").is_none());
}
