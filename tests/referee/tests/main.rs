//! The tests that play matches.

mod play;
mod proofs;
