use framedata::squad::{squad, unit};

unit! {
    RUNNER { moving: 3 }
    BLINKER { teleporting: arthur }
    TURRET { stationary: 0 }
}

squad! {
    BOSS {
        enemies: 1,
        swipes: [
            { unit: RUNNER, position: top_left },
            { unit: BLINKER, position: top_right },
            { unit: self::BLINKER, position: middle_left, recast: true },
            { unit: TURRET, position: middle_right, recast: true },
        ],
    }
}

fn main() {}
