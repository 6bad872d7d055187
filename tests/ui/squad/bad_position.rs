framedata::squad::unit! { SCOUT { moving: 5 } }

framedata::squad::squad! {
    NOWHERE { swipes: [{ unit: SCOUT }, { position: top_lef }, { position: top_left }] }
}

fn main() {}
