//! The grappler.

use framedata::fighter;

fighter! {
    /// Slow, long-armed, and dangerous up close.
    pub BELL {
        name: "Bell",
        reach: 1.05,
        body {
            height: 2.05, crouch_height: 1.45, health: 1150, walk: 0.033, back_walk: 0.024,
            jump { startup: 5, frames: 42, height: 1.90, distance: 1.70 }
        }

        stand_light   { startup: 5,  active: 2, on_block: 1,   on_hit: 8, damage: 30,  hitbox: { x: 0.35, y: 1.25, w: 0.60, h: 0.25 } }
        stand_medium  { startup: 8,  active: 3, on_block: -2,  on_hit: 4, damage: 70,  hitbox: { x: 0.40, y: 1.10, w: 0.85, h: 0.30 }, cancels: [any special, super] }
        stand_heavy   { startup: 13, active: 4, on_block: -6,  on_hit: 2, damage: 110, hitbox: { x: 0.45, y: 1.00, w: 1.05, h: 0.45 }, cancels: [super] }
        crouch_light  { startup: 5,  active: 2, on_block: -1,  on_hit: 9, damage: 25, hit_pushback: 0.14, hitbox: { x: 0.35, y: 0.55, w: 0.55, h: 0.25 } }
        crouch_medium { startup: 9,  active: 3, on_block: -4,  on_hit: 1, damage: 60,  hitbox: { x: 0.40, y: 0.05, w: 0.95, h: 0.25 }, cancels: [special1] }
        crouch_heavy  { startup: 12, active: 4, on_block: -12, knockdown: 32, damage: 100, hitbox: { x: 0.45, y: 0.00, w: 1.15, h: 0.25 } }
        jump_attack   { startup: 8,  active: 6, on_block: 3,   on_hit: 7, damage: 80,  hitbox: { x: 0.20, y: 0.30, w: 0.75, h: 0.50 } }
        throw         { startup: 5,  active: 3, recovery: 23,  knockdown: 17, damage: 130, hitbox: { x: 0.30, y: 0.60, w: 0.55, h: 0.90 } }

        special1 {
            name: "Toll", input: "236P",
            startup: 15, active: 1, on_block: -9, on_hit: -3, damage: 60, block_pushback: 1.10,
            hitbox: { x: 0.50, y: 0.90, w: 0.50, h: 0.50 },
            projectile: { speed: 0.07, life: 30 },
        }
        special2 {
            name: "Knell", input: "63214P", level: throw, clip: grab,
            startup: 6, active: 3, recovery: 42, knockdown: 24, damage: 220,
            hitbox: { x: 0.30, y: 0.50, w: 0.85, h: 1.00 },
        }
        super {
            name: "Last Bell", input: "236236P", meter_cost: 100,
            startup: 7, active: 5, on_block: -28, knockdown: 20, damage: 340, invulnerable: 1..=11,
            hitbox: { x: 0.30, y: 0.20, w: 1.30, h: 1.60 },
        }

        combos {
            confirm: [stand_light, stand_medium, special1],
            cash_out: [stand_light, stand_medium, super],
        }
    }
}
