//! The match itself: its rules one by one, and what must hold of any play at all.

mod dojo;
mod mashing;
mod moving;
mod reloading;
mod rollback;
mod striking;
mod types;
