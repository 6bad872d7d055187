include!("../game.rs");

framedata::fighter! {
    KINDS for Game {
        jab {}
        move huge { class: light, damage: 99_999_999_999_999_999_999 }
        move tiny { class: light, advance: 0.000000001 }
    }
}

fn main() {}
