include!("../game.rs");

// Without its `for`: one error, and none where the fighter is used.
framedata::fighter! { FORGETFUL { jab { damage: 20 } } }
pub const ROSTER: &[framedata::Fighter<Game>] = &[FORGETFUL];
const _: () = assert!(FORGETFUL.named("jab").is_attack());

framedata::fighter! {
    PARENT for Game { jab {} }
    ECHO { like: PARENT }
}

framedata::fighter! {
    NOTATION for Game {
        jab {}
        move 236P { class: light }
        move j.A { class: light }
        5A { damage: 10 }
    }
}

framedata::fighter! {
    GUESSES for Game {
        jab { cancels: [heavy] }
        move own_data { class: light, juggle: 4 }
        move flag { class: light, knockdown: true }
        move tuple { class: light, hitbox: (0.4, 1, 1, 0.2) }
        move dash { class: light, invulnerable: 1-4 }
        combos { arrows: [jab > jab] }
    }
}

fn main() {}
