include!("../game.rs");

framedata::fighter! {
    GUESSES for Game {
        jab { cancels: [heavy] }
    }
}

fn main() {}
