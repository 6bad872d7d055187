include!("../game.rs");

// rustc prints `1 .5` as `1.5`, but it is three tokens.
framedata::fighter! { SPLIT for Game { jab { advance: 1 .5 } } }

fn main() {}
