include!("../game.rs");

framedata::fighter! {
    LIGHTS for Game {
        jab { on_block: -4 }
        move pinned { class: light, on_block: -5, recovery: 15 }
    }
}

fn main() {}
