use framedata::squad::{squad, unit};

unit! { SCOUT { moving: 5 } }

squad! {
    TAKEN_TWICE { swipes: [{ unit: SCOUT, position: top_left }, { position: top_left }] }
    SEVEN {
        swipes: [
            { position: top_left }, { position: top_right },
            { position: middle_left }, { position: middle_right },
            { position: bottom_left }, { position: bottom_right },
            { unit: SCOUT, position: top_left },
        ],
    }
    EMPTY { swipes: [] }
    NO_ENEMIES { enemies: 0, swipes: [{ position: top_left }] }
    SEVEN_ENEMIES { enemies: 7, swipes: [{ position: top_left }] }
    NOWHERE { swipes: [{ unit: SCOUT }, { position: top_lef }, { position: top_left }] }
    NO_UNITS { swipes: [{ unit: "SCOUT", position: top_left }, { unit: self, position: top_right }] }
    UNDEFINED { swipes: [{ unit: SCOOT, position: top_left }] }
}

// A squad with errors is still defined, so its users get none of their own.
const _: () = assert!(TAKEN_TWICE.sparked_hits() == 1);

fn main() {}
