include!("../game.rs");

framedata::fighter! {
    GUESSES for Game {
        jab {}
        move flag { class: light, knockdown: true }
        move tuple { class: light, hitbox: (0.4, 1, 1, 0.2) }
        move dash { class: light, invulnerable: 1-4 }
        combos { arrows: [jab > jab] }
    }
}

fn main() {}
