//! The sample games can be played with a stick and buttons.

use framedata::spec::Requirements;
use framedata::{Emberline, Fighter, LiveRoster, RuleSet, Rules, Stance};
use roster::{ROSTER, neon};

use crate::pad::hands::Session;

/// The frames of the last part of an input, made exactly.
pub fn script(input: &str) -> String {
    let part = input.rsplit('~').next().unwrap().trim_start_matches("j.");
    let (motion, buttons) = part.split_at(part.find(char::is_alphabetic).unwrap_or(part.len()));
    let (mut script, mut last) = (String::from("5"), '5');
    for sign in motion.chars().filter(|&sign| sign != '[') {
        match sign {
            ']' => script += "*40",
            _ => script += &format!("{} {sign}", if std::mem::replace(&mut last, sign) == sign { " 5" } else { "" }),
        }
    }
    script + buttons
}

/// Plays the moves that lead to `key`, and then its own input.
fn play_up_to<'a, R>(fighter: Fighter<'a, R>, key: &str) -> Session<'a> {
    let it = fighter.named(key);
    let session = match fighter.moves().find(|before| it.follow_up() && before.can_cancel_into(it)) {
        Some(before) => play_up_to(fighter, before.key()).play(&format!("5*{}", (before.startup() - 3).max(3))),
        None => {
            let mut session = Session::new(fighter, 0, 0);
            session.game.player_mut(0).set_states(it.needs(), None);
            session.game.player_mut(0).set_meter(it.meter_cost());
            session.play(if it.stance() == Stance::Airborne { "8 5*10" } else { "" })
        }
    };
    let mut session = session.play(&script(it.input().unwrap_or_else(|| panic!("`{key}` has no input"))));
    let before = session.steps;
    while session.started.last().is_none_or(|&(_, last)| last != key) && session.steps < before + 30 {
        session = session.play("5");
    }
    session.play("5*2")
}

#[test]
fn every_move_that_armour_does_not_start_comes_out_of_its_input() {
    for fighter in ROSTER.iter().map(|it| it.untyped()).chain(neon::ROSTER.iter().map(|it| it.untyped())) {
        let ripostes: Vec<_> = fighter.moves().filter_map(|it| it.armor()?.then).collect();
        for it in fighter.moves().filter(|it| !ripostes.contains(&it.id())) {
            let keys = play_up_to(fighter, it.key()).keys();
            assert_eq!(keys.rsplit(' ').next(), Some(it.key()), "{}", fighter.name());
            assert!(it.follow_up() || keys == it.key(), "{keys}");
        }
    }
}

#[test]
fn emberline_leaves_inputs_free_but_its_cast_would_pass_the_check() {
    let mut spec = Emberline::rules().spec().clone();
    assert!(!spec.require.inputs);
    spec.require = Requirements { inputs: true, ..spec.require };
    let roster = LiveRoster::open(["../roster/src"], &RuleSet::new(spec).unwrap()).unwrap();
    assert_eq!(roster.fighters().len(), ROSTER.len());
}

#[test]
fn a_charge_is_held_through_a_normal_and_let_go_in_its_hitstop() {
    let session = Session::new(neon::GORO, 0, 0).play("2 5 2H 1*40 4M 4*12 6H 5*40");
    assert_eq!((session.keys().as_str(), session.game.player(1).combo_moves()), ("brace strong ram", 2));
}
