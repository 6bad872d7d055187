include!("../game.rs");

framedata::fighter! {
    SHAPES for Game {
        jab {}
        move orphan { class: light, follow_up: true }
    }
}

fn main() {}
