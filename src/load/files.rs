//! The files that have been opened for a roster, each once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::disk::Disk;
use super::left_out::Fate;
use super::outline::Outline;
use super::source::MAX_BYTES;
use super::{LoadError, Source};

pub(super) struct File {
    pub source: Source,
    pub outline: Outline,
    /// Why it has no outline. That is an error only if the file is to be read.
    pub fault: Option<LoadError>,
    /// `None` while nothing leads to it.
    pub fate: Option<Fate>,
    /// Whether only a `#[path]` or the like leads to it, from the roster's own folders.
    pub is_outside: bool,
    /// The position of the roster's path that led to it.
    pub origin: usize,
}

impl File {
    /// `position` is the one that it will have among the files.
    pub fn new(source: Source, position: usize, features: &[String]) -> Self {
        match source.tokens() {
            Ok(tokens) => Self::with(source, Outline::new(tokens, position, features), None),
            Err(problem) => Self::with(source, Outline::default(), Some(LoadError::Problems(vec![*problem]))),
        }
    }

    fn with(source: Source, outline: Outline, fault: Option<LoadError>) -> Self {
        Self { source, outline, fault, fate: None, is_outside: false, origin: 0 }
    }

    pub fn is_read(&self) -> bool {
        self.fate.is_some_and(Fate::is_read)
    }
}

pub(super) struct Files<'f> {
    pub all: Vec<File>,
    pub disk: Disk,
    features: &'f [String],
    /// By canonical path.
    positions: HashMap<PathBuf, usize>,
    /// The bytes that may yet be read.
    room: usize,
}

impl<'f> Files<'f> {
    pub fn new(features: &'f [String]) -> Self {
        Self { all: Vec::new(), disk: Disk::default(), features, positions: HashMap::new(), room: MAX_BYTES }
    }

    pub fn is_open(&self, path: &Path) -> bool {
        self.positions.contains_key(&canonical(path))
    }

    /// Gives its position.
    pub fn open(&mut self, path: &Path) -> usize {
        let next = self.all.len();
        let position = *self.positions.entry(canonical(path)).or_insert(next);
        if position == next {
            let unread = || Source { path: Some(path.to_owned()), text: String::new() };
            let file = match self.read(path) {
                Ok(source) => File::new(source, position, self.features),
                Err(fault) => File::with(unread(), Outline::default(), Some(fault)),
            };
            self.all.push(file);
        }
        position
    }

    fn read(&mut self, path: &Path) -> Result<Source, LoadError> {
        let unreadable = |cause| LoadError::Unreadable { path: path.to_owned(), cause };
        let bytes = self.disk.read(path, self.room + 1).map_err(unreadable)?;
        let room = self.room.checked_sub(bytes.len());
        self.room = room.unwrap_or(0);
        room.ok_or(LoadError::TooLarge)?;
        Source::new(Some(path.to_owned()), &io::read_to_string(&bytes[..]).map_err(unreadable)?)
    }
}

pub(super) fn canonical(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
