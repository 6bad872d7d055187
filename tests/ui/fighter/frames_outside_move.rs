include!("../game.rs");

framedata::fighter! {
    RANGES for Game {
        jab { invulnerable: 1..=17 }
        move early { class: light, invulnerable: 0..=3 }
        move backwards { class: light, invulnerable: 8..=3 }
        move endless { class: light, invulnerable: 1..=10_000 }
        move late { class: light, windows { armor: [1..=2, 30..] } }
    }
}

fn main() {}
