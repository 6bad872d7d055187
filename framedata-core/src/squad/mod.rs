//! Squad timing: when each hit, buff and heal of a Brave Frontier squad lands.
//!
//! A [`Unit`] says what happens after it arrives. A [`Squad`] places units and so fixes when each arrives. Its
//! [`Timeline`] lists the outcome, and [`Squad::optimize`] searches for the placement that sparks most.

mod attack;
mod cast;
mod lineup;
mod movement;
#[cfg(feature = "std")]
mod optimize;
mod timeline;
mod unit;
#[cfg(feature = "std")]
#[doc(hidden)]
pub mod written;

pub use attack::{TimedAttack, TimedHit};
pub use cast::{Cast, TimedBuff};
pub use lineup::{Squad, SquadSpec, Swipe};
pub use movement::{Movement, Position};
#[cfg(feature = "std")]
pub use optimize::{Score, Search, SearchError};
pub use timeline::{LateBuff, Timeline};
pub use unit::{Attack, Buff, BuffCheck, Heal, Target, Unit, UnitSpec};

/// The most members of a squad, which is also the number of positions.
const MAX_MEMBERS: usize = 6;
/// The most hits of a unit, over all its attacks.
const MAX_HITS: usize = 256;

/// A frame number as seconds since the first swipe, at 60 frames a second.
#[must_use]
pub const fn seconds(frame: i32) -> f64 {
    frame as f64 / 60.0
}
