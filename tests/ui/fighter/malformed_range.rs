include!("../game.rs");

framedata::fighter! {
    VALUES for Game {
        jab {}
        move open { class: light, invulnerable: 1..8 }
        move unfinished { class: light, invulnerable: 1..= }
    }
}

fn main() {}
