framedata::rules! {
    Game {
        hurt_half: 1, push_width: 1, levels: [mid], clips: [swing],
        defaults {
            light   { clip: swing, level: mid, startup: 4, active: 2, blockstun: 9, on_block: 0, on_hit: 7, damage: 1, hitbox: { x: 1, y: 1, w: 1, h: 1 } }
            medium  { clip: swing, level: mid, startup: 7, active: 2, blockstun: 9, on_block: 0, on_hit: 2, damage: 1, hitbox: { x: 1, y: 1, w: 1, h: 1 } }
            special { clip: swing, level: mid, startup: 9, active: 2, blockstun: 9, on_block: 0, on_hit: 2, damage: 1, hitbox: { x: 1, y: 1, w: 1, h: 1 } }
            super   { clip: swing, level: mid, startup: 9, active: 2, blockstun: 9, on_block: 0, on_hit: 2, damage: 1, hitbox: { x: 1, y: 1, w: 1, h: 1 } }
        }
        slots { jab { class: light }, shot { class: special } }
        require { light_links_medium: [standing], medium_cancels_special: true, projectile: [shot], super_cost: true }
    }
}

framedata::fighter! {
    NEAR_MISSES for Game {
        jab { on_hit: 6 }
        shot {}
        move poke { class: medium }
        move finale { class: super, meter_cost: 50 }
    }

    BARE for Game {
        jab {}
        shot { projectile: { speed: 1, life: 9 } }
    }

    SOUND for Game {
        jab {}
        shot { projectile: { speed: 1, life: 9 } }
        move poke { class: medium, cancels: [any special] }
        move finale { class: super, meter_cost: 100 }
    }
    BY_HITSTUN for Game { like: SOUND, jab { hitstun: 12 } }
    BY_BOTH for Game { like: SOUND, jab { hitstun: 12, on_hit: 3 } }
    BY_KNOCKDOWN for Game { like: SOUND, jab { knockdown: 9 } }
}

fn main() {}
