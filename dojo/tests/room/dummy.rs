//! Each way for the dummy to behave.

use egui::Key;
use framedata::RouteLimits;
use framedata::play::Event;
use framedata::query::PunishSearch;

use crate::visit::Visit;

fn against(dummy: &str) -> Visit {
    let mut visit = Visit::new().close();
    visit.choose("Dummy", dummy);
    visit
}

#[test]
fn it_stands_or_crouches() {
    assert_eq!(["Stands", "Crouches"].map(|dummy| against(dummy).player(1).is_crouching()), [false, true]);
}

#[test]
fn it_guards_high_and_low_but_the_player_must_choose() {
    let mut visit = against("Guards");
    for name in ["crouch_light", "crouch_medium", "Hammer"] {
        visit = visit.close();
        visit.click(name);
        visit.wait(60);
    }
    assert_eq!(visit.contacts(0), ["crouch_light is blocked", "crouch_medium is blocked", "hammer is blocked"]);

    visit = visit.close();
    visit.click("P2 moves");
    visit.wait(1);
    visit.click("crouch_medium");
    visit.hold(&[Key::A], 20);
    assert_eq!(visit.contacts(1), ["crouch_medium hits"]);
}

#[test]
fn it_guards_after_the_first_hit_until_it_is_left_alone() {
    let mut visit = against("Guards after the first hit");
    visit.tap(Key::F);
    visit.wait(21);
    visit.tap(Key::H);
    visit.wait(100);
    visit = visit.close();
    visit.play_the_link();
    assert_eq!(
        visit.contacts(0),
        ["stand_light hits", "stand_heavy is blocked", "stand_light hits", "stand_medium hits"]
    );
}

#[test]
fn it_mashes_its_fastest_move() {
    let mut visit = against("Mashes its fastest move");
    visit.wait(35);
    let jab = Event::Started { side: 1, id: visit.fighter(1).named("stand_light").id() };
    let starts: Vec<_> = visit.events().into_iter().filter(|it| matches!(it, Event::Started { .. })).collect();
    assert_eq!(starts, [jab; 2]);
}

#[test]
fn the_player_heals_while_it_mashes() {
    let mut visit = against("Mashes its fastest move");
    visit.wait(20);
    assert!(visit.player(0).damage_taken() > 0);
    visit.wait(100);
    assert_eq!(visit.player(0).damage_taken(), 0);
}

#[test]
fn it_mashes_out_of_a_gap_and_the_advantage_is_still_measured() {
    let mut visit = against("Guards, then mashes");
    visit.wait(30);
    visit.tap(Key::G);
    visit.wait(32);
    assert!(visit.says("P1 -1") && visit.says("stand_light, frame"));
}

#[test]
fn it_punishes_with_the_best_route_and_only_what_is_unsafe() {
    let mut visit = against("Punishes what it can");
    visit.click("stand_light");
    visit.wait(60);
    assert!(visit.player(1).is_free() && visit.contacts(1).is_empty());

    visit = visit.close();
    let (ash, cinder) = (visit.fighter(0), visit.fighter(1));
    let best = PunishSearch::new(cinder, RouteLimits::default()).best(ash.named("special2"), cinder.moves()).unwrap();
    let expected = (best.moves().count(), best.damage());
    assert!(expected.0 > 1);

    visit.click("Updraft");
    visit.hold(&[Key::A], 100);
    while !visit.player(1).is_free() || !visit.player(0).is_free() {
        visit.wait(5);
    }
    assert_eq!((visit.player(0).combo_moves(), visit.player(0).combo_damage()), expected);
}

#[test]
fn it_punishes_a_whiff_in_its_reach() {
    let mut visit = Visit::new();
    visit.choose("Dummy", "Punishes what it can");
    visit.hold(&[Key::D], 20);
    visit.click("throw");
    visit.wait(40);
    assert!(visit.contacts(0).is_empty() && visit.player(0).damage_taken() > 0);
}

/// `shove` leaves them 130 apart, for 20 frames. `jab` reaches 100, and `smash` 110.
fn after_a_blocked_shove(dummy: &str) -> Vec<String> {
    let mut visit = Visit::of(&format!(
        "rules! {{ Yard {{
            hurt_half: 30, push_width: 30, stage: 900, levels: [mid], clips: [c], slots {{}}
            defaults {{ light {{ clip: c, level: mid, active: 2, blockstun: 12, on_block: -2, on_hit: 0, damage: 10 }} }}
         }} }}
         fighter! {{
            KITE for Yard {{
                body {{ walk: 4 }}
                move shove {{ class: light, startup: 5, on_block: -20, block_pushback: 70, hitbox: {{ x: 0, y: 0, w: 60, h: 9 }} }}
            }}
            CROW for Yard {{
                move jab {{ class: light, startup: 4, hitbox: {{ x: 0, y: 0, w: 70, h: 9 }} }}
                {dummy}
            }}
         }}"
    ))
    .close();
    visit.choose("Dummy", "Punishes what it can");
    visit.click("shove");
    visit.wait(70);
    assert_eq!(visit.contacts(0), ["shove is blocked"]);
    visit.contacts(1)
}

#[test]
fn it_walks_or_dashes_first_if_nothing_else_punishes() {
    assert_eq!(after_a_blocked_shove(""), [""; 0]);
    assert_eq!(after_a_blocked_shove("body { walk: 4 }"), ["jab hits"]);
    assert_eq!(after_a_blocked_shove("move dash { class: utility, clip: c, duration: 12, advance: 50 }"), ["jab hits"]);
}

#[test]
fn it_walks_first_if_that_deals_more() {
    let moves = "move poke { class: light, startup: 6, damage: 20, hitbox: { x: 0, y: 0, w: 120, h: 9 } }
                 move smash { class: light, startup: 9, damage: 90, hitbox: { x: 0, y: 0, w: 80, h: 9 } }";
    assert_eq!(after_a_blocked_shove(moves), ["poke hits"]);
    assert_eq!(after_a_blocked_shove(&format!("body {{ walk: 4 }} {moves}")), ["smash hits"]);
}
