include!("../game.rs");

framedata::fighter! {
    KEYS for Game {
        raech: 1.1,
        damage: 30,
        jab { stratup: 5 }
        move twice { class: light, startup: 5, startup: 6 }
        move boxed { class: light, hitbox: { x: 1, y: 1 } }
        move nested { class: light, move damage: 5 }
        move hit { class: light, hits: [{ active: 2, on_block: 0 }] }
        #[allow(light_on_blok, reason = "misspelt")]
        move waived { class: light, on_block: -9 }
    }

    KINDS for Game {
        name: Kinds,
        jab { startup: 5.5 }
        move quoted { class: light, level: "low" }
        move unlisted { class: light, cancels: jab }
        move frame { class: light, invulnerable: 3 }
        move flag { class: light, follow_up: 1 }
        move class { class: haevy }
        move any { class: light, cancels: [any specail] }
        move cleared { class: light, hitbox: { x: none, y: 1, w: 1, h: 1 } }
        move huge { class: light, damage: 99_999_999_999_999_999_999 }
        move tiny { class: light, advance: 0.000000001 }
        move number: 5,
    }

    LIKE for Game { like: "KINDS" }
}

fn main() {}
