include!("../game.rs");

framedata::fighter! {
    CYCLES for Game {
        jab { like: jab }
        move one { like: two }
        move two { like: one }
    }
}

fn main() {}
