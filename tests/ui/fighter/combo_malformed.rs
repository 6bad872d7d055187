include!("../game.rs");

framedata::fighter! {
    MALFORMED for Game {
        jab {}
        move smash { class: heavy }

        combos {
            misspelt: [jab, smahs],
            empty: [],
        }
    }
}

fn main() {}
