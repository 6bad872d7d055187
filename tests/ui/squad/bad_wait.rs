framedata::squad::squad! {
    EARLY { swipes: [{ position: top_left, wait: -1 }] }
    LATE { swipes: [{ position: top_left, wait: 10_000 }] }
    BETWEEN { swipes: [{ position: top_left, wait: 1.5 }] }
}

fn main() {}
