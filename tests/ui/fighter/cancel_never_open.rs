include!("../game.rs");

framedata::fighter! {
    SHUT for Game {
        jab {}
        move early { class: heavy, cancels: [{ into: [jab], frames: 2..=6 }] }
        move dash { class: utility, cancels: [{ into: [jab], on: [hit] }] }
        move nested { class: heavy, cancels: [{ into: [..] }] }
        move late { class: heavy, cancels: [{ into: [jab], frames: 20..=99 }] }
    }
}

fn main() {}
