//! A game's rules and a unit in a crate of their own, without `std`, where `framedata` goes by another name.
#![no_std]

frames::rules! {
    /// A game measured in pixels.
    pub Duel {
        hurt_half: 24, push_width: 18, levels: [high], clips: [strike, run], numbers: [juggle], windows: [armor],
        defaults { light { level: high, clip: strike, blockstun: 9, hitstun: 14 } }
        slots {
            punch { class: light }
            kick  { class: medium, level: high, clip: strike }
            dash  { class: utility, clip: run, duration: 18 }
        }
    }
}

frames::squad::unit! {
    /// A unit with one of everything.
    pub HEALER {
        stationary: 3,
        attacks: [{ delay: 0, hits: [10] }],
        buffs { shield { delay: 2, per_hit: true, on_spark: true } }
        heals: [{ delay: 1, ticks: [4, 8] }],
    }
}
