use framedata::squad::unit;

unit! {
    NO_MOVEMENT { attacks: [{ delay: 1, hits: [5] }] }
    TWO_MOVEMENTS { moving: 3, stationary: 0 }
    TOO_SLOW { moving: 0 }
    TOO_FAST { moving: 6 }
    UNKNOWN_TELEPORTER { teleporting: zies }
    QUOTED_TELEPORTER { teleporting: "zeis" }
    BACK_IN_TIME { teleporting: -1 }
    NO_HITS { moving: 1, attacks: [{ delay: 1, hits: [] }, { delay: 1 }] }
    NEGATIVE { moving: 1, attacks: [{ delay: -1, hits: [3, -4, 5] }] }
    UNORDERED { moving: 1, attacks: [{ delay: 1, hits: [3, 9, 6] }] }
    TOO_LATE { moving: 1, attacks: [{ delay: 1, hits: [10_000, 4] }] }
    BAD_HEALS { moving: 1, heals: [{ delay: 0, ticks: [] }, { delay: 0, ticks: [20, 10] }] }
    BAD_BUFFS { moving: 1, buffs { crit { delay: 0 } crit { delay: 1 } spark { delay: 0, on_spark: true } } }
    // A slip in one field gives no error about what then seems to be missing.
    SLIPS { movng: 1, attacks: [{ delay: 1, hit: [3], target: every }] }
}

// A unit with errors is still defined, so its users get none of their own.
const _: () = assert!(TOO_FAST.animation() == 1);

fn main() {}
