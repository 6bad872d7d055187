//! A game whose fighters fit on a line, and the Emberline cast as text.

use std::fs;

use framedata::{LiveRoster, LoadError, OwnedFighter, Rules};
use tempfile::TempDir;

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

/// A text in which each `@NAME` stands for the block of a fighter.
pub fn with_mimes(text: &str) -> String {
    let mut parts = text.split('@');
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |text, part| {
        let (name, rest) = part.split_at(part.find(|letter: char| !letter.is_ascii_uppercase()).unwrap_or(part.len()));
        text + mime(name, 9).trim_end() + rest
    })
}

/// Files in a temporary folder, each written [`with_mimes`].
pub struct Folder(TempDir);

impl Folder {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(file, text)| folder.write(file, text));
        folder
    }

    pub fn path(&self, path: &str) -> String {
        format!("{}/{path}", self.0.path().display())
    }

    pub fn write(&self, file: &str, text: &str) {
        let file = self.0.path().join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, with_mimes(text)).unwrap();
    }

    pub fn open(&self, path: &str, features: &[&str]) -> Result<LiveRoster<Mime>, LoadError> {
        LiveRoster::open_with([self.path(path)], &Mime::rules(), features)
    }

    /// `text` without the folder's own path.
    pub fn relative(&self, text: &str) -> String {
        text.replace(&self.path(""), "").replace('\\', "/")
    }
}

pub fn names<R>(fighters: &[OwnedFighter<R>]) -> Vec<&str> {
    fighters.iter().map(|owned| owned.fighter().name()).collect()
}

/// Each problem as `line:column message`.
pub fn located(error: &LoadError) -> Vec<String> {
    error.problems().iter().map(|it| format!("{}:{} {}", it.line, it.column, it.problem.message)).collect()
}
