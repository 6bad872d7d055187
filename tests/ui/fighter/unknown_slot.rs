include!("../game.rs");

framedata::fighter! {
    MISSPELT for Game { jba {} }
    UNDECLARED for Game { jab {}, uppercut { class: heavy } }
}

fn main() {}
