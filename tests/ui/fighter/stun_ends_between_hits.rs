include!("../game.rs");

framedata::fighter! {
    HITS for Game {
        jab { active: 2, hits: [{ hitstun: 7 }, { gap: 6 }] }
    }
}

fn main() {}
