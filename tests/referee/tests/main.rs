//! The tests that play matches.

mod generator;
mod play;
mod proofs;
