include!("../game.rs");

framedata::fighter! {
    DAMAGE for Game {
        jab { damage: 0 }
        move healing { class: light, hits: [{ active: 1, damage: -5 }, { active: 2 }] }
        move harmless { class: light, hits: [{ active: 1, damage: 0 }, { active: 2, damage: 0 }] }
    }

    BOXES for Game {
        jab { hitbox: { x: 0.4, y: 1, w: 0, h: 0.2 } }
        move flat { class: light, hits: [{ active: 2, hitbox: { x: 0.4, y: 1, w: 0.6, h: -0.2 } }] }
        move short { class: light, hitbox: { x: 0.3, y: 1, w: 0.5399, h: 0.2 } }
        move retreating { class: light, advance: -0.5, projectile: { speed: 0.1, life: 2 } }
    }

    STUBBY for Game {
        reach: 0.4,
        jab {}
        move smash { class: heavy }
    }

    HITS for Game {
        jab { active: 2, hits: [{ hitstun: 7 }, { gap: 6 }] }
        move empty { class: light, hits: [] }
        move early_gap { class: light, active: 2, hits: [{ gap: 3 }, {}] }
        move mixed { class: light, active: 2, hits: [{}, { level: grab }] }
        move volley { class: light, active: 2, hits: [{}, {}], projectile: { speed: 1, life: 9 } }
        move vague { class: light, hits: [{ active: 2 }, { gap: 1 }] }
        move hug { class: heavy, level: grab, recovery: 20, hits: [{ active: 2, chip: 3 }] }
    }
}

fn main() {}
