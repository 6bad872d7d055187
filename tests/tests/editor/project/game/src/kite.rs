framedata::fighter! {
    pub KITE for duel::Duel {
        punch { startup: 4, active: 3, on_block: -1, damage: 3, hitbox: { x: 10, y: 60, w: 30, h: 12 } }
        kick {
            startup: 7, active: 3, blockstun: 14, on_block: -5, on_hit: 2, damage: 6,
            hitbox: { x: 12, y: 4, w: 44, h: 14 }, cancels: [spin],
            windows { hurt { frames: 5.., x: 0, y: 0, w: 50, h: 20 } }
        }

        /// Three turns, the last of them low.
        move spin {
            class: special, clip: spin, level: high,
            startup: 10, blockstun: 18, on_block: -11, knockdown: 25, damage: 4,
            hitbox: { x: 8, y: 40, w: 40, h: 20 },
            hits: [{ active: 2 }, { gap: 6, active: 2 }, { gap: 6, active: 4, level: low }],
            numbers { juggle: 2 }
        }
        move slow_spin { like: spin, startup: 20 }

        combos { poke: [kick, spin] }
    }

    pub HAWK for duel::Duel {
        like: KITE,
        reach: 1.5,
        move slow_spin: none,
        combos { peck: [punch, punch], dive: [kick, spin] }
    }
}

framedata::fighter! {
    /// Alone in her block.
    pub(crate) WREN for duel::Duel {
        punch { startup: 6, active: 3, on_block: -2, damage: 3, hitbox: { x: 10, y: 60, w: 30, h: 12 } }
        kick { like: punch, blockstun: 14, on_block: -5, on_hit: 2 }
    }
}
