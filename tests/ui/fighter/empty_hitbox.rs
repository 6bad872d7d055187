include!("../game.rs");

framedata::fighter! {
    BOXES for Game {
        jab { hitbox: { x: 0.4, y: 1, w: 0, h: 0.2 } }
        move flat { class: light, hits: [{ active: 2, hitbox: { x: 0.4, y: 1, w: 0.6, h: -0.2 } }] }
    }
}

fn main() {}
