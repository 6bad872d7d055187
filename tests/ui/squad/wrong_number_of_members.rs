framedata::squad::unit! { SCOUT { moving: 5 } }

framedata::squad::squad! {
    SEVEN {
        swipes: [
            { position: top_left }, { position: top_right },
            { position: middle_left }, { position: middle_right },
            { position: bottom_left }, { position: bottom_right },
            { unit: SCOUT, position: top_left },
        ],
    }

    EMPTY { swipes: [] }
}

fn main() {}
