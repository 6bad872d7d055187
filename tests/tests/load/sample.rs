//! A game whose fighters fit on a line, and the Emberline cast as text.

use framedata::{LoadError, OwnedFighter, Rules};

pub const ASH: &str = include_str!("../../../roster/src/ash.rs");
pub const BELL: &str = include_str!("../../../roster/src/bell.rs");

macro_rules! compiled_and_as_text {
    ($($rules:tt)*) => {
        framedata::rules! { $($rules)* }
        pub const MIME_RULES: &str = stringify!(rules! { $($rules)* });
    };
}

compiled_and_as_text! {
    pub Mime { hurt_half: 1, push_width: 1, levels: [mid], clips: [wave], slots { bow { class: utility, clip: wave } } }
}

/// A block with one fighter, whose one move lasts `frames`.
pub fn mime(name: &str, frames: i32) -> String {
    format!("fighter! {{ pub {name} for Mime {{ bow {{ duration: {frames} }} }} }}\n")
}

pub fn load_mimes(text: &str) -> Result<Vec<OwnedFighter<Mime>>, LoadError> {
    framedata::load(text, &Mime::rules())
}

pub fn names<R>(fighters: &[OwnedFighter<R>]) -> Vec<&str> {
    fighters.iter().map(|owned| owned.fighter().name()).collect()
}

/// Each problem as `line:column message`.
pub fn located(error: &LoadError) -> Vec<String> {
    error.problems().iter().map(|it| format!("{}:{} {}", it.line, it.column, it.problem.message)).collect()
}
