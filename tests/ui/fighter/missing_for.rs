include!("../game.rs");

// Without its `for`: one error, and none where the fighter is used.
framedata::fighter! { FORGETFUL { jab { damage: 20 } } }
pub const ROSTER: &[framedata::Fighter<Game>] = &[FORGETFUL];
const _: () = assert!(FORGETFUL.named("jab").is_attack());

framedata::fighter! {
    PARENT for Game { jab {} }
    ECHO { like: PARENT }
}

fn main() {}
