//! What the lab and the reports make of placeholders.

mod answers;
mod independence;

use framedata::lab::Lab;
use framedata::{OwnedFighter, Untyped};
use tempfile::NamedTempFile;

use crate::run::{Outcome, run};

struct Roster(Vec<OwnedFighter<Untyped>>);

impl Roster {
    fn new(source: &str) -> Self {
        Self(framedata::load_untyped(source).unwrap_or_else(|error| panic!("{error}")))
    }

    fn ask(&self, command: &str) -> Outcome {
        let fighters: Vec<_> = self.0.iter().map(OwnedFighter::fighter).collect();
        run(&Lab::new().fighters(&fighters), command)
    }

    /// The patch notes from the export of `old`.
    fn since(&self, old: &Self, options: &str) -> Outcome {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, old.ask("export").text()).unwrap();
        let fighters: Vec<_> = self.0.iter().map(OwnedFighter::fighter).collect();
        let arguments = ["diff", file.path().to_str().unwrap()].into_iter().chain(options.split_whitespace());
        run(&fighters[..], &arguments.collect::<Vec<_>>())
    }
}
