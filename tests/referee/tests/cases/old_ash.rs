//! Ash with the standing light that he once had: it, a few frames of walking and it again knock out from full health.

use framedata::fighter;

fighter! {
    pub OLD_ASH {
        body { height: 1.78, crouch_height: 1.32, walk: 0.047, jump { distance: 2.05 } }

        stand_light   { startup: 4,  active: 3, on_block: 0,   on_hit: 7, damage: 30,  hitbox: { x: 0.35, y: 1.25, w: 0.60, h: 0.25 } }
        stand_medium  { startup: 7,  active: 3, on_block: -1,  on_hit: 5, damage: 60,  hitbox: { x: 0.40, y: 1.10, w: 0.80, h: 0.30 }, cancels: [any special, super] }
        stand_heavy   { startup: 11, active: 4, on_block: -5,  on_hit: 3, damage: 90,  hitbox: { x: 0.45, y: 1.05, w: 0.95, h: 0.40 }, cancels: [any special, super] }
        crouch_light  { startup: 4,  active: 2, on_block: -1,  on_hit: 8, damage: 20, hit_pushback: 0.21, hitbox: { x: 0.35, y: 0.50, w: 0.55, h: 0.25 } }
        crouch_medium { startup: 8,  active: 3, on_block: -5,  on_hit: 1, damage: 50,  hitbox: { x: 0.40, y: 0.05, w: 0.95, h: 0.25 }, cancels: [any special, super] }
        crouch_heavy  { startup: 10, active: 3, on_block: -12, knockdown: 30, damage: 90, hitbox: { x: 0.45, y: 0.00, w: 1.05, h: 0.25 } }
        jump_attack   { startup: 7,  active: 6, on_block: 3,   on_hit: 8, damage: 70,  hitbox: { x: 0.20, y: 0.25, w: 0.75, h: 0.45 } }
        throw         { startup: 5,  active: 3, recovery: 23,  knockdown: 19, damage: 120, hitbox: { x: 0.30, y: 0.60, w: 0.60, h: 0.90 } }

        special1 {
            name: "Ember Shot", input: "236P",
            startup: 13, active: 1, on_block: -6, on_hit: -1, damage: 60, chip: 12, meter_gain: 6, block_pushback: 0.90,
            hitbox: { x: 0.50, y: 0.95, w: 0.50, h: 0.45 },
            projectile: { speed: 0.09, life: 60 },
            cancels: [super],
        }
        special2 {
            name: "Updraft", input: "623P", clip: uppercut,
            startup: 5, active: 8, on_block: -23, knockdown: 28, damage: 120, chip: 20, meter_gain: 8,
            advance: 0.25, invulnerable: 1..=7,
            hitbox: { x: 0.25, y: 0.80, w: 0.75, h: 1.30 },
        }
        super {
            name: "Wildfire", input: "236236P", meter_cost: 100,
            startup: 8, active: 2, on_block: -24, knockdown: 22, damage: 70, chip: 15, advance: 0.40, invulnerable: 1..=9,
            hitbox: { x: 0.35, y: 0.60, w: 1.10, h: 0.90 },
            hits: [{}, { gap: 4 }, { gap: 4 }, { gap: 6, active: 4, damage: 110 }],
        }

        move wheel_kick {
            name: "Wheel Kick", input: "214K", class: special, clip: rush,
            startup: 12, active: 2, on_block: -11, knockdown: 26, damage: 40, chip: 8, meter_gain: 8, advance: 0.60,
            hitbox: { x: 0.30, y: 1.00, w: 0.85, h: 0.40 },
            hits: [{}, { gap: 7, active: 3, damage: 60 }],
        }
        move hammer {
            name: "Hammer", input: "6M", class: medium, clip: smash, level: overhead,
            startup: 20, active: 3, on_block: -3, on_hit: 2, damage: 60, advance: 0.20,
            hitbox: { x: 0.35, y: 0.70, w: 0.70, h: 0.70 },
        }
        move dash { name: "Dash", input: "66", class: utility, clip: rush, duration: 18, advance: 1.10 }
    }
}
