include!("../game.rs");

framedata::fighter! {
    KEYS for Game {
        jab {}
        move boxed { class: light, hitbox: { x: 1, y: 1 } }
    }
}

fn main() {}
