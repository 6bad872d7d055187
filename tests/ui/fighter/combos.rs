include!("../game.rs");

framedata::fighter! {
    DROPS for Game {
        jab { cancels: [slow, costly, ender] }
        move smash { class: heavy }
        move slow { class: heavy, startup: 19 }
        move costly { class: heavy, meter_cost: 60, hitstun: 24, cancels: [costly] }
        move ender { class: light, follow_up: true }
        move shove { class: light, hit_pushback: 0.2 }
        move sweep { class: heavy, knockdown: 20, cancels: [jab] }
        move toss { class: heavy, level: grab, recovery: 20 }
        move shot { class: heavy, on_hit: -6, hitbox: { x: 0, y: 1, w: 0.2, h: 1 }, projectile: { speed: 0.02, life: 40 }, cancels: [ender] }
        move dash { class: utility }

        combos {
            late_link: [jab, smash],
            late_cancel: [jab, slow],
            too_far: [shove, jab],
            too_dear: [costly, costly],
            floored: [sweep, jab],
            no_cancel: [sweep, smash],
            no_way_in: [smash, ender],
            overtaking: [shot, ender],
            tick_throw: [jab, toss],
            headless: [ender, jab],
            moving: [jab, dash],
            misspelt: [jab, smahs],
            empty: [],
        }
    }
}

fn main() {}
