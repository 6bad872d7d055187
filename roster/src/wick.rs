//! The zoner.

use framedata::fighter;

fighter! {
    /// Fills the screen with lanterns and pokes with their pole. Up close she is slow, and has no reversal without meter.
    pub WICK {
        reach: 1.2,
        body {
            height: 1.68, crouch_height: 1.27, health: 925, walk: 0.036, back_walk: 0.036,
            jump { frames: 48, height: 2.40, distance: 2.20 }
        }

        stand_light   { startup: 6,  active: 2, on_block: -2,  on_hit: 9, damage: 25, hitbox: { x: 0.35, y: 1.20, w: 0.60, h: 0.20 } }
        stand_medium  { startup: 9,  active: 3, on_block: -4,  on_hit: 2, damage: 55, hitbox: { x: 0.45, y: 1.10, w: 0.95, h: 0.20 }, cancels: [any special, super] }
        /// The whole length of the pole, and a long wait if it misses.
        stand_heavy   { startup: 16, active: 3, on_block: -9,  on_hit: -2, damage: 85, whiff_recovery: 32, hitbox: { x: 0.50, y: 1.05, w: 1.50, h: 0.20 } }
        crouch_light  { startup: 6,  active: 2, on_block: -3,  on_hit: 10, damage: 20, hit_pushback: 0.16, hitbox: { x: 0.35, y: 0.45, w: 0.55, h: 0.20 } }
        crouch_medium { startup: 10, active: 3, on_block: -6,  on_hit: 0, damage: 50, hitbox: { x: 0.45, y: 0.05, w: 1.00, h: 0.20 }, cancels: [special1, quick_lantern] }
        crouch_heavy  { startup: 14, active: 4, on_block: -15, knockdown: 27, damage: 80, hitbox: { x: 0.50, y: 0.00, w: 1.30, h: 0.20 } }
        jump_attack   { startup: 10, active: 5, on_block: 1,   on_hit: 5, damage: 60, hitbox: { x: 0.25, y: 0.10, w: 1.00, h: 0.35 } }
        throw         { startup: 5,  active: 3, recovery: 24,  knockdown: 12, damage: 110, hit_pushback: 1.60, hitbox: { x: 0.30, y: 0.60, w: 0.45, h: 0.90 } }

        /// Drifts so slowly that she can walk behind it.
        special1 {
            name: "Lantern", input: "236L",
            startup: 16, active: 1, on_block: -4, on_hit: 1, damage: 50, chip: 12, meter_gain: 5, block_pushback: 0.80,
            hitbox: { x: 0.55, y: 0.85, w: 0.45, h: 0.55 },
            projectile: { speed: 0.05, life: 120 },
        }
        /// Her way out of pressure: far from even on block, and far from the opponent too.
        special2 {
            name: "Flare", input: "214P", clip: smash,
            startup: 14, active: 5, on_block: -10, knockdown: 21, damage: 90, chip: 18, meter_gain: 8,
            block_pushback: 1.50, hit_pushback: 2.00,
            hitbox: { x: 0.30, y: 0.30, w: 1.10, h: 1.50 },
        }
        super {
            name: "Festival of Lights", input: "236236P", meter_cost: 100,
            startup: 11, active: 1, on_block: -20, knockdown: 30, damage: 280, chip: 70, invulnerable: 1..=11,
            hitbox: { x: 0.50, y: 0.40, w: 0.90, h: 1.20 },
            projectile: { speed: 0.25, life: 28 },
        }

        move quick_lantern {
            like: special1, name: "Quick Lantern", input: "236H",
            startup: 13, on_block: -8, on_hit: -3, block_pushback: 1.10, projectile: { speed: 0.13, life: 48 },
        }
        /// Rolls along the floor, and must be blocked low.
        move spilt_oil {
            like: special1, name: "Spilt Oil", input: "236K", level: low,
            startup: 21, on_block: -2, on_hit: 3, hitbox: { x: 0.55, y: 0.00, w: 0.60, h: 0.20 }, projectile: { speed: 0.07, life: 50 },
        }
        move backstep { name: "Backstep", input: "44", class: utility, clip: rush, duration: 22, advance: -1.00, invulnerable: 1..=6 }

        combos {
            get_off_me: [stand_light, stand_medium, special2],
            low_shot: [crouch_light, crouch_medium, quick_lantern],
            cash_out: [stand_light, stand_medium, super],
        }
    }
}
