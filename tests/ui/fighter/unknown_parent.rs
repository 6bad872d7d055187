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

    MISSPELT for Game { like: PARNET }

    TOO_SOON for Game { like: LATER }

    LATER for Game { jab {} }

    OTHER_RULES { like: PARENT }
}

fn main() {}
