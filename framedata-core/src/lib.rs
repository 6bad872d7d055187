//! The arithmetic, checks and queries behind `framedata`.
#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "squad")]
pub mod squad;
