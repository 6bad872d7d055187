framedata::squad::unit! {
    NO_HITS { moving: 1, attacks: [{ delay: 1, hits: [] }, { delay: 1 }] }
    NEGATIVE { moving: 1, attacks: [{ delay: -1, hits: [3, -4, 5] }] }
    UNORDERED { moving: 1, attacks: [{ delay: 1, hits: [3, 9, 6] }] }
    TOO_LATE { moving: 1, attacks: [{ delay: 1, hits: [10_000, 4] }] }
}

fn main() {}
