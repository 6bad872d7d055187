//! A match that goes on with edited fighters.

use framedata::fighter;
use framedata::play::{Activity, Input, Match};

use crate::play::dojo::{Dojo, units};

fighter! {
    BEFORE for Dojo {
        jab {}
        move kick { class: light, startup: 9 }
        move shot { class: light, projectile: { speed: 1, life: 99 } }
    }
    AFTER for Dojo { like: BEFORE, body { health: 5 }, move kick: none, move shot { damage: 77, projectile: { speed: 9, life: 99 } } }
}

#[test]
fn a_move_is_found_again_by_its_key_and_a_player_whose_move_is_gone_is_set_free() {
    let (old, new) = ([BEFORE; 2], [AFTER; 2]);
    let mut game = Match::new(old, units(200));
    for _ in 0..4 {
        game.step(old, ["shot", "kick"].map(|key| Input::press(BEFORE.named(key).id())));
    }
    game.carry_over(old, new);
    assert_ne!(AFTER.named("shot").id(), BEFORE.named("shot").id());
    assert_eq!(
        (game.player(0).current(), game.player(1).activity()),
        (Some((AFTER.named("shot").id(), 4)), Activity::Idle)
    );
    for _ in 0..20 {
        game.step(new, [Input::NONE; 2]);
    }
    assert_eq!((game.player(1).damage_taken(), game.player(1).is_knocked_out()), (77, true));
}
