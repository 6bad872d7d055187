include!("../game.rs");

framedata::fighter! {
    DECLARED for Game { move jab {} }
    REPEATED for Game { jab {}, jab {} }
    RESERVED for Game { jab {}, move none { class: light } }
}

fn main() {}
