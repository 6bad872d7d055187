// Rules whose defaults are whole moves, so that each case writes only its mistake.
framedata::rules! {
    pub Game {
        hurt_half: 0.4, push_width: 0.62,
        levels: [mid, low], unblockable: [grab], clips: [swing, step], numbers: [juggle], windows: [armor],
        defaults {
            light {
                clip: swing, level: mid, startup: 5, active: 2, blockstun: 11, on_block: 0, on_hit: 6, damage: 30,
                hitbox: { x: 0.4, y: 1, w: 0.6, h: 0.2 },
            }
            heavy {
                clip: swing, level: mid, startup: 12, active: 3, blockstun: 18, on_block: -6, on_hit: 2, damage: 90,
                hitbox: { x: 0.4, y: 1, w: 1, h: 0.2 },
            }
            utility { clip: step, duration: 20 }
        }
        slots { jab { class: light } }
        require { point_blank: true, light_on_block: -3 }
        waivable: [light_on_block],
    }
}
