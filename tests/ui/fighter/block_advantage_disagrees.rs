include!("../game.rs");

framedata::fighter! {
    ADVANTAGE for Game {
        jab { on_block: -1, recovery: 14 }
        move off_by_one { class: light, on_block: -1, recovery: 12 }
        move short_pin { class: light, on_block: -1, recovery: 2 }
        move greedy { class: light, on_block: 9, recovery: 8 }
        move hopeless { class: light, on_block: 10, recovery: 2 }
    }
}

fn main() {}
