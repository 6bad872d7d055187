include!("../game.rs");

framedata::fighter! {
    SHORT for Game {
        jab {}
        move costly { class: heavy, meter_cost: 60, hitstun: 24, cancels: [costly] }
        move shove { class: light, hit_pushback: 0.2 }

        combos {
            too_far: [shove, jab],
            too_dear: [costly, costly],
        }
    }
}

fn main() {}
