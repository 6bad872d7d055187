//! Commands under states, cancel windows, armour, and projectiles that freeze only the defender.

use framedata::play::Input;
use framedata::{fighter, rules};

use crate::pad::hands::Session;

rules! {
    Stances {
        hurt_half: 0.4, push_width: 0.5, levels: [mid], clips: [swing], states: [rage, crane], projectile_hitstop: defender,
        defaults {
            special {
                clip: swing, level: mid, startup: 5, active: 2, blockstun: 20, on_block: -4, on_hit: 0, damage: 10,
                hitstop: 8, hitbox: { x: 0, y: 0, w: 1.5, h: 1 },
            }
            utility { clip: swing, duration: 20 }
        }
        slots {}
        require { inputs: true }
    }
}

fighter! {
    MONK for Stances {
        move palm { class: special, input: "5P" }
        move crane_palm { class: special, input: "5P", requires: [crane] }
        move final_palm { class: special, input: "5P", requires: [crane], spends: [rage] }
        move stance { class: utility, input: "22", grants { crane: 60 } }

        move kick {
            class: special, input: "5K",
            cancels: [
                { into: [early], on: [hit], frames: 6..=9 },
                { into: [late], on: [hit], frames: 16..=20 },
                { into: [feint], on: [whiff], frames: 6..=20 },
            ],
        }
        move early { class: special, input: "K~K", follow_up: true }
        move late { like: early, input: "K~K" }
        move feint { class: utility, input: "K~K", follow_up: true }

        move shot { class: special, input: "5M", hitstop: 15, projectile: { speed: 1, life: 9 } }
        move brace { class: special, input: "5H", duration: 30, armor { frames: 1..=20 }, cancels: [palm] }
    }
}

#[test]
fn of_moves_with_one_input_the_one_that_requires_most_states_wins() {
    let with = |states: &[StancesState], script| {
        let mut session = Session::new(MONK, 0, 9);
        states.iter().for_each(|&state| session.game.player_mut(0).set_states(state, None));
        session.play(script).keys()
    };
    assert_eq!(with(&[], "2 5 2 5*25 5P 5*40 5P"), "stance crane_palm palm");
    assert_eq!(with(&[StancesState::Rage], "5P"), "palm");
    assert_eq!(with(&[StancesState::Rage, StancesState::Crane], "5P 5*40 5P"), "final_palm crane_palm");
}

#[test]
fn one_input_follows_whichever_cancel_is_open() {
    let after = |distance, wait| Session::new(MONK, 0, distance).play(&format!("5K 5*{wait} 5K 5*12")).started;
    assert_eq!(after(1, 6), [(1, "kick"), (14, "early")]);
    assert_eq!(after(1, 17), [(1, "kick")]);
    assert_eq!(after(1, 19), [(1, "kick"), (24, "late")]);
    assert_eq!(after(9, 6), [(1, "kick"), (8, "feint")]);
}

#[test]
fn a_press_waits_out_a_freeze_of_the_player_alone() {
    let mut session = Session::new(MONK, 0, 1);
    session.other = Input::press(MONK.named("shot").id());
    let session = session.play("5H 5*4");
    assert!(session.game.player(0).is_frozen() && session.game.hitstop() == 0);
    assert_eq!(session.play("5P 5*16").started, [(1, "brace"), (21, "palm")]);
}
