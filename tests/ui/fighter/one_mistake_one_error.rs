include!("../game.rs");

// One mistake, and one error: nothing that depends on the broken move speaks up.
framedata::fighter! {
    PARENT for Game {
        jab { on_block: 9, cancels: [ender] }
        move low_jab { like: jab, level: low }
        move ender { class: light, follow_up: true }
        combos { double: [jab, low_jab, ender] }
    }

    ECHO for Game { like: PARENT, jab { damage: 20 } }
}

const _: () = assert!(PARENT.named("jab").links(ECHO.named("low_jab")));

pub fn total() -> i32 {
    PARENT.slot(GameSlot::Jab).total()
}

fn main() {}
