//! Random games, and matches of them played by a script or at random. The tests beside this hold the library to those.

pub mod bout;
pub mod mash;
pub mod opponent;
pub mod random;

/// How many rounds a random test plays: `count` is enough for a quick run, and `FRAMEDATA_GAMES` multiplies it.
#[must_use]
pub fn rounds(count: u64) -> u64 {
    count * std::env::var("FRAMEDATA_GAMES").map_or(1, |it| it.parse().expect("FRAMEDATA_GAMES is a whole number"))
}
