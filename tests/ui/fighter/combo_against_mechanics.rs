framedata::rules! {
    Game {
        hurt_half: 20, push_width: 20, levels: [mid], clips: [swing], states: [charge], juggle_limit: 4,
        defaults {
            light {
                clip: swing, level: mid, startup: 5, active: 2, blockstun: 11, on_block: 0, on_hit: 4, damage: 30,
                hitbox: { x: 10, y: 50, w: 50, h: 20 }, cancels: [any light],
            }
        }
        slots { jab { class: light } }
    }
}

framedata::fighter! {
    DROPS for Game {
        jab { juggle_cost: 3 }
        move launcher { class: light, knockdown: 40, launch: 12 }
        move kick { class: light, juggle_cost: 2, cancels: [dash] }
        move ram { class: light, spends: [charge] }
        move dash { class: utility, clip: swing, duration: 14 }

        combos {
            chained: [jab, jab],
            juggled: [launcher, jab, kick],
            uncharged: [jab, ram],
            spent: { moves: [ram, jab, ram], with: [charge] },
            dashed: [kick, dash, jab],
            unfinished: [kick, dash],
            far: { moves: [jab, kick], distance: 90 },
        }
    }
}

fn main() {}
