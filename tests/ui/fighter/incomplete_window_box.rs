include!("../game.rs");

framedata::fighter! {
    RANGES for Game {
        jab {}
        move flat { class: light, windows { armor { frames: 1.., x: 0, w: 1 } } }
    }
}

fn main() {}
