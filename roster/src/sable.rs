//! The counter-poker.

use framedata::fighter;

fighter! {
    /// A fencer who waits just out of range, and makes every miss and every careless block string cost.
    pub SABLE {
        reach: 1.1,
        body {
            height: 1.84, crouch_height: 1.35, health: 975, walk: 0.050, back_walk: 0.044,
            jump { frames: 39, height: 2.00, distance: 1.90 }
        }

        stand_light   { startup: 5,  active: 2, on_block: -1,  on_hit: 8, damage: 30, hit_pushback: 0.16, hitbox: { x: 0.40, y: 1.20, w: 0.65, h: 0.15 } }
        /// The longest medium in the game for its speed, and her punish for most things.
        stand_medium  { startup: 7,  active: 2, on_block: -3,  on_hit: 3, damage: 65, whiff_recovery: 21, hitbox: { x: 0.45, y: 1.15, w: 1.00, h: 0.15 }, cancels: [special2, super] }
        stand_heavy   { startup: 12, active: 2, on_block: -7,  on_hit: 1, damage: 105, whiff_recovery: 30, advance: 0.25, hitbox: { x: 0.45, y: 1.10, w: 1.15, h: 0.20 }, cancels: [super] }
        crouch_light  { startup: 5,  active: 2, on_block: -2,  on_hit: 8, damage: 25, hit_pushback: 0.16, hitbox: { x: 0.40, y: 0.50, w: 0.60, h: 0.15 } }
        crouch_medium { startup: 8,  active: 2, on_block: -5,  on_hit: 0, damage: 55, hitbox: { x: 0.45, y: 0.05, w: 1.00, h: 0.15 }, cancels: [special1, special2] }
        crouch_heavy  { startup: 11, active: 2, on_block: -13, knockdown: 31, damage: 95, hitbox: { x: 0.45, y: 0.00, w: 1.20, h: 0.20 } }
        jump_attack   { startup: 9,  active: 4, on_block: 2,   on_hit: 6, damage: 75, hitbox: { x: 0.25, y: 0.35, w: 0.90, h: 0.25 } }
        throw         { startup: 5,  active: 3, recovery: 23,  knockdown: 15, damage: 120, hitbox: { x: 0.30, y: 0.60, w: 0.50, h: 0.90 } }

        /// More a long poke than a fireball.
        special1 {
            name: "Needle", input: "236P",
            startup: 12, active: 1, on_block: -7, on_hit: -2, damage: 50, chip: 10, meter_gain: 6, block_pushback: 1.00,
            hitbox: { x: 0.60, y: 1.10, w: 0.50, h: 0.15 },
            projectile: { speed: 0.20, life: 9 },
        }
        /// Catches a miss from a long way off. Blocked, it leaves her close and open.
        special2 {
            name: "Lunge", input: "41236K", clip: rush,
            startup: 13, active: 3, on_block: -12, knockdown: 25, damage: 115, chip: 20, meter_gain: 10, advance: 0.90,
            block_pushback: 0.20,
            hitbox: { x: 0.45, y: 1.00, w: 0.95, h: 0.20 },
        }
        super {
            name: "Last Word", input: "214214P", meter_cost: 100,
            startup: 9, active: 3, on_block: -30, knockdown: 18, damage: 330, chip: 60, advance: 0.30, invulnerable: 1..=10,
            hitbox: { x: 0.40, y: 0.90, w: 1.05, h: 0.40 },
        }

        /// Sways out of a strike and answers it. It is open to anything that comes early.
        move riposte {
            name: "Riposte", input: "214K", class: special, clip: strike,
            startup: 18, active: 2, on_block: -8, on_hit: 7, damage: 80, meter_gain: 12, invulnerable: 4..=15,
            hit_pushback: 0.25,
            hitbox: { x: 0.45, y: 1.05, w: 1.00, h: 0.25 },
        }
        move backstep { name: "Backstep", input: "44", class: utility, clip: rush, duration: 19, advance: -0.80 }

        combos {
            whiff_punish: [stand_medium, special2],
            answer: [riposte, stand_medium, special2],
            cash_out: [stand_light, stand_medium, super],
        }
    }
}
