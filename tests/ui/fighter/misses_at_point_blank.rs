framedata::rules! {
    Tall {
        hurt_half: 0.4, push_width: 0.62, levels: [mid], clips: [swing],
        body { height: 1.8 }
        defaults {
            light {
                clip: swing, level: mid, startup: 5, active: 2, blockstun: 11, on_block: 0, on_hit: 6, damage: 30,
                hitbox: { x: 0.4, y: 1, w: 0.6, h: 0.2 },
            }
        }
        slots {}
        require { point_blank: true }
    }
}

framedata::fighter! {
    STRAY for Tall {
        move pillar { class: light, hitbox: { x: 2, y: 0, w: 1, h: 2 } }
        move lofty { class: light, hitbox: { x: 0.4, y: 1.9, w: 1, h: 0.2 } }
        move buried { class: light, hitbox: { x: 0.4, y: -1, w: 1, h: 0.2 } }
        move lunge { class: light, advance: 1, hitbox: { x: 0.1, y: 1, w: 0.5, h: 0.2 } }
        move flinch { class: light, advance: -0.5 }
        move stub { class: light, active: 2, hits: [{}, { hitbox: { x: 0, y: 1, w: 0.1, h: 0.2 } }] }
        move dive { class: light, stance: airborne, hitbox: { x: 0.4, y: -1, w: 1, h: 0.2 } }
    }
}

fn main() {}
