include!("../game.rs");

framedata::fighter! { pub {} }
framedata::fighter! { pub const EXTRA for Game { jab {} } }
framedata::fighter! { NO_PATH for 5 { jab {} } }
framedata::fighter! { NO_BLOCK for Game }

fn main() {}
