include!("../game.rs");

framedata::fighter! {
    KEYS for Game {
        raech: 1.1,
        damage: 30,
        jab { stratup: 5 }
        move hit { class: light, hits: [{ active: 2, on_block: 0 }] }
    }
}

fn main() {}
