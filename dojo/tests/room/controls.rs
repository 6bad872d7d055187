//! The clock, stepping, resets, picks and demonstrations.

use egui::Key;
use framedata::{Length, RouteLimits, RouteSearch};

use crate::visit::{EMBERLINE, Visit, read};

#[test]
fn it_plays_sixty_steps_a_second_on_any_display_and_fifteen_in_slow_motion() {
    for hertz in [20, 60, 144] {
        let mut visit = Visit::on_a_display(&read(format!("{EMBERLINE}/ash.rs")), hertz as f32);
        let steps_in_a_second = |visit: &mut Visit| {
            let before = visit.steps();
            visit.wait(hertz);
            visit.steps() - before
        };
        assert_eq!(steps_in_a_second(&mut visit), 60, "{hertz}");
        visit.tap(Key::C);
        assert_eq!(steps_in_a_second(&mut visit), 15, "{hertz}");
        visit.click("Pause");
        assert_eq!(steps_in_a_second(&mut visit), 0, "{hertz}");
    }
}

#[test]
fn it_steps_back_and_forward_over_the_same_frames() {
    let mut visit = Visit::new().close();
    visit.hold(&[Key::H], 1);
    let played: Vec<_> = (0..15).map(|_| (visit.wait(1), visit.game()).1).collect();
    visit.keys(&[Key::Space], true);
    visit.wait(5);
    for game in played.iter().rev() {
        visit.tap(Key::Z);
        assert_eq!(visit.game(), *game);
    }
    assert!(visit.says("Paused") && !visit.says("90 damage"));
    for game in &played[1..] {
        visit.click("Step");
        assert_eq!(visit.game(), *game);
    }
}

#[test]
fn a_step_takes_what_is_held() {
    let mut visit = Visit::new();
    visit.wait(5);
    visit.tap(Key::Z);
    visit.keys(&[Key::S, Key::G], true);
    visit.wait(3);
    visit.tap(Key::X);
    assert!(visit.says("crouch_medium, frame 1"));
}

#[test]
fn it_resets_to_mid_stage_and_to_each_corner() {
    let mut visit = Visit::new();
    let start = visit.game();
    let mut places = |button| {
        visit.click(button);
        [0, 1].map(|side| visit.player(side).position().x)
    };
    let [wall, beside]: [Length; 2] = ["7.38", "6.14"].map(|it| it.parse().unwrap());
    assert_eq!(places("Corner"), [beside, wall]);
    assert_eq!(places("Own corner"), [-wall, -beside]);
    places("Mid-stage");
    assert_eq!(visit.game(), start);
}

#[test]
fn a_fighter_is_never_paired_with_one_of_another_game() {
    let other_game = "rules! { Duel { hurt_half: 24, push_width: 18, levels: [a], clips: [a], slots {} } }
                      fighter! { KITE for Duel {} }";
    let mut visit = Visit::of(&(read(format!("{EMBERLINE}/ash.rs")) + other_game));
    let mut names_after = |list, option| {
        visit.choose(list, option);
        [0, 1].map(|side| visit.fighter(side).name().to_owned())
    };
    assert_eq!(names_after("P2", "Kite"), ["Kite", "Kite"]);
    assert_eq!(names_after("P1", "Cinder"), ["Cinder", "Cinder"]);
    assert_eq!(names_after("P2", "Ash"), ["Cinder", "Ash"]);
}

#[test]
fn it_shows_each_listed_combo_whatever_the_dummy_does() {
    let mut visit = Visit::new();
    visit.choose("Dummy", "Guards");
    visit.open_show_me();
    for (name, moves, damage) in [("poke", 2, 110), ("carry", 3, 170), ("cash_out", 4, 362)] {
        assert_eq!(visit.fighter(0).combos().find(|it| it.key() == name).unwrap().damage(), damage);
        let defender = visit.watch(name);
        assert_eq!((defender.combo_moves(), defender.combo_damage()), (moves, damage));
    }
}

#[test]
fn it_shows_each_best_route_after_a_jump_if_it_needs_one() {
    let mut visit = Visit::new();
    visit.open_show_me();
    let (ash, cinder) = (visit.fighter(0), visit.fighter(1));
    let mut search = RouteSearch::new(ash, cinder.body().standing(), RouteLimits::default());
    let best = search.best(ash.moves(), 4);
    assert!(best.iter().any(|route| route.moves().next() == Some(ash.named("jump_attack"))));

    for damage in best.iter().map(|route| route.damage()).collect::<Vec<_>>() {
        assert_eq!(visit.watch(&format!("\n{damage} ")).combo_damage(), damage);
    }
}

#[test]
fn a_key_takes_over_from_what_is_shown() {
    let mut visit = Visit::new();
    visit.open_show_me();
    visit.click("carry");
    visit.wait(5);
    assert!(visit.says("Showing carry"));
    visit.tap(Key::A);
    visit.wait(60);
    assert_eq!(visit.contacts(0), [""; 0]);
}
