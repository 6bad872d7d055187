//! One project in one server, which the tests take turns to edit.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use framedata_lsp::Editor;

/// A file of the project, as it is saved.
#[derive(Clone, Copy)]
pub struct File {
    pub path: &'static str,
    pub text: &'static str,
}

macro_rules! project_file {
    ($path:literal) => {
        File { path: $path, text: include_str!(concat!("project/", $path)) }
    };
}

/// A fighter under Emberline.
pub const BELL: File = File { path: "game/src/bell.rs", text: include_str!("../../../roster/src/bell.rs") };
/// Fighters under the rules of another crate.
pub const KITE: File = project_file!("game/src/kite.rs");
/// Ordinary code that uses the fighters.
pub const GAME: File = project_file!("game/src/lib.rs");
/// The rules, in a crate of their own.
pub const DUEL: File = project_file!("duel/src/lib.rs");
/// A unit and a squad.
pub const RAID: File = project_file!("game/src/raid.rs");
pub const SOURCES: [File; 5] = [BELL, KITE, GAME, DUEL, RAID];

const MANIFESTS: [(&str, &str); 3] = [
    ("Cargo.toml", "workspace = { members = ['duel', 'game'], resolver = '3' }"),
    (
        "duel/Cargo.toml",
        "package = { name = 'duel', edition = '2024' }
         dependencies = { framedata.path = $FRAMEDATA }",
    ),
    (
        "game/Cargo.toml",
        "package = { name = 'game', edition = '2021' }
         dependencies = { framedata = { path = $FRAMEDATA, features = ['squad'] }, duel.path = '../duel' }",
    ),
];

pub struct Project {
    pub editor: MutexGuard<'static, Editor>,
}

impl Project {
    /// The project, with every file as it is saved.
    pub fn open() -> Self {
        static EDITOR: LazyLock<Mutex<Editor>> = LazyLock::new(|| {
            let files = [&MANIFESTS[..], &SOURCES.map(|file| (file.path, file.text))].concat();
            let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("editor");
            Mutex::new(Editor::start_with_macro_server(&root, &files, Some(&renamed_macro_server(&root))))
        });
        let mut editor = EDITOR.lock().unwrap_or_else(PoisonError::into_inner);
        for file in SOURCES {
            editor.edit(file.path, file.text);
        }
        Self { editor }
    }

    /// Edits the saved text: its first `old` becomes `new`. Returns the text and the cursor, a `|` in `new`.
    pub fn change(&mut self, file: File, old: &str, new: &str) -> (String, usize) {
        let start = file.text.find(old).unwrap_or_else(|| panic!("{} lacks `{old}`", file.path));
        let text = file.text.replacen(old, &new.replace('|', ""), 1);
        self.editor.edit(file.path, &text);
        (text, start + new.find('|').unwrap_or(0))
    }

    /// After a [`change`](Self::change): what each diagnostic underlines, and its first line.
    pub fn errors(&mut self, file: File, old: &str, new: &str) -> Vec<(String, String)> {
        let (text, _) = self.change(file, old, new);
        let mut found = self.editor.diagnostics(file.path);
        found.sort_by_key(|it| it.range.start);
        let first_line = |message: &str| message.lines().next().unwrap_or_default().to_owned();
        found.into_iter().map(|it| (text[it.range].to_owned(), first_line(&it.message))).collect()
    }

    #[track_caller]
    pub fn assert_clean(&mut self, file: File) {
        let found = self.editor.diagnostics(file.path);
        assert!(found.is_empty(), "in {}: {found:#?}", file.path);
    }

    /// The hover at the `|` in `place`, a piece of the saved text.
    pub fn hover(&mut self, file: File, place: &str) -> String {
        let (_, cursor) = self.change(file, &place.replace('|', ""), place);
        self.editor.hover(file.path, cursor)
    }
}

/// A copy of the toolchain's macro server under another name, so that no test can depend on the usual one.
fn renamed_macro_server(root: &Path) -> PathBuf {
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output().unwrap().stdout;
    let server = Path::new(str::from_utf8(&sysroot).unwrap().trim()).join("libexec/rust-analyzer-proc-macro-srv");
    let renamed = root.join("expander");
    fs::create_dir_all(root).unwrap();
    // It finds the toolchain's libraries through the search path that cargo gives to a test.
    fs::copy(&server, &renamed).unwrap_or_else(|error| panic!("cannot copy {server:?}: {error}"));
    renamed
}
