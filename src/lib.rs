//! Fighting-game characters as checked Rust macros.
#![cfg_attr(not(feature = "std"), no_std)]

#[cfg(feature = "squad")]
pub mod squad;
