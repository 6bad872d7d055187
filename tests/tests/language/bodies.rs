//! Bodies: how they merge, and whose counts in a check or a query.

use framedata::query::MeatyError;
use framedata::{Length, Route, RouteError, RouteLimits, RouteSearch, Situation, fighter, rules};
use roster::{ASH, BELL, CINDER};

rules! {
    Ring {
        hurt_half: 20, push_width: 20, levels: [mid], clips: [swing],
        body { height: 100, crouch_height: 50, health: 500, walk: 3, jump { startup: 4, frames: 40, height: 90, distance: 80 } }
        slots {
            jab {
                class: light, clip: swing, level: mid, startup: 3, active: 1, blockstun: 9, on_block: -5, on_hit: 5, damage: 1,
                hitbox: { x: 0, y: 60, w: 50, h: 10 },
            }
        }
        require { point_blank: true }
    }
}

fighter! {
    PLAIN for Ring { jab {} }
    WIDE for Ring { jab {} body { hurt_half: 45, push_width: 40, health: none, jump { height: 70 } } }
    WIDER for Ring { like: WIDE, body { push_width: 50, height: 55, jump: none } }
    RESET for Ring { like: WIDE, body: none }
}

rules! {
    Fencing { hurt_half: 1, push_width: 1, levels: [mid], clips: [lean], slots { body { class: utility, clip: lean } } }
}
fighter! { FENCER for Fencing { body { duration: 9 } } }

const fn units(count: i32) -> Length {
    Length::from_units(count)
}

#[test]
fn a_body_is_merged_by_key_over_the_rules_and_a_parents() {
    let (wide, wider) = (WIDE.body(), WIDER.body());
    assert_eq!((wide.hurt_half, wide.height, wide.health, wide.walk), (units(45), Some(units(100)), None, units(3)));
    assert_eq!(wide.jump.map(|jump| (jump.frames, jump.height)), Some((40, units(70))));
    assert_eq!((wider.hurt_half, wider.push_width, wider.health, wider.jump), (units(45), units(50), None, None));
    assert_eq!([PLAIN.body(), RESET.body(), WIDER.rules_body()], [PLAIN.rules_body(); 3]);
}

#[test]
fn rules_keep_a_slot_named_body() {
    assert_eq!((FENCER.slot(FencingSlot::Body).total(), FENCER.body().height), (9, None));
}

#[test]
fn point_blank_is_both_push_widths_and_range_is_the_defenders() {
    assert_eq!([PLAIN, WIDE].map(|it| it.point_blank()), [40, 60].map(units));
    assert_eq!(WIDE.body().point_blank(WIDER.body()), units(90));
    let jab = PLAIN.named("jab");
    assert_eq!([jab.max_range(), jab.against(WIDE.body().standing()).max_range()], [70, 95].map(units));
    assert!(!jab.against(PLAIN.body().crouching()).connects());
}

#[test]
fn a_punish_minds_both_bodies() {
    const { assert!(PLAIN.can_punish(WIDE.named("jab")) && WIDE.can_punish(WIDE.named("jab"))) };
    assert!(!PLAIN.can_punish(WIDER.named("jab")), "the jab passes over its head");
    assert_eq!(WIDER.safety_of(PLAIN.named("jab")), None, "so it is not even blocked");
}

#[test]
fn another_fighters_move_is_never_taken_for_ones_own() {
    // Even an echo's, which has the same id, key and frames.
    for other in [BELL, CINDER] {
        let (medium, ours, theirs) = (ASH.named("stand_medium"), ASH.named("super"), other.named("super"));
        assert!(medium.can_cancel_into(ours) && !medium.can_cancel_into(theirs));
        assert_eq!(Route::start(medium).unwrap().then(theirs).unwrap_err(), RouteError::OtherFighter);
        assert!(medium.gap(theirs).is_none() && !ASH.named("stand_light").links(other.named("stand_light")));
        assert_eq!(ASH.named("crouch_heavy").meaty_setups(theirs).err(), Some(MeatyError::OtherFighter));
        let mut search = RouteSearch::new(ASH, Situation::DEFAULT, RouteLimits::default());
        assert!(search.best([theirs], 1).is_empty());
    }
}
