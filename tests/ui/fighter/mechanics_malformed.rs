include!("../game.rs");

framedata::fighter! {
    MALFORMED for Game {
        health: 900,
        jab { launch: 5 }
        move shot { class: heavy, projectile { speed: 0.1 } }
        move charged { class: heavy, requires: [charge] }
        move tough { class: heavy, armor { frames: 3..=90, then: ripost } }
        move riposte { class: heavy, invulnerable: [{ frames: 1..=3, to: [lwo] }] }
        move limb { class: heavy, hurtboxes: [{ frames: 5..=9, x: 0, y: 0, w: 1 }] }
        move unsolved { class: heavy, blockstun: none, recovery: 5, on_block: -9 }
        move floaty { class: heavy, knockdown: 10, launch: 12 }
    }
}

fn main() {}
