//! "Show me" plays what it claims: with walks and jumps, in the corner, and round a loop.

use framedata::play::Event;
use framedata::{Length, RouteLimits, RouteSearch};

use crate::visit::Visit;

/// One fighter with `strong`, and `more`.
fn fighter(stage: i32, more: &str) -> Visit {
    let mut visit = Visit::of(&format!(
        "rules! {{ G {{
            hurt_half: 40, push_width: 35, stage: {stage}, levels: [mid], clips: [c], body {{ walk: 3 }}
            defaults {{ special {{ clip: c, level: mid, blockstun: 24 }} }}
            slots {{ strong {{
                class: medium, clip: c, level: mid, startup: 6, active: 3, blockstun: 16, on_block: -1, on_hit: 3, damage: 60,
                block_pushback: 22, hit_pushback: 18, hitbox: {{ x: 20, y: 85, w: 90, h: 40 }},
            }} }}
         }} }}
         fighter! {{ KITE for G {{ {more} }} }}"
    ));
    visit.open_show_me();
    visit
}

/// A wall stops its pushback, and so lets `strong > shot` go on for ever.
const SHOT: &str = "strong { advance: 20, cancels: [shot] }
    move shot {
        class: special, startup: 12, active: 1, on_block: 1, on_hit: 6, damage: 60, block_pushback: 50, hit_pushback: 90,
        hitbox: { x: 40, y: 80, w: 45, h: 40 }, projectile: { speed: 6, life: 100 },
    }";

fn is_at_the_wall(visit: &Visit) -> bool {
    visit.player(1).position().x + visit.fighter(1).push_width() == visit.fighter(0).stage().unwrap()
}

#[test]
fn a_loop_that_walks_goes_round_in_one_combo() {
    assert!(fighter(700, "strong { on_hit: 11 }").says("It has no infinite."));
    let mut visit = fighter(700, "strong { on_hit: 12 }");
    assert!(visit.says("Infinites") && visit.says("again: walk 6, strong"));
    assert!(visit.watch("again and again").combo_moves() >= 6);
}

#[test]
fn a_loop_that_needs_the_corner_is_shown_there() {
    let mut visit = fighter(700, SHOT);
    assert!(visit.watch("on hit in the corner").combo_moves() >= 11 && is_at_the_wall(&visit));
}

#[test]
fn a_loop_on_block_is_blocked() {
    let mut visit = fighter(700, "strong { on_block: 12, blockstun: 24, block_pushback: 15 }");
    visit.watch("\non block");
    assert!(visit.contacts(0).len() >= 6 && visit.contacts(0).iter().all(|it| it == "strong is blocked"));
}

#[test]
fn routes_are_for_the_corner_while_the_dummy_is_put_there() {
    let mut visit = fighter(700, SHOT);
    let most = |visit: &Visit, is_cornered: bool| {
        let (kite, standing) = (visit.fighter(0), visit.fighter(1).body().standing());
        let situation = if is_cornered { standing.cornered() } else { standing };
        RouteSearch::new(kite, situation, RouteLimits::default()).best(kite.moves(), 1)[0].damage()
    };
    let [mid_stage, corner] = [false, true].map(|is_cornered| most(&visit, is_cornered));
    assert!(mid_stage < corner && !visit.says(&format!("\n{corner} ")));

    visit.choose("Place", "P2 in the corner");
    visit.open_show_me();
    assert!(is_at_the_wall(&visit) && visit.says("The best routes in the corner"));
    assert_eq!(visit.watch(&format!("\n{corner} ")).combo_damage(), corner);
}

#[test]
fn a_route_is_shown_on_a_stage_that_is_short_for_it_and_the_walls_hold_afterwards() {
    for stage in [700, 150, 90] {
        let mut visit = fighter(stage, "strong { on_hit: 12 }");
        assert_eq!(visit.watch("\n480 ").combo_damage(), 480, "{stage}");
        visit.wait(2);
        assert!(visit.player(1).position().x <= Length::from_units(stage - 35), "{stage}");
    }
}

#[test]
fn a_route_that_opens_in_the_air_has_its_jump() {
    let mut visit = Visit::neon();
    visit.open_show_me();
    visit.watch("jump_in\n");
    assert!(visit.events().iter().any(|it| matches!(it, Event::Landed { side: 0 })));
    assert_eq!(visit.contacts(0)[..2], ["jump_in hits", "strong hits"]);
}
