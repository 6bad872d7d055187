//! Searches that have no answer say why.

use framedata::squad::Position::{TopLeft, TopRight};
use framedata::squad::{Search, squad, unit};

unit! {
    // Each buffs the other's attack only by arriving no later, and the two cannot arrive together.
    LEFT { stationary: 0, attacks: [{ delay: 1, hits: [2] }], buffs { crit { delay: 0 } slow { delay: 50 } } }
    RIGHT { stationary: 0, attacks: [{ delay: 1, hits: [0] }], buffs { guard { delay: 0 } } }
}

squad! {
    PAIR { swipes: [{ unit: RIGHT, position: top_left }, { unit: LEFT, position: top_right }] }
}

fn refusal(search: Search) -> String {
    PAIR.optimize_with(&search).unwrap_err().to_string()
}

#[test]
fn a_demand_can_cost_sparks() {
    let best = |buff| PAIR.optimize_with(&Search::new().demand(buff)).unwrap()[0].sparked_hits();
    assert_eq!([best("crit"), best("guard")], [12, 0]);
}

#[test]
fn the_demand_that_fails_is_named() {
    assert_eq!(refusal(Search::new().demand("crit").demand("slow")), "no placement lets `slow` reach every attack");
    assert_eq!(
        refusal(Search::new().demand("crit").demand("guard")),
        "no placement lets `crit` and `guard` together reach every attack"
    );
    assert_eq!(refusal(Search::new().demand("crit").pin_order(0, 0)), "no placement lets `crit` reach every attack");
    assert_eq!(
        refusal(Search::new().demand("haste")),
        "no member gives `haste`: the squad has `guard`, `crit`, `slow`"
    );
}

#[test]
fn pins_that_cannot_hold_are_refused() {
    let refusals = [
        Search::new().pin_position(2, TopLeft),
        Search::new().pin_order(0, 10),
        Search::new().pin_position(0, TopLeft).pin_position(1, TopLeft),
        Search::new().pin_order(0, 1).pin_order(1, 1),
        Search::new().pin_position(0, TopLeft).pin_position(0, TopRight),
    ];
    let expected = [
        "a pin names the 3rd swipe, but the squad has only 2",
        "a pin names the 11th swipe, but the squad has only 2",
        "two members are pinned to `top_left`",
        "two members are pinned to swipe 2nd",
        "the 1st member is pinned to two different places",
    ];
    assert_eq!(refusals.map(refusal), expected);
}

#[test]
fn a_repeated_pin_or_demand_changes_nothing() {
    let add = |search: Search| search.pin_position(0, TopRight).pin_order(0, 1).demand("crit");
    let once = PAIR.optimize_with(&add(Search::new())).unwrap();
    assert_eq!(once.len(), 5);
    assert_eq!(PAIR.optimize_with(&add(add(Search::new()))), Ok(once));
}

#[test]
fn no_results_can_be_asked_for() {
    assert_eq!(PAIR.optimize_with(&Search::new().results(0)), Ok(vec![]));
}
