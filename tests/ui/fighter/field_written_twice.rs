include!("../game.rs");

framedata::fighter! {
    KEYS for Game {
        jab {}
        move twice { class: light, startup: 5, startup: 6 }
    }
}

fn main() {}
