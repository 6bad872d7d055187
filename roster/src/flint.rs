//! The rushdown fighter.

use framedata::fighter;

fighter! {
    /// The fastest buttons and the shortest arms. Once he is in, it stays his turn.
    pub FLINT {
        reach: 0.9,
        body {
            height: 1.62, crouch_height: 1.25, health: 900, walk: 0.058, back_walk: 0.038,
            jump { startup: 3, frames: 36, distance: 2.30 }
        }

        stand_light   { startup: 3, active: 2, on_block: 2,   on_hit: 6, damage: 20, hit_pushback: 0.18, hitbox: { x: 0.35, y: 1.15, w: 0.65, h: 0.25 } }
        /// Plus on block: the start of every frame trap.
        stand_medium  { startup: 6, active: 3, on_block: 2,   on_hit: 7, damage: 50, hitbox: { x: 0.40, y: 1.05, w: 0.80, h: 0.30 }, cancels: [any special, super] }
        stand_heavy   { startup: 10, active: 3, on_block: -3, on_hit: 4, damage: 80, hitbox: { x: 0.40, y: 0.95, w: 0.95, h: 0.45 }, cancels: [any special, super] }
        crouch_light  { startup: 4, active: 2, on_block: 0,   on_hit: 7, damage: 15, hit_pushback: 0.18, hitbox: { x: 0.35, y: 0.40, w: 0.60, h: 0.25 } }
        crouch_medium { startup: 7, active: 2, on_block: -2,  on_hit: 3, damage: 45, hitbox: { x: 0.40, y: 0.05, w: 0.90, h: 0.25 }, cancels: [any special] }
        /// A slide.
        crouch_heavy  { startup: 11, active: 8, on_block: -14, knockdown: 29, damage: 80, advance: 0.70, hitbox: { x: 0.30, y: 0.00, w: 0.80, h: 0.25 } }
        jump_attack   { startup: 6, active: 7, on_block: 4,   on_hit: 8, damage: 60, hitbox: { x: 0.15, y: 0.15, w: 0.80, h: 0.50 }, cancels: [any special] }
        throw         { startup: 5, active: 3, recovery: 22,  knockdown: 26, damage: 110, hitbox: { x: 0.30, y: 0.60, w: 0.60, h: 0.90 } }

        /// Dies within a step, but leaves him plus.
        special1 {
            name: "Spark", input: "214P",
            startup: 19, active: 1, on_block: 2, on_hit: 2, damage: 45, chip: 10, meter_gain: 6, block_pushback: 0.25,
            hitbox: { x: 0.45, y: 0.80, w: 0.55, h: 0.60 },
            projectile: { speed: 0.06, life: 10 },
        }
        /// The first of three strikes. Stop here when it is blocked.
        special2 {
            name: "Strike", input: "236P", clip: rush,
            startup: 11, active: 3, on_block: -4, on_hit: 1, damage: 45, chip: 8, meter_gain: 5, advance: 0.70,
            hitbox: { x: 0.35, y: 0.95, w: 0.70, h: 0.40 },
            cancels: [kindle, super],
        }
        super {
            name: "Firestorm", input: "236236K", meter_cost: 100,
            startup: 6, active: 2, on_block: -26, knockdown: 24, damage: 45, chip: 10, advance: 0.60, invulnerable: 1..=7,
            hitbox: { x: 0.30, y: 0.40, w: 0.90, h: 1.10 },
            hits: [{}, { gap: 3 }, { gap: 3 }, { gap: 3 }, { gap: 8, active: 4, damage: 120 }],
        }

        move kindle {
            like: special2, name: "Kindle", input: "236P~P", follow_up: true,
            startup: 9, on_block: -8, on_hit: -2, advance: 0.40, cancels: [blaze, super],
        }
        move blaze {
            like: kindle, name: "Blaze", input: "236P~P~P", clip: uppercut,
            startup: 12, on_block: -16, knockdown: 33, damage: 70, cancels: [],
        }
        /// Its advantage depends on how low it lands, so only the recovery is fixed.
        move dive_kick {
            name: "Dive Kick", input: "j.214K", class: special, stance: airborne, clip: jump_kick,
            startup: 12, active: 10, recovery: 11, hitstun: 18, damage: 60, advance: 0.65,
            hitbox: { x: 0.30, y: 0.00, w: 0.60, h: 0.50 },
        }
        move dash { name: "Dash", input: "66", class: utility, clip: rush, duration: 14, advance: 1.25 }

        combos {
            three_strikes: [stand_light, stand_medium, special2, kindle, blaze],
            from_low: [crouch_light, crouch_medium, special2, kindle, blaze],
            cash_out: [stand_medium, crouch_medium, special2, kindle, super],
        }
    }
}
