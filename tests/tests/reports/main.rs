//! The lab's reports: `export`, `diff` and `site`.

mod cast;
mod diff;
mod export;
mod files;
mod mechanics;
mod names;
mod random;
mod site;

use std::path::Path;
use std::process::ExitCode;

use framedata::Fighter;
use framedata::lab::Lab;
use serde_json::Value;
use tempfile::NamedTempFile;

struct Outcome {
    code: ExitCode,
    out: String,
    errors: String,
}

fn run(lab: &Lab<'_>, arguments: &[&str]) -> Outcome {
    let (mut out, mut errors) = (Vec::new(), Vec::new());
    let code = lab.run(arguments, &mut out, &mut errors);
    Outcome { code, out: String::from_utf8(out).unwrap(), errors: String::from_utf8(errors).unwrap() }
}

impl Outcome {
    #[track_caller]
    fn text(self) -> String {
        assert_eq!(self.code, ExitCode::SUCCESS, "{}", self.errors);
        self.out
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }

    #[track_caller]
    fn assert_refused(self, cause: &str) {
        assert_eq!(self.code, ExitCode::from(2));
        assert!(self.errors.contains(cause), "no `{cause}` in: {}", self.errors);
        assert_eq!(self.out, "");
    }
}

fn export<R>(roster: &[Fighter<'_, R>], format: &str) -> String {
    run(&Lab::new().fighters(roster), &["export", "--format", format]).text()
}

fn diff<R>(old: impl AsRef<[u8]>, roster: &[Fighter<'_, R>], options: &[&str]) -> Outcome {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, old).unwrap();
    run(&Lab::new().fighters(roster), &[&["diff", text(file.path())], options].concat())
}

fn page(lab: &Lab<'_>) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.html");
    run(lab, &["site", text(&file)]).text();
    std::fs::read_to_string(file).unwrap()
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}
