include!("../game.rs");

framedata::fighter! {
    PARENT for Game { jab {} }
    MISSPELT for Game { like: PARNET }
    TOO_SOON for Game { like: LATER }
    LATER for Game { jab {} }
    OTHER_RULES { like: PARENT }
}

fn main() {}
