include!("../game.rs");

framedata::fighter! {
    MISTIMED for Game {
        jab { cancels: [slow, costly, ender] }
        move smash { class: heavy }
        move slow { class: heavy, startup: 19 }
        move costly { class: heavy, meter_cost: 60 }
        move ender { class: light, follow_up: true, knockdown: 20 }
        move shove { class: light, hit_pushback: 0.2 }
        move shot { class: heavy, on_hit: -6, hitbox: { x: 0, y: 1, w: 0.2, h: 1 }, projectile: { speed: 0.02, life: 40 }, cancels: [ender] }

        combos {
            late_link: [jab, smash],
            late_cancel: [jab, slow],
            overtaking: [shot, ender],
        }
    }
}

fn main() {}
