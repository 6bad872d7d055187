//! The identities that the solver, the checks and the queries share.

use crate::{Body, Length};

/// The distance between two bodies of this `push_width` whose push boxes touch.
#[inline]
#[must_use]
pub fn point_blank(push_width: Length) -> Length {
    let body = Body { push_width, ..Body::default() };
    body.point_blank(body)
}

/// The one identity, `stun = (active - 1) + recovery + advantage`, solved for `recovery` or for `advantage`.
#[cfg(feature = "std")]
pub(crate) const fn stun_left(stun: i32, active: i32, spent: i32) -> i32 {
    stun - (active - 1) - spent
}

/// The same identity, solved for the stun.
#[cfg(feature = "std")]
pub(crate) const fn stun_needed(active: i32, recovery: i32, advantage: i32) -> i32 {
    (active - 1) + recovery + advantage
}

/// An attack's length in frames. `startup` is its first active frame, so it is not counted twice.
#[cfg(feature = "std")]
pub(crate) const fn total(startup: i32, active: i32, recovery: i32) -> i32 {
    startup - 1 + active + recovery
}

/// On how many frames a move that takes `arrival` frames can start and still land within `frames`.
#[inline]
pub(crate) const fn window(frames: i32, arrival: i32) -> i32 {
    frames.saturating_sub(arrival).saturating_add(1)
}
