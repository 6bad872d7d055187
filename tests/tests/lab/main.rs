//! The lab: its answers against a frame-by-frame model and brute force, and its command line as a designer meets it.

mod blockstrings;
mod commands;
mod infinites;
mod meaties;
mod routes;
mod sample;

#[expect(dead_code, reason = "the language's tests use the rest")]
#[path = "../language/games.rs"]
mod games;
#[path = "../language/model.rs"]
mod model;
#[path = "../language/random.rs"]
mod random;
