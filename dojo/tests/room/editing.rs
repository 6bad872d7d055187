//! Saving a file while the room plays.

use std::fs;

use egui::Key;

use crate::visit::{Visit, read};

#[test]
fn the_next_press_uses_the_new_move() {
    let mut visit = Visit::new().close();
    visit.edit("on_hit: 7, damage: 30,", "on_hit: 7, damage: 31, input: \"5K\",");
    assert!(visit.says("Reloaded"));
    visit.tap(Key::F);
    visit.tap(Key::T);
    visit.wait(5);
    assert!(visit.says("31 damage"));
}

#[test]
fn a_combo_that_drops_is_an_error_and_then_a_drop() {
    let link = |visit: &mut Visit| {
        visit.tap(Key::Num2);
        visit.play_the_link();
        visit.contacts(0).pop().unwrap()
    };
    let mut visit = Visit::new();
    visit.choose("Dummy", "Guards after the first hit");
    assert_eq!(link(&mut visit), "stand_medium hits");

    visit.edit("on_hit: 7,", "on_hit: 6,");
    assert!(visit.says("[combo]") && visit.says("cast.rs:") && visit.says("The last good roster plays on"));
    assert_eq!(link(&mut visit), "stand_medium hits");

    // Emberline wants some light to link into some medium.
    visit.edit("move dash {", "move quick { like: stand_medium, startup: 6 } move dash {");
    visit.edit("carry: [stand_light, stand_medium, wheel_kick],", "");
    assert!(visit.says("[combo]"));
    visit.edit("cash_out: [stand_light, stand_medium, special1, super],", "");
    assert!(!visit.says("error"));
    assert_eq!(link(&mut visit), "stand_medium is blocked");
}

#[test]
fn a_file_that_is_gone_is_an_error_until_it_is_back() {
    let mut visit = Visit::new();
    let text = read(visit.file());
    fs::remove_file(visit.file()).unwrap();
    visit.wait(1);
    assert!(visit.says("no `fighter!` block"));
    fs::write(visit.file(), text).unwrap();
    visit.wait(1);
    assert!(!visit.says("error"));
}

#[test]
fn picks_and_the_past_outlast_a_reload_that_shifts_fighters_and_moves() {
    let mut visit = Visit::new();
    visit.click("Hammer");
    visit.wait(10);
    visit.tap(Key::Space);
    visit.edit("move wheel_kick {", "move first { like: stand_light } move wheel_kick {");
    visit.edit("    pub CINDER {", "pub EXTRA { like: ASH } pub CINDER {");
    visit.tap(Key::Z);
    assert_eq!(visit.fighter(1).name(), "Cinder");
    assert!(visit.says("Hammer, frame 10"));
}

#[test]
fn a_move_may_vanish_while_it_is_shown_or_asked_for() {
    let mut visit = Visit::new();
    visit.click("Wildfire");
    visit.wait(2);
    visit.click("Dash");
    visit.edit("move dash { duration: 16 }", "");
    visit.click("Dash");
    visit.edit(
        "move dash { name: \"Dash\", input: \"66\", class: utility, clip: rush, duration: 18, advance: 1.10 }",
        "",
    );
    visit.wait(90);
    assert!(visit.player(0).is_free() && !visit.says("Dash"));

    visit.open_show_me();
    visit.click("carry");
    visit.wait(40);
    visit.edit("damage: 30,", "damage: 33,");
    visit.wait(100);
    assert_eq!(visit.contacts(0), ["stand_light hits"]);
}
