include!("../game.rs");

framedata::fighter! {
    ADVANTAGE for Game {
        jab {}
        move stun { class: light, hitstun: 15, on_hit: 6 }
        move no_stun { class: light, on_hit: -11 }
        move last_stun { class: light, active: 1, hits: [{}, { hitstun: 20 }] }
        move trip { class: heavy, knockdown: -24 }
        move both { class: heavy, on_hit: 2, knockdown: 20 }
    }
}

fn main() {}
