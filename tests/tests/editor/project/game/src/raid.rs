framedata::squad::unit! {
    pub FELICE { moving: 4, attacks: [{ delay: 1, hits: [23, 26, 29] }] }
}

framedata::squad::squad! {
    pub RAID { swipes: [{ unit: FELICE, position: top_left }] }
}
