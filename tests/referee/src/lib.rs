//! Random games, and matches of them played by a script or at random. The tests beside this hold the library to those.

pub mod bout;
pub mod mash;
pub mod random;
