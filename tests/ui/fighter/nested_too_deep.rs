include!("../game.rs");

framedata::fighter! {
    VALUES for Game {
        jab {}
        move deep { class: light, cancels: [[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]] }
    }
}

fn main() {}
