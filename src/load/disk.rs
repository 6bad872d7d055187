//! Looks at files and folders, and remembers what it saw, so that a change can be noticed without parsing anything.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

use super::LoadError;

pub(super) const MANIFEST: &str = "Cargo.toml";
/// The folders beside a manifest that are no part of its library or its program.
const CARGOS_FOLDERS: [&str; 4] = ["target", "tests", "examples", "benches"];

#[derive(Default)]
pub(super) struct Disk {
    stamps: BTreeMap<PathBuf, Stamp>,
    /// `None` for a folder that could not be listed.
    listings: Vec<(PathBuf, Option<Vec<PathBuf>>)>,
    /// Each file that was read, the limit on its bytes, and their digest.
    contents: Vec<(PathBuf, usize, Option<u64>)>,
}

/// What can be known of a path without reading it.
#[derive(PartialEq, Eq)]
enum Stamp {
    Missing,
    Folder,
    File { is_regular: bool, size: u64, modified: Option<SystemTime>, permissions: fs::Permissions },
}

impl Stamp {
    fn of(path: &Path) -> Self {
        match fs::metadata(path) {
            Err(_) => Self::Missing,
            Ok(it) if it.is_dir() => Self::Folder,
            Ok(it) => Self::File {
                is_regular: it.is_file(),
                size: it.len(),
                modified: it.modified().ok(),
                permissions: it.permissions(),
            },
        }
    }
}

impl Disk {
    fn stamp(&mut self, path: &Path) -> &Stamp {
        self.stamps.entry(path.to_owned()).or_insert_with(|| Stamp::of(path))
    }

    /// Not a pipe or a device, which might never end.
    pub fn is_file(&mut self, path: &Path) -> bool {
        matches!(self.stamp(path), Stamp::File { is_regular: true, .. })
    }

    pub fn is_folder(&mut self, path: &Path) -> bool {
        *self.stamp(path) == Stamp::Folder
    }

    /// The Rust files and the folders in `folder`, by name.
    pub fn list(&mut self, folder: &Path) -> Result<Vec<PathBuf>, LoadError> {
        let listing = list(folder);
        self.listings.push((folder.to_owned(), listing.as_ref().ok().cloned()));
        listing.map_err(|error| LoadError::Unreadable { path: folder.to_owned(), cause: error.into() })
    }

    pub fn read(&mut self, file: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.stamp(file);
        let bytes = read(file, limit);
        self.contents.push((file.to_owned(), limit, bytes.as_ref().ok().map(digest)));
        bytes
    }

    pub fn looks_different(&self) -> bool {
        self.stamps.iter().any(|(path, stamp)| Stamp::of(path) != *stamp)
            || self.listings.iter().any(|(folder, listing)| list(folder).ok() != *listing)
    }

    pub fn reads_differently(&self) -> bool {
        self.contents.iter().any(|(file, limit, seen)| read(file, *limit).as_ref().ok().map(digest) != *seen)
    }
}

/// The Rust files at any depth under `folder`, as far as they can be listed.
pub(super) fn rust_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    entries(folder, usize::MAX).flatten().filter(|entry| !entry.file_type().is_dir()).map(DirEntry::into_path)
}

pub(super) fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn list(folder: &Path) -> walkdir::Result<Vec<PathBuf>> {
    entries(folder, 1).map(|entry| entry.map(DirEntry::into_path)).collect()
}

fn entries(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name().into_iter().filter_entry(may_hold_fighters)
}

fn may_hold_fighters(entry: &DirEntry) -> bool {
    let (path, name) = (entry.path(), entry.file_name());
    // Editors keep their locks and backups under hidden names.
    if name.as_encoded_bytes().starts_with(b".") {
        false
    } else if entry.file_type().is_dir() {
        let is_cargos = CARGOS_FOLDERS.iter().any(|folder| name == *folder) && path.with_file_name(MANIFEST).exists();
        // Cargo tags the folder that it builds in, whatever its name.
        !is_cargos && !path.join("CACHEDIR.TAG").exists()
    } else {
        path.extension().is_some_and(|extension| extension == "rs") && (entry.file_type().is_file() || path.is_file())
    }
}

fn read(file: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
