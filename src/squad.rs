//! Squad timing: when each hit, buff and heal of a Brave Frontier squad lands.
//!
//! [`unit!`] says what a unit does once it arrives. [`squad!`] places units, and so fixes when each arrives. A
//! [`Squad`] counts its sparks, lists its [`Timeline`], and searches for the placement that sparks most.

pub use framedata_core::squad::*;

/// Defines units as [`Unit`] constants.
///
/// A unit has exactly one of `moving` (a speed type from 1 to 5), `teleporting` (frames, or a measured unit such as
/// `zeis`) and `stationary` (frames). Each `delay` counts from its arrival.
///
/// ```
/// framedata::squad::unit! {
///     pub FELICE {
///         name: "Eternal Goddess Felice",
///         moving: 4,
///         attacks: [{ delay: 1, hits: [23, 26, 29] }],
///         buffs { bb_mod { delay: 0 } }
///     }
/// }
///
/// assert_eq!(FELICE.animation(), 30);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __unit {
    ($($units:tt)*) => { $crate::__private::unit! { $crate $($units)* } };
}

/// Defines squads as [`Squad`] constants: 1 to 6 members in swipe order, each on a position of its own.
///
/// `cut_in` defaults to `false` and `enemies` to 6. A member without a `unit` only delays the later swipes.
///
/// ```
/// use framedata::squad::{squad, unit};
///
/// unit! { pub ZEIS { teleporting: zeis, attacks: [{ delay: 1, hits: [40, 43, 46] }] } }
/// squad! {
///     pub TEAM { swipes: [{ position: top_right }, { unit: ZEIS, position: top_left }] }
/// }
///
/// assert!(TEAM.hit_frames(1).eq([67, 70, 73]));
/// const _: () = assert!(TEAM.landed_hits() == 18);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __squad {
    ($($squads:tt)*) => { $crate::__private::squad! { $crate $($squads)* } };
}

#[doc(inline)]
pub use {__squad as squad, __unit as unit};
