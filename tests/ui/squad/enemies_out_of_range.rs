framedata::squad::squad! {
    NO_ENEMIES { enemies: 0, swipes: [{ position: top_left }] }
    SEVEN_ENEMIES { enemies: 7, swipes: [{ position: top_left }] }
}

fn main() {}
