//! Fighters and squads that draw on another crate. This links as a static library with neither `std` nor an allocator.
#![no_std]
#![forbid(warnings, dead_code, non_local_definitions, unused_imports, unused_macros)]

/// A panic handler can be defined only if nothing links `std`.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

/// Fragments reach the macro wrapped in invisible groups.
macro_rules! boxer {
    ($(#[$attribute:meta])* $visibility:vis $name:ident, $rules:path, $startup:literal, $on_block:expr, $width:expr) => {
        fd::fighter! {
            $(#[$attribute])*
            $visibility $name for $rules {
                punch { startup: $startup, active: 2, on_block: $on_block, damage: 3, hitbox: { x: 10, y: 60, w: $width, h: 9 } }
                kick { like: punch, blockstun: 12, on_block: -9, on_hit: 1 }
                dash {}
            }
        }
    };
}

boxer!(
    /// Made by a macro of the user's.
    pub JAB, game::Duel, 4, -1, 30.5
);
boxer!(pub(crate) CROSS, game::Duel, 9, -2, 1_000);
boxer!(#[cfg(any())] pub JAB, game::Duel, 5, 0, 30);

const _: () = assert!(JAB.named("punch").recovery() == 9);
const _: () = assert!(CROSS.can_punish(JAB.named(game::DuelSlot::Kick.key())));
const _: () = assert!(JAB.checksum() != CROSS.checksum());

macro_rules! tiny_game {
    ($name:ident, $slot:ident, $($clip:ident),+) => {
        fd::rules! {
            /// Rules made by a macro of the user's.
            pub $name { hurt_half: 1, push_width: 1, levels: [mid], clips: [$($clip),+], slots { $slot { class: utility } } }
        }
        fd::fighter! {
            /// Its only fighter.
            pub MIME for $name { $slot { clip: bow, duration: 20 } }
        }
    };
}

tiny_game!(Tiny, taunt, bow, wave);

/// An engine's `match` on a clip is exhaustive.
#[must_use]
pub fn is_bowing() -> bool {
    match MIME.slot(TinySlot::Taunt).clip() {
        TinyClip::Bow => true,
        TinyClip::Wave => false,
    }
}

// Nothing uses these rules, or any of their enums.
fd::rules! { Unused { hurt_half: 1_000, push_width: 1, levels: [hit_high, hit_low, hit_mid], clips: [bow], slots {} } }

/// Public rules inside a function.
#[must_use]
pub fn local_meter() -> i32 {
    fd::rules! { pub Local { hurt_half: 1, push_width: 1, levels: [mid], clips: [bow], slots {} } }
    fd::fighter! { NOBODY for Local {} }
    NOBODY.full_meter()
}

/// Rules with the name of some that a glob brings in. Only a written `use` can shadow those.
pub mod variant {
    #[expect(clippy::wildcard_imports)]
    use super::*;

    mod game {
        fd::rules! { pub Tiny { hurt_half: 2, push_width: 1, levels: [mid], clips: [bow], slots {} } }
    }
    use game::Tiny;

    fd::fighter! { WIDE for Tiny {} }

    const _: () = assert!(WIDE.hurt_half().to_raw() == 2 * MIME.hurt_half().to_raw());
}

/// Units from this crate and from another, in one squad.
pub mod raid {
    use fd::squad::{squad, unit};

    macro_rules! runner {
        ($name:ident, $speed:literal, $($hit:expr),+) => {
            unit! { $name { moving: $speed, attacks: [{ delay: 1, hits: [$($hit),+], target: single }] } }
        };
    }

    runner!(RUNNER, 5, 6, 1_000);

    squad! {
        /// The runner arrives on frame 6, and its first hit meets the healer's.
        pub RAID {
            swipes: [
                { unit: ::game::HEALER, position: top_right, recast: true },
                { unit: RUNNER, position: top_left },
                { position: bottom_left },
            ],
        }
    }

    const _: () = assert!(RAID.landed_hits() == 14 && RAID.sparked_hits() == 2);

    /// The last frame on which the runner hits.
    #[must_use]
    pub fn last_hit() -> Option<i32> {
        RAID.hit_frames(1).last()
    }
}

/// A fighter under the built-in rules.
pub mod bell {
    use fd::fighter;

    include!("bell.rs");
}
