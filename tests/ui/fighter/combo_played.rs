framedata::rules! {
    Arena {
        hurt_half: 40, push_width: 35, levels: [mid], clips: [c], slots {}
        body { height: 170 }
        defaults {
            medium {
                clip: c, level: mid, startup: 6, active: 3, blockstun: 16, on_block: -1, on_hit: 8, damage: 60,
                hit_pushback: 30, hitbox: { x: 20, y: 85, w: 60, h: 40 },
            }
        }
    }
}

framedata::fighter! {
    NIMBLE for Arena {
        body { walk: 3, jump { startup: 4, frames: 40, height: 200, distance: 190 } }
        move strong { class: medium }
        move plus { class: medium, on_hit: 12 }
        move air { class: medium, stance: airborne, hitbox { y: -20 } }
        move lofty { class: medium, stance: airborne, hitbox { y: 300 } }
        combos {
            too_far: [strong, strong, walk, strong],
            standing: [plus, plus, plus],
            no_jump: [plus, air],
            over: [lofty, strong],
            dangling: [strong, walk],
        }
    }
    ROOTED for Arena {
        move strong { class: medium }
        combos {
            leap: [strong, jump, strong],
            cornered: { moves: [strong, strong], corner: true },
        }
    }
}

fn main() {}
