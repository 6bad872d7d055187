include!("../game.rs");

framedata::fighter! {
    NAMES for Game {
        jab {}
        move twice { class: light, numbers { juggle: 1, juggle: 2 } }
    }
}

fn main() {}
