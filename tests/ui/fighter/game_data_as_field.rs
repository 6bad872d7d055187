include!("../game.rs");

framedata::fighter! {
    GUESSES for Game {
        jab {}
        move own_data { class: light, juggle: 4 }
    }
}

fn main() {}
