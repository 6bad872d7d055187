//! A game's rules in a crate of their own, without `std`, where `framedata` goes by another name.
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
