include!("../game.rs");

framedata::fighter! {
    KINDS for Game {
        name: Kinds,
        jab { startup: 5.5 }
        move quoted { class: light, level: "low" }
        move unlisted { class: light, cancels: jab }
        move frame { class: light, invulnerable: 3 }
        move flag { class: light, follow_up: 1 }
        move cleared { class: light, hitbox: { x: none, y: 1, w: 1, h: 1 } }
        move number: 5,
    }

    LIKE for Game { like: "KINDS" }
}

fn main() {}
