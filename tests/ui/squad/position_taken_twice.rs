framedata::squad::unit! { SCOUT { moving: 5 } }

framedata::squad::squad! {
    TAKEN_TWICE { swipes: [{ unit: SCOUT, position: top_left }, { position: top_left }] }
}

// A squad with errors is still defined, so its users get none of their own.
const _: () = assert!(TAKEN_TWICE.sparked_hits() == 1);

fn main() {}
