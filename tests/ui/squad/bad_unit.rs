framedata::squad::unit! { SCOUT { moving: 5 } }

framedata::squad::squad! {
    NO_UNITS { swipes: [{ unit: "SCOUT", position: top_left }, { unit: self, position: top_right }] }
    UNDEFINED { swipes: [{ unit: SCOOT, position: top_left }] }
}

fn main() {}
