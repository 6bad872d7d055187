//! A game's rules in a crate of their own, without `std`, where `framedata` goes by another name.
#![no_std]

frames::rules! {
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
