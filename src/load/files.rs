//! A roster's files.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::source::MAX_BYTES;
use super::{LoadError, Source, reader};
use crate::{OwnedFighter, RuleSet};

/// Files without a fighter are more likely the wrong ones, or half saved, than an empty roster.
pub(super) fn fighters<R>(sources: &[Source], rules: Option<&RuleSet>) -> Result<Vec<OwnedFighter<R>>, LoadError> {
    let fighters = reader::read(sources, rules)?;
    if fighters.is_empty() { Err(LoadError::NoFighters) } else { Ok(fighters) }
}

/// Each path that is a file, and the Rust files under each that is a folder, by name.
pub(super) fn list(paths: &[PathBuf]) -> impl Iterator<Item = Result<PathBuf, LoadError>> {
    paths.iter().flat_map(|root| {
        // Editors keep their locks and backups under hidden names.
        let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
        let entries = WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_shown);
        entries.filter_map(move |entry| match entry {
            Ok(entry) => is_source(&entry).then(|| Ok(entry.into_path())),
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                error.into_io_error().map(|cause| Err(LoadError::Unreadable { path, cause }))
            }
        })
    })
}

fn is_source(entry: &DirEntry) -> bool {
    match entry.depth() {
        0 => !entry.path().is_dir(),
        _ => entry.path().extension().is_some_and(|extension| extension == "rs") && entry.path().is_file(),
    }
}

/// A file that is named twice is read once.
pub(super) fn read(paths: &[PathBuf]) -> Result<Vec<Source>, LoadError> {
    let (mut sources, mut seen, mut room) = (Vec::new(), HashSet::new(), MAX_BYTES);
    for path in list(paths) {
        let path = path?;
        if seen.insert(fs::canonicalize(&path).unwrap_or_else(|_| path.clone())) {
            let unreadable = |cause| LoadError::Unreadable { path: path.clone(), cause };
            let bytes = read_at_most(&path, room + 1).map_err(unreadable)?;
            room = room.checked_sub(bytes.len()).ok_or(LoadError::TooLarge)?;
            let text = io::read_to_string(&bytes[..]).map_err(unreadable)?;
            sources.push(Source::new(Some(path), &text)?);
        }
    }
    Ok(sources)
}

fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
