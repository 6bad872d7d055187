include!("../game.rs");

framedata::fighter! {
    STOOPED for Game { body { height: 1.5, crouch_height: 1.6 } jab {} }
    GROUNDED for Game { body { jump { frames: 40 } } jab {} }
    FRAIL for Game { body { health: 0, push_width: 5 } jab {} }
}

fn main() {}
