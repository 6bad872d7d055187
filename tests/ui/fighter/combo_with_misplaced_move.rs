include!("../game.rs");

framedata::fighter! {
    MISPLACED for Game {
        jab { cancels: [ender] }
        move ender { class: light, follow_up: true }
        move toss { class: heavy, level: grab, recovery: 20 }
        move dash { class: utility }

        combos {
            tick_throw: [jab, toss],
            headless: [ender, jab],
            moving: [jab, dash],
        }
    }
}

fn main() {}
