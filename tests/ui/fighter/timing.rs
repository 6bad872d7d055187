include!("../game.rs");

framedata::fighter! {
    RECOVERY for Game {
        jab { on_block: 9 }
        move pinned { class: light, on_block: 9, recovery: 1 }
        move inherited { class: light, active: 10 }
        move toss { class: heavy, level: grab, recovery: 2 }
        move undecided { class: heavy, recovery: 20 }
        move last_hit { class: light, on_block: 0, hits: [{ active: 1 }, { active: 2, blockstun: 3 }] }
    }

    ADVANTAGE for Game {
        jab { on_block: -1, recovery: 14 }
        move off_by_one { class: light, on_block: -1, recovery: 12 }
        move short_pin { class: light, on_block: -1, recovery: 2 }
        move greedy { class: light, on_block: 9, recovery: 8 }
        move hopeless { class: light, on_block: 10, recovery: 2 }
        move stun { class: light, hitstun: 15, on_hit: 6 }
        move no_stun { class: light, on_hit: -11 }
        move last_stun { class: light, active: 1, hits: [{}, { hitstun: 20 }] }
        move trip { class: heavy, knockdown: -24 }
        move both { class: heavy, on_hit: 2, knockdown: 20 }
    }

    LIGHTS for Game {
        jab { on_block: -4 }
        move pinned { class: light, on_block: -5, recovery: 15 }
    }

    RANGES for Game {
        jab { invulnerable: 1..=17 }
        move early { class: light, invulnerable: 0..=3 }
        move backwards { class: light, invulnerable: 8..=3 }
        move endless { class: light, invulnerable: 1..=10_000 }
        move late { class: light, windows { armor: [1..=2, 30..] } }
        move flat { class: light, windows { armor { frames: 1.., x: 0, w: 1 } } }
    }
}

fn main() {}
