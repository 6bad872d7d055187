//! `rules!`, `fighter!` and what they make, as a user meets them.

mod allocation;
mod bodies;
mod boundaries;
mod careless;
mod checksum;
mod duel;
mod errors;
mod help;
mod layering;
mod limits;
mod merging;
mod model;
mod neon;
mod outside;
mod oversized;
mod placeholders;
mod played_combos;
mod queries;
mod random;
mod run_time;
mod simulation;
mod spelling;
