include!("../game.rs");

framedata::fighter! {
    BOXES for Game {
        jab {}
        move short { class: light, hitbox: { x: 0.3, y: 1, w: 0.5399, h: 0.2 } }
        move retreating { class: light, advance: -0.5, projectile: { speed: 0.1, life: 2 } }
    }

    STUBBY for Game {
        reach: 0.4,
        jab {}
        move smash { class: heavy }
    }
}

fn main() {}
