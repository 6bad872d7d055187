framedata::squad::unit! {
    TOO_SLOW { moving: 0 }
    TOO_FAST { moving: 6 }
}

// A unit with errors is still defined, so its users get none of their own.
const _: () = assert!(TOO_FAST.animation() == 1);

fn main() {}
