//! The one home of contact: whether a hit lands, what it does, and what may follow it.
//!
//! The match applies these pieces a frame at a time. The checks, queries and searches solve them for a defender who
//! stands still, mid-stage.

mod aim;
mod boxes;
mod effect;
mod follow;
mod position;
mod timing;

pub use self::aim::{Aim, Impact};
pub(crate) use self::aim::{Landing, Stretch};
pub use self::boxes::Target;
pub(crate) use self::boxes::{Miss, miss};
pub(crate) use self::effect::Effect;
pub(crate) use self::follow::{Attempt, Entry, Way};
pub(crate) use self::position::Position;
pub(crate) use self::timing::{MOST_PROJECTILES, NEVER};
