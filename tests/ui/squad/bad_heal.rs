framedata::squad::unit! {
    BAD_HEALS { moving: 1, heals: [{ delay: 0, ticks: [] }, { delay: 0, ticks: [20, 10] }] }
}

fn main() {}
