framedata::rules! {
    Strict {
        hurt_half: 40, push_width: 35, stage: 700, levels: [mid], clips: [c], slots {}
        body { walk: 3 }
        defaults {
            medium {
                clip: c, level: mid, startup: 6, active: 3, blockstun: 16, on_block: -1, on_hit: 3, damage: 60,
                block_pushback: 22, hit_pushback: 18, hitbox: { x: 20, y: 85, w: 90, h: 40 },
            }
        }
        require { no_infinites: true }
    }
}

framedata::fighter! {
    WALKER for Strict {
        move strong { class: medium, on_hit: 14 }
    }
    CORNERER for Strict {
        move strong { class: medium, advance: 20, cancels: [shot] }
        move shot { class: medium, startup: 12, active: 1, on_hit: 6, hit_pushback: 90, projectile: { speed: 60, life: 9 } }
    }
    CHIPPER for Strict {
        move rush { class: medium, on_block: 7, knockdown: 30, advance: 30 }
    }
}

fn main() {}
