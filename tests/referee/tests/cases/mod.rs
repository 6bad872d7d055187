//! Fighters that are known to have an infinite.

pub mod loops;
pub mod old_ash;
