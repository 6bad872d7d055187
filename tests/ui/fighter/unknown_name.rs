include!("../game.rs");

framedata::fighter! {
    NAMES for Game {
        jab { level: lwo }
        move clip { class: light, clip: somersault }
        move cancel { class: light, cancels: [jba] }
        move number { class: light, numbers { jugle: 1 } }
        move window { class: light, windows { armour: 1..=2 } }
        move copy { like: jabb }
    }
}

fn main() {}
