include!("../game.rs");

framedata::fighter! {
    UNJOINED for Game {
        jab { cancels: [ender] }
        move smash { class: heavy }
        move ender { class: light, follow_up: true }
        move sweep { class: heavy, knockdown: 20, cancels: [jab] }

        combos {
            floored: [sweep, jab],
            no_cancel: [sweep, smash],
            no_way_in: [smash, ender],
        }
    }
}

fn main() {}
