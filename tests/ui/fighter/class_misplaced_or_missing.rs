include!("../game.rs");

framedata::fighter! {
    SHAPES for Game {
        jab { class: heavy }
        move classless { startup: 5 }
    }
}

fn main() {}
