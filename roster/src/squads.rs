//! Sample units and squads.
//!
//! Felice, Zeis and Ensa-Taya have the figures of the Brave Frontier wiki's worked examples, which give only their first
//! three hits. The other units are invented.

use framedata::squad::{Squad, squad, unit};

unit! {
    /// A moving unit.
    pub FELICE { moving: 4, attacks: [{ delay: 1, hits: [23, 26, 29] }], buffs { bb_mod { delay: 0 } } }

    /// A teleporter.
    pub ZEIS { teleporting: zeis, attacks: [{ delay: 1, hits: [40, 43, 46] }], buffs { fire_ewd { delay: 0 } } }

    /// A stationary unit.
    pub ENSA_TAYA {
        name: "Ensa-Taya",
        stationary: 0,
        attacks: [{ delay: 1, hits: [91, 94, 97] }],
        buffs { bb_mod { delay: 0 } }
    }

    /// Makes the squad's sparks count for more.
    pub TINDER {
        moving: 3,
        attacks: [{ delay: 1, hits: [12, 15, 18, 21, 24, 27, 30, 33] }],
        buffs { spark_boost { delay: 0, per_hit: true, on_spark: true } }
    }

    /// Slow to arrive, with a buff that everyone wants.
    pub ANVIL {
        moving: 1,
        attacks: [{ delay: 1, hits: [6, 12, 18, 24, 30] }],
        buffs { attack_up { delay: 0 } }
    }

    /// Strikes all enemies, then singles one out.
    pub SHRIKE {
        moving: 5,
        attacks: [
            { delay: 1, hits: [20, 23, 26, 29, 32, 35] },
            { delay: 1, hits: [38, 41, 44], target: single },
        ],
    }

    /// Blinks in for a short burst.
    pub MOTH { teleporting: 18, attacks: [{ delay: 1, hits: [9, 12, 15, 18] }], animation: 20 }

    /// Heals from where she stands.
    pub WILLOW {
        stationary: 4,
        attacks: [{ delay: 12, hits: [15, 21, 27, 33] }],
        heals: [{ delay: 0, ticks: [10, 30, 50] }],
    }
}

squad! {
    /// The wiki's first two examples: Zeis swipes second and Felice third.
    pub EXAMPLE {
        swipes: [
            { position: top_right },
            { unit: ZEIS, position: top_left },
            { unit: FELICE, position: middle_right },
        ],
    }

    /// Six members, placed without thought, for the optimiser to improve.
    pub RAID {
        swipes: [
            { unit: TINDER, position: top_left },
            { unit: ANVIL, position: top_right },
            { unit: SHRIKE, position: middle_left },
            { unit: MOTH, position: middle_right, recast: true },
            { unit: WILLOW, position: bottom_left },
            { unit: FELICE, position: bottom_right },
        ],
    }

    /// Against one enemy, only units that do not run to it have a known timing.
    pub BOSS {
        cut_in: true,
        enemies: 1,
        swipes: [
            { unit: MOTH, position: top_left },
            { unit: WILLOW, position: top_right, recast: true },
            { unit: ZEIS, position: middle_left },
            { unit: ENSA_TAYA, position: middle_right },
        ],
    }
}

/// Every sample squad.
pub const SQUADS: &[Squad] = &[EXAMPLE, RAID, BOSS];
