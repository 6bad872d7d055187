//! The one home of contact: whether a hit lands, what it does, and what may follow it.
//!
//! The match applies these pieces a frame at a time. The checks, queries and searches solve them for a defender who
//! stands still.

mod boxes;
mod effect;
mod follow;
mod position;
mod strike;
mod timing;

pub(crate) use self::boxes::{Miss, Target, miss};
pub(crate) use self::effect::Effect;
pub(crate) use self::follow::{Attempt, Entry, Way};
pub(crate) use self::position::Position;
pub use self::strike::Impact;
pub(crate) use self::strike::{Landing, Stretch, Strike};
pub(crate) use self::timing::{MOST_PROJECTILES, NEVER};
