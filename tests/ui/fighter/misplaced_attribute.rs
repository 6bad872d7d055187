include!("../game.rs");

framedata::fighter! {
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

fn main() {}
