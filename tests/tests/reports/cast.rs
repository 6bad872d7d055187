//! A small game before and after a patch. `version-1.json` is the first release's export of `BEFORE`, so both must stay
//! as they are. `export.json` is today's.

use framedata::{Fighter, fighter, rules};

pub const BEFORE: &[Fighter<Yard>] = &[ROOK, WREN];
pub const AFTER: &[Fighter<Yard>] = &[PATCHED_ROOK, WREN];

rules! {
    pub Yard {
        hurt_half: 0.4,
        push_width: 0.5,
        scaling: [100, 80, 50],
        levels: [mid, low],
        unblockable: [grab],
        clips: [any_clip],
        numbers: [juggle],
        windows: [armor],
        defaults {
            light { clip: any_clip, level: mid, active: 2, blockstun: 10, damage: 20, hitbox: { x: 0.3, y: 1, w: 0.6, h: 0.2 } }
            heavy { clip: any_clip, level: low, active: 3, blockstun: 16, damage: 90, hitbox: { x: 0.3, y: 0, w: 1.0001, h: 0.2 } }
            special { clip: any_clip, level: mid, blockstun: 20, damage: 50, hitbox: { x: 0.4, y: 0.8, w: 0.5, h: 0.5 } }
        }
        slots { jab { class: light } kick { class: heavy } }
    }
}

fighter! {
    /// Steady.
    pub ROOK for Yard {
        reach: 1.0501,
        jab { startup: 4, on_block: -1, on_hit: 9, cancels: [bolt] }
        kick { startup: 9, on_block: -4, on_hit: 1, cancels: [drill] }
        /// Covers the ground.
        move bolt {
            class: special, name: "Bolt", input: "236P", startup: 22, active: 1, on_block: -12, on_hit: -2,
            block_pushback: 2, projectile: { speed: 0.125, life: 20 },
        }
        move drill {
            class: special, startup: 12, on_block: -10, knockdown: 20, advance: 0.5, invulnerable: 1..=3,
            hits: [{ active: 2 }, { gap: 4, active: 3, damage: 70 }], numbers { juggle: 2 }
            windows { armor { frames: 4..=9, x: 0, y: 0, w: 0.5, h: 1.5 } }
        }
        move dash { class: utility, clip: any_clip, duration: 15, advance: 1 }
        combos { basic: [jab, kick, drill] }
    }

    pub PATCHED_ROOK for Yard {
        like: ROOK,
        name: "Rook",
        jab { on_hit: 8 }
        kick { on_block: -5 }
        move bolt { startup: 18 }
        move dash: none,
        combos { basic: [kick, drill] }
    }

    pub WREN for Yard {
        jab { startup: 5, on_block: 1, on_hit: 4 }
        kick { startup: 10, on_block: -9, knockdown: 30 }
    }

    /// <b>Bold</b> | "quoted"
    pub ODD for Yard {
        like: WREN,
        name: "</title><i>Odd",
        jab { name: "<script>", input: "-3", on_block: -3 }
        kick { name: "=SUM(A1)|x", input: "@home" }
        /// One line,
        /// and another.
        move plus { like: jab, name: "+1, \"or\" so", input: "\t=1" }
        move escape { like: jab, name: "a\u{1b}[31m\\|b" }
    }
}
