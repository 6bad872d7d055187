//! One reading of a text or of a roster's files, from the start to the fighters.

use std::path::PathBuf;
use std::{panic, thread};

use super::disk::{Disk, digest};
use super::files::{File, Files};
use super::left_out::{Fate, LeftOut};
use super::reader::{self, Loaded, Settings};
use super::{LoadError, Source, tree};

extern crate proc_macro;

pub(super) struct Reading<R> {
    pub outcome: Result<Loaded<R>, LoadError>,
    /// What the outcome rests on.
    pub disk: Disk,
    /// Of the text that counted, and of any error.
    pub digest: u64,
    /// How many folders were read by their `mod` lines.
    pub trees: usize,
}

pub(super) fn of_text<R>(text: &str, settings: &Settings) -> Result<Loaded<R>, LoadError> {
    on_own_thread(|| {
        let file = File { fate: Some(Fate::Read), ..File::new(Source::new(None, text)?, 0, &settings.features) };
        reader::read(&mut [file], LeftOut::default(), settings)
    })
}

pub(super) fn of_paths<R>(paths: &[PathBuf], settings: &Settings) -> Reading<R> {
    on_own_thread(|| {
        let (mut files, mut trees) = (Files::new(&settings.features), 0);
        let outcome = tree::follow(paths, &mut files).and_then(|(left_out, count)| {
            trees = count;
            reader::read(&mut files.all, left_out, settings).and_then(with_a_fighter)
        });
        let texts: Vec<_> = files.all.iter().filter(|file| file.is_read()).map(|file| &file.source).collect();
        let digest = digest((texts, outcome.as_ref().err().map(LoadError::to_string)));
        Reading { outcome, disk: files.disk, digest, trees }
    })
}

/// Files without a fighter are more likely the wrong ones, or half saved, than an empty roster.
fn with_a_fighter<R>(loaded: Loaded<R>) -> Result<Loaded<R>, LoadError> {
    match (&loaded.fighters[..], &loaded.left_out[..]) {
        ([], []) => Err(LoadError::NoFighters),
        ([], _) => Err(LoadError::Problems(loaded.left_out)),
        _ => Ok(loaded),
    }
}

/// proc-macro2 keeps a copy of each text until its thread ends, and clearing those would break the caller's own spans.
fn on_own_thread<T: Send>(work: impl Fn() -> T + Sync) -> T {
    // Inside a procedural macro, tokens are the compiler's, and exist only on its thread.
    if proc_macro::is_available() {
        return work();
    }
    thread::scope(|scope| match thread::Builder::new().spawn_scoped(scope, &work) {
        Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        // As on the web, which has no threads.
        Err(_) => work(),
    })
}
