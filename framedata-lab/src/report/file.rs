//! Writes a report where the command line says.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::earlier::Kind;
use crate::Error;
use crate::output::plain;

/// Whether it is `-`.
pub fn is_standard_output(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Refuses a file that a report of this `kind` may not replace.
pub fn check_replaceable(path: &Path, kind: Kind<'_>) -> Result<(), Error> {
    // What cannot be written at all is for `write_to` to report, since `--force` would not help.
    let is_at_risk = !is_standard_output(path) && writable_target(path).is_ok_and(|target| target.exists());
    if is_at_risk && !kind.may_replace(path) {
        let cause = format!("it holds something other than an earlier {}", kind.name());
        return Err(Error::input(format!("cannot write {}: {cause}; `--force` replaces it", shown(path))));
    }
    Ok(())
}

/// Writes to `out` for `-`. A file is replaced only once all of its new content is written.
pub fn write_to(
    path: &Path,
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Error> {
    if is_standard_output(path) {
        return Ok(write(out)?);
    }
    let replace = || {
        let mut file = BufWriter::new(AtomicWriteFile::open(writable_target(path)?)?);
        write(&mut file)?;
        file.into_inner()?.commit()
    };
    replace().map_err(|error| Error::input(format!("cannot write {}: {error}", shown(path))))
}

/// The file that `path` leads to, which need not exist yet.
///
/// The new content is renamed into place, which would replace a symbolic link, a device or a read-only file alike.
fn writable_target(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        // It may yet be another user's.
        Ok(_) => File::options().write(true).open(path).and_then(|_| fs::canonicalize(path)),
        // A loop of links is another error, so this chain has an end.
        Err(error) if error.kind() == ErrorKind::NotFound => match (path.parent(), fs::read_link(path)) {
            (Some(folder), Ok(target)) => writable_target(&folder.join(target)),
            _ => Ok(path.to_owned()),
        },
        Err(error) => Err(error),
    }
}

/// A path as a message quotes it.
pub fn shown(path: &Path) -> String {
    format!("`{}`", plain(&path.to_string_lossy()))
}
