framedata::squad::unit! {
    NO_MOVEMENT { attacks: [{ delay: 1, hits: [5] }] }
    TWO_MOVEMENTS { moving: 3, stationary: 0 }
}

fn main() {}
