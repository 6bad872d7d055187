include!("../game.rs");

framedata::fighter! {
    KEYS for Game {
        jab {}
        move boxed {
            class: special, clip: swing, level: grab, startup: 5, active: 2, recovery: 20, knockdown: 9, damage: 9,
            hitbox: { x: 1, y: 1 },
        }
    }
}

fn main() {}
