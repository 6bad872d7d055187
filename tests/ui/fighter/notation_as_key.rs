include!("../game.rs");

framedata::fighter! {
    NOTATION for Game {
        jab {}
        move 236P { class: light }
        move j.A { class: light }
        5A { damage: 10 }
    }
}

fn main() {}
