include!("../game.rs");

framedata::fighter! {
    KEYS for Game {
        jab {}
        move nested { class: light, move damage: 5 }
    }
}

fn main() {}
