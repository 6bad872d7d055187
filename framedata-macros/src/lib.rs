//! The procedural macros behind `framedata`.
