include!("../game.rs");

framedata::fighter! {
    RICH for Game { jab { meter_cost: 500 } }
    DOWN for Game { jab { knockdown: 2, hitstun: 90 } }
    ISLE for Game {
        jab {}
        move a { class: light, follow_up: true, cancels: [b] }
        move b { class: light, follow_up: true, cancels: [a] }
    }
    CHAIN for Game {
        jab {}
        move last { class: light, follow_up: true }
        move first { class: light, follow_up: true, cancels: [last] }
    }
}

fn main() {}
