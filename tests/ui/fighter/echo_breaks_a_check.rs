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

    SLOWER for Game { like: PARENT, move spare { startup: 7 } }

    SHORTER for Game { like: PARENT, reach: 0.7 }
}

fn main() {}
