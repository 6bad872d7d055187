include!("../game.rs");

framedata::fighter! {
    KEYS for Game {
        jab {}
        #[allow(light_on_blok, reason = "misspelt")]
        move waived { class: light, on_block: -9 }
    }
}

fn main() {}
