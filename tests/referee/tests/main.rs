//! The tests that play so many matches that they are built optimised.

mod cases;
mod generator;
mod proofs;
