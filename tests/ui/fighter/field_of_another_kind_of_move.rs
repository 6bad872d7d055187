include!("../game.rs");

framedata::fighter! {
    SHAPES for Game {
        jab {}
        move blocked_toss { class: heavy, level: grab, on_block: -2 }
        move chipping_toss { class: heavy, level: grab, recovery: 20, chip: 5 }
        move dash { class: utility, startup: 3 }
        move timed { class: light, duration: 12, on_hit: 2 }
    }
}

fn main() {}
