include!("../game.rs");

const FAST: i32 = 4;

framedata::fighter! {
    RUST for Game {
        jab { startup: FAST }
        move sum { class: light, startup: 4 + 1 }
        move literal { class: light, hitbox: Hitbox { x: 1, y: 1, w: 1, h: 1 } }
    }
}

fn main() {}
