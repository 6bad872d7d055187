include!("../game.rs");

framedata::fighter! {
    MISSING for Game {}
}

fn main() {}
