include!("../game.rs");

framedata::fighter! {
    VALUES for Game {
        jab {}
        move unit { class: light, startup: 5f }
    }
}

fn main() {}
