//! A second game, with a move of every kind.

use framedata::{fighter, rules};

rules! {
    /// A two-button game measured in pixels.
    pub Duel {
        hurt_half: 24,
        push_width: 18,
        full_meter: 3,
        levels: [high, low],
        unblockable: [grab],
        clips: [punch, kick, fireball, spin, dash],
        numbers: [juggle],
        windows: [hurt, armor],

        defaults {
            light { level: high, blockstun: 9, hitstun: 14, hit_pushback: 6 }
        }
        slots {
            punch { class: light,   clip: punch }
            kick  { class: medium,  clip: kick, level: low }
            dash  { class: utility, clip: dash, duration: 18 }
        }
        require { light_on_block: -2 }
        waivable: [light_on_block],
    }
}

fighter! {
    pub KITE for Duel {
        punch { startup: 4, active: 3, on_block: -1, damage: 3, hitbox: { x: 10, y: 60, w: 30, h: 12 }, cancels: [punch_again] }
        kick {
            startup: 7, active: 3, blockstun: 14, on_block: -5, recovery: 17, on_hit: 2, whiff_recovery: 21,
            damage: 6, hitbox: { x: 12, y: 4, w: 44, h: 14 }, cancels: [any special],
            windows { hurt { frames: 5.., x: 0, y: 0, w: 50, h: 20 } }
        }
        dash { duration: 16, advance: 60 }

        #[allow(light_on_block, reason = "a target combo is a commitment")]
        move punch_again { like: punch, follow_up: true, startup: 6, on_block: -7, cancels: [] }

        move jump_kick {
            class: medium, clip: kick, level: high, stance: airborne,
            startup: 6, active: 8, recovery: 3, blockstun: 12, hitstun: 16, damage: 5,
            hitbox: { x: 6, y: 10, w: 34, h: 24 },
        }

        move slow_shot {
            class: special, clip: fireball, level: high,
            startup: 14, active: 1, blockstun: 24, on_block: -6, on_hit: -1, damage: 5,
            hitbox: { x: 20, y: 50, w: 24, h: 24 }, projectile: { speed: 3.5, life: 120 },
        }
        move fast_shot { like: slow_shot, startup: 11, on_block: -9, projectile: { speed: 6, life: 70 } }

        move spin {
            class: special, clip: spin, level: high, advance: 40,
            startup: 10, blockstun: 18, on_block: -11, knockdown: 25, damage: 4,
            hitbox: { x: 8, y: 40, w: 40, h: 20 },
            hits: [{ active: 2 }, { gap: 6, active: 2 }, { gap: 6, active: 4, damage: 7, level: low }],
            numbers { juggle: 2 }
            windows { armor: 3..=9 }
        }

        combos { poke: [kick, spin] }
    }

    /// Kite with longer arms, a slower punch and one shot.
    pub HAWK for Duel {
        like: KITE,
        reach: 1.2,
        punch { startup: 5 }
        move fast_shot: none,
    }
}
