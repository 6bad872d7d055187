//! A game that uses every mechanic.

use framedata::{fighter, rules};

rules! {
    /// A game with counter-hits, juggles, armour and installs.
    pub Neon {
        hurt_half: 40, push_width: 35, stage: 900,
        full_meter: 300, scaling: [100, 100, 80, 70, 60, 50], counter_scaling: 120,
        projectile_hitstop: defender, throw_protection: 2, juggle_limit: 6,

        levels: [mid, low, overhead], unblockable: [throw],
        guard { standing: [mid, overhead], crouching: [mid, low] }
        clips: [punch, kick, grab, cast, rush, pose],
        states: [overdrive, charge],

        body {
            height: 170, crouch_height: 115, health: 1000, walk: 4.5, back_walk: 3.2,
            jump { startup: 4, frames: 40, height: 200, distance: 190 }
        }

        defaults {
            light   { clip: punch, level: mid, blockstun: 10, hitstop: 8,  counter_hit: 2, punish_counter: 4, block_pushback: 14, hit_pushback: 8 }
            medium  { clip: punch, level: mid, blockstun: 15, hitstop: 10, counter_hit: 2, punish_counter: 4, block_pushback: 22, hit_pushback: 18 }
            heavy   { clip: kick,  level: mid, blockstun: 19, hitstop: 12, counter_hit: 4, punish_counter: 6, block_pushback: 30, hit_pushback: 24 }
            special { clip: cast,  level: mid, blockstun: 21, hitstop: 6,  block_pushback: 35, hit_pushback: 20 }
            throw   { clip: grab,  level: throw }
        }

        slots {
            jab      { class: light,  input: "5L", juggle_cost: 3 }
            strong   { class: medium, input: "5M", juggle_cost: 2, cancels: [any special] }
            launcher { class: heavy,  input: "2H", juggle_cost: 6, stance: crouching }
            throw    { class: throw,  input: "LM" }
            dash     { class: utility, input: "66", clip: rush }
        }

        require { point_blank: true }
    }
}

fighter! {
    pub RIN for Neon {
        jab { startup: 4, active: 3, on_block: -1, on_hit: 5, damage: 30, hitbox: { x: 20, y: 100, w: 60, h: 25 } }
        strong {
            startup: 7, active: 3, on_block: 0, on_hit: 4, damage: 60, hitbox: { x: 20, y: 85, w: 90, h: 40 },
            cancels: [.., { into: [dash], on: [hit], frames: 8..=11 }],
        }
        launcher { startup: 9, active: 4, on_block: -10, knockdown: 40, launch: 12, damage: 80, hitbox: { x: 15, y: 60, w: 75, h: 130 } }
        throw { startup: 5, active: 3, recovery: 23, knockdown: 18, damage: 120, hitbox: { x: 10, y: 40, w: 40, h: 60 } }
        dash { duration: 14, advance: 70 }

        /// Its animation is fixed, so its blockstun is solved. The leg stays out.
        move sweep {
            class: heavy, input: "3H", level: low, stance: crouching, juggle_cost: 7,
            startup: 10, active: 3, recovery: 24, blockstun: none, on_block: -11, knockdown: 30, damage: 90,
            hitbox: { x: 20, y: 0, w: 120, h: 25 }, hurtboxes: [{ frames: 9..=30, x: 20, y: 0, w: 110, h: 30 }],
        }
        move shot {
            class: special, input: "236L", juggle_cost: 2,
            startup: 14, active: 1, on_block: -4, on_hit: 0, damage: 60,
            hitbox: { x: 40, y: 80, w: 45, h: 40 }, projectile: { speed: 5, life: 120 },
        }
        move twin_shot {
            like: shot, input: "236LM", meter_cost: 100, on_block: 2, on_hit: 6, damage: 45,
            active: 1, hits: [{}, { gap: 3 }], projectile { speed: 8 },
        }
        move upper {
            class: special, input: "623H", clip: rush, juggle_cost: 4,
            startup: 5, active: 8, on_block: -22, knockdown: 30, damage: 100, advance: 20,
            hitbox: { x: 10, y: 60, w: 75, h: 140 }, invulnerable: [1..=3, { frames: 4..=12, to: [throw, projectile] }],
        }
        move parry { class: special, input: "22L", clip: pose, duration: 38, armor { frames: 2..=14, damage: 0, then: riposte } }
        move riposte { like: upper, follow_up: true, damage: 130, invulnerable: 1..=12 }
        move overdrive { class: super, input: "214214H", clip: pose, duration: 12, meter_cost: 300, grants { overdrive: 600 } }
        move flash {
            class: special, input: "214H", clip: rush, requires: [overdrive], juggle_cost: 3,
            startup: 6, active: 3, on_block: 2, on_hit: 8, damage: 70, hitbox: { x: 10, y: 40, w: 90, h: 80 },
        }

        combos {
            counter: { moves: [jab, strong, upper], on: counter },
            rush: [strong, dash, jab],
            juggle: [launcher, strong, upper],
            twins: [strong, twin_shot, jab],
            installed: { moves: [strong, flash, strong], with: [overdrive] },
        }
    }

    pub GORO for Neon {
        like: RIN,
        body { hurt_half: 52, push_width: 44, height: 190, health: 1150, walk: 3 }

        jab { hitbox { w: 70 } }
        move ram {
            class: special, input: "[4]6H", clip: rush, spends: [charge], juggle_cost: 6,
            startup: 16, active: 4, on_block: -6, knockdown: 25, damage: 110, advance: 160,
            hitbox: { x: 10, y: 60, w: 60, h: 60 }, armor { frames: 3..=16 },
        }

        combos { charged: { moves: [strong, ram], with: [charge] } }
    }
}

const _: () = assert!(RIN.named("sweep").blockstun() == 15);
const _: () = assert!(RIN.named("launcher").hitstun() == 41);
const _: () = assert!(RIN.named("shot").recovery() == 31);
const _: () = assert!(RIN.named("twin_shot").recovery() == 35);

#[test]
fn its_combos_deal_their_scaled_damage() {
    let damage = |fighter: framedata::Fighter<'static, Neon>| -> Vec<_> {
        fighter.combos().map(|combo| (combo.key(), combo.damage())).collect()
    };
    // 36 + 60 + 80; 60 + 30; 80 + 60 + 80; 60 + 45 + 45 + 24; 60 + 70 + 48.
    assert_eq!(damage(RIN), [("counter", 176), ("rush", 90), ("juggle", 220), ("twins", 174), ("installed", 178)]);
    assert_eq!(damage(GORO), [("charged", 170)]);
}
