//! Each way for the dummy to behave.

use egui::Key;
use framedata::play::Event;
use framedata::{RouteLimits, RouteSearch};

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
    let mut visit = against("Punishes with its best route");
    visit.click("stand_light");
    visit.wait(60);
    assert!(visit.player(1).is_free() && visit.contacts(1).is_empty());

    visit = visit.close();
    let (ash, cinder) = (visit.fighter(0), visit.fighter(1));
    let exposure = ash.named("special2").against(cinder.body().standing()).exposure().unwrap();
    let mut search = RouteSearch::like(&exposure.aim(cinder.named("stand_light")), RouteLimits::default());
    let best = search.best(exposure.punishes(cinder).map(|it| it.with), 1).remove(0);
    let expected = (best.moves().len(), best.damage());
    assert!(expected.0 > 1);

    visit.click("Updraft");
    visit.hold(&[Key::A], 260);
    assert_eq!((visit.player(0).combo_moves(), visit.player(0).combo_damage()), expected);
}

#[test]
fn it_punishes_a_whiff_in_its_reach() {
    let mut visit = Visit::new();
    visit.choose("Dummy", "Punishes with its best route");
    visit.hold(&[Key::D], 20);
    visit.click("throw");
    visit.wait(40);
    assert!(visit.contacts(0).is_empty() && visit.player(0).damage_taken() > 0);
}
