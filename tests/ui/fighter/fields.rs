include!("../game.rs");

framedata::fighter! {
    NAMES for Game {
        jab { level: lwo }
        move clip { class: light, clip: somersault }
        move cancel { class: light, cancels: [jba] }
        move number { class: light, numbers { jugle: 1 } }
        move window { class: light, windows { armour: 1..=2 } }
        move copy { like: jabb }
        move twice { class: light, numbers { juggle: 1, juggle: 2 } }
    }

    SHAPES for Game {
        jab { class: heavy }
        move classless { startup: 5 }
        move bare { class: special, clip: swing, level: mid, active: 2 }
        move toss { class: heavy, level: grab }
        move blocked_toss { class: heavy, level: grab, on_block: -2 }
        move chipping_toss { class: heavy, level: grab, recovery: 20, chip: 5 }
        move dash { class: utility, startup: 3 }
        move timed { class: light, duration: 12 }
        move orphan { class: light, follow_up: true }
    }

    CYCLES for Game {
        jab { like: jab }
        move one { like: two }
        move two { like: one }
    }

    MISSING for Game {}
    MISSPELT for Game { jba {} }
    UNDECLARED for Game { jab {}, uppercut { class: heavy } }
    DECLARED for Game { move jab {} }
    REPEATED for Game { jab {}, jab {} }
    RESERVED for Game { jab {}, move none { class: light } }

    VALUES for Game {
        reach: 100.0001,
        jab { startup: 0 }
        move slow { class: light, startup: 10_000 }
        move pull { class: light, hit_pushback: -0.1 }
        move fine { class: light, advance: 0.12345 }
    }

    WAIVERS for Game {
        #[allow(light_on_block, reason = "it passes")]
        jab {}
        #[allow(point_blank, reason = "not in `waivable`")]
        move short { class: light, advance: -1 }
        #[allow(min_recovery, reason = "never waivable")]
        move fast { class: light }
        #[allow(light_on_block, reason = "")]
        move silent { class: light, on_block: -9 }
    }
}

fn main() {}
