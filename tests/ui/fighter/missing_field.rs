include!("../game.rs");

framedata::fighter! {
    SHAPES for Game {
        jab {}
        move bare { class: special, clip: swing, level: mid, active: 2 }
        move toss { class: heavy, level: grab }
    }
}

fn main() {}
