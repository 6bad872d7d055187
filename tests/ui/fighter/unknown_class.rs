include!("../game.rs");

framedata::fighter! {
    KINDS for Game {
        jab {}
        move class { class: haevy }
        move any { class: light, cancels: [any specail] }
    }
}

fn main() {}
