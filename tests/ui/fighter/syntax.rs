include!("../game.rs");

const FAST: i32 = 4;

framedata::fighter! {
    COMMAS for Game {
        jab { startup: 5 active: 2 }
        move doubled { class: light,, startup: 5 }
        move semicolon { class: light; startup: 5 }
        move listed { class: light, cancels: [jab doubled] }
        move gappy { class: light, cancels: [jab,, doubled] }
    }

    VALUES for Game {
        jab { startup: , active: 2 }
        move bare { class: light, follow_up }
        move equals { class: light, startup = 5 }
        move keyless { class: light, 5 }
        move symbol { class: light, startup: ? }
        move unit { class: light, startup: 5f }
        move open { class: light, invulnerable: 1..8 }
        move unfinished { class: light, invulnerable: 1..= }
        move deep { class: light, cancels: [[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]] }
    }

    RUST for Game {
        jab { startup: FAST }
        move sum { class: light, startup: 4 + 1 }
        move literal { class: light, hitbox: Hitbox { x: 1, y: 1, w: 1, h: 1 } }
    }

    ATTRIBUTES for Game {
        #[inline]
        jab {}
        move field { class: light, #[cfg(test)] startup: 5 }
        move trailing {
            class: light,
            /// Notes go above the move.
        }
    }
}

framedata::fighter! { pub {} }
framedata::fighter! { pub const EXTRA for Game { jab {} } }
framedata::fighter! { NO_PATH for 5 { jab {} } }
framedata::fighter! { NO_BLOCK for Game }

fn main() {}
