include!("../game.rs");

framedata::fighter! {
    PARENT for Game {
        jab { cancels: [smash] }
        move smash { class: heavy }
        move poke { class: light }
        move low_poke { like: poke, level: low }
        move spare { class: light }
        combos { double: [jab, spare] }
    }

    NO_SLOT for Game { like: PARENT, move jab: none }

    NO_SUCH_MOVE for Game { like: PARENT, move smahs: none }

    STILL_CANCELLED for Game { like: PARENT, move smash: none }

    STILL_LIKED for Game { like: PARENT, move poke: none }

    STILL_IN_A_COMBO for Game { like: PARENT, move spare: none }
}

fn main() {}
