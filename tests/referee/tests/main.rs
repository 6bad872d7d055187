//! The tests that play matches.

mod cases;
mod generator;
mod play;
mod proofs;
