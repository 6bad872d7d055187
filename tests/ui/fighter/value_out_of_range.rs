include!("../game.rs");

framedata::fighter! {
    VALUES for Game {
        reach: 100.0001,
        jab { startup: 0 }
        move slow { class: light, startup: 10_000 }
        move pull { class: light, hit_pushback: -0.1 }
        move fine { class: light, advance: 0.12345 }
    }
}

fn main() {}
