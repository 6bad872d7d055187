//! A roster that follows its files.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fmt, fs, mem};

use super::{LoadError, Source, files};
use crate::{OwnedFighter, RuleSet, Untyped};

/// How long files must stand still to count as saved. It is also the coarsest step of a file's time, FAT's.
const SETTLING: Duration = Duration::from_secs(2);

/// Fighters that keep up with their files. A game calls [`poll`](Self::poll) once a frame.
///
/// It keeps the last good roster while a file is broken, half saved or being replaced.
///
/// ```no_run
/// use framedata::{Emberline, LiveRoster, Rules};
///
/// let mut roster = LiveRoster::open(["src/fighters"], &Emberline::rules())?;
/// loop {
///     match roster.poll() {
///         Ok(Some(reload)) => println!("{} fighters replace {}", reload.new.len(), reload.old.len()),
///         Ok(None) => {}
///         Err(error) => eprintln!("{error}"),
///     }
///     // Play a frame with `roster.fighters()`.
/// }
/// # Ok::<(), framedata::LoadError>(())
/// ```
pub struct LiveRoster<R> {
    paths: Vec<PathBuf>,
    /// `None` to read them from the files.
    rules: Option<RuleSet>,
    fighters: Vec<OwnedFighter<R>>,
    /// Fighters that have been loaded, but are too few to trust yet.
    pending: Option<Vec<OwnedFighter<R>>>,
    stamps: Vec<Option<Stamp>>,
    /// When the stamps last changed, until the files have settled.
    changed_at: Option<Instant>,
    /// What was read last, or why nothing was.
    last_read: Result<Vec<Source>, String>,
}

/// The moment at which a [`LiveRoster`] changes, with the fighters on both sides of it.
#[non_exhaustive]
pub struct Reload<'a, R> {
    /// The fighters until now, to which the ids that a game holds still belong.
    pub old: Vec<OwnedFighter<R>>,
    /// The fighters from now on.
    pub new: &'a [OwnedFighter<R>],
}

impl LiveRoster<Untyped> {
    /// As [`open`](Self::open), under the files' own rules, which then reload too.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open), and every mistake in the rules.
    pub fn open_untyped(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Self, LoadError> {
        Self::start(paths, None)
    }
}

impl<R> LiveRoster<R> {
    /// Loads each path that is a file, and the `.rs` files under each that is a folder, in the order of their names.
    ///
    /// # Errors
    ///
    /// As for [`load`](crate::load()), or if a file cannot be read, or none has a fighter.
    pub fn open(paths: impl IntoIterator<Item: AsRef<Path>>, rules: &RuleSet<R>) -> Result<Self, LoadError> {
        Self::start(paths, Some(rules.untyped()))
    }

    fn start(paths: impl IntoIterator<Item: AsRef<Path>>, rules: Option<RuleSet>) -> Result<Self, LoadError> {
        let paths: Vec<_> = paths.into_iter().map(|path| path.as_ref().to_owned()).collect();
        let (stamps, sources) = (stamps(&paths), files::read(&paths)?);
        let fighters = files::fighters(&sources, rules.as_ref())?;
        let (changed_at, last_read) = (Some(Instant::now()), Ok(sources));
        Ok(Self { paths, rules, fighters, pending: None, stamps, changed_at, last_read })
    }

    /// The last good roster, in the order of its files and blocks.
    #[must_use]
    pub fn fighters(&self) -> &[OwnedFighter<R>] {
        &self.fighters
    }

    /// Takes in any change to the files' text. `None` if there is none.
    ///
    /// A half-saved file can look like one with fewer fighters, so a change that loses some waits until the files have
    /// stood still for two seconds.
    ///
    /// # Errors
    ///
    /// Why the changed files cannot be loaded, once for each change. The roster stays as it was.
    pub fn poll(&mut self) -> Result<Option<Reload<'_, R>>, LoadError> {
        self.poll_at(Instant::now())
    }

    fn poll_at(&mut self, now: Instant) -> Result<Option<Reload<'_, R>>, LoadError> {
        let stamps = stamps(&self.paths);
        if stamps != self.stamps {
            (self.stamps, self.changed_at) = (stamps, Some(now));
        }
        // A second save can leave the stamps as they are, so the text is compared until the files have settled.
        let Some(changed_at) = self.changed_at else { return Ok(None) };
        if now >= changed_at + SETTLING {
            self.changed_at = None;
        }
        self.load_if_changed(now)?;

        let new = self.pending.take_if(|new| new.len() >= self.fighters.len() || self.changed_at.is_none());
        Ok(new.map(|new| Reload { old: mem::replace(&mut self.fighters, new), new: &self.fighters }))
    }

    fn load_if_changed(&mut self, now: Instant) -> Result<(), LoadError> {
        let read = files::read(&self.paths);
        if read.as_ref().map_err(LoadError::to_string) == self.last_read.as_ref().map_err(String::clone) {
            return Ok(());
        }
        (self.pending, self.changed_at) = (None, Some(now));
        let sources = read.inspect_err(|error| self.last_read = Err(error.to_string()))?;
        let fighters = files::fighters(&sources, self.rules.as_ref());
        self.last_read = Ok(sources);
        self.pending = Some(fighters?);
        Ok(())
    }
}

/// What can be known of a file without reading it.
#[derive(PartialEq, Eq)]
struct Stamp {
    path: PathBuf,
    size: u64,
    modified: Option<SystemTime>,
    permissions: fs::Permissions,
}

/// `None` for what cannot be looked at.
fn stamps(paths: &[PathBuf]) -> Vec<Option<Stamp>> {
    let stamp = |path: PathBuf| {
        let file = fs::metadata(&path).ok()?;
        Some(Stamp { path, size: file.len(), modified: file.modified().ok(), permissions: file.permissions() })
    };
    files::list(paths).map(|path| stamp(path.ok()?)).collect()
}

impl<R> fmt::Debug for LiveRoster<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LiveRoster")
            .field("paths", &self.paths)
            .field("fighters", &self.fighters)
            .finish_non_exhaustive()
    }
}

impl<R> fmt::Debug for Reload<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reload").field("old", &self.old).field("new", &self.new).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RULES: &str = "rules! { Mime { hurt_half: 1, push_width: 1, levels: [mid], clips: [bow], slots {} } }";

    fn cast(names: &[&str]) -> String {
        names.iter().fold(RULES.to_owned(), |text, name| format!("{text} fighter! {{ {name} for Mime {{}} }}"))
    }

    #[test]
    fn a_fighter_is_lost_only_once_the_files_stand_still() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, cast(&["A", "B", "C"])).unwrap();
        let (mut roster, start) = (LiveRoster::open_untyped([&file]).unwrap(), Instant::now());

        fs::write(&file, cast(&["A"])).unwrap();
        assert!(roster.poll_at(start).unwrap().is_none());
        fs::write(&file, cast(&["A", "B"])).unwrap();
        assert!(roster.poll_at(start + SETTLING).unwrap().is_none());

        let reload = roster.poll_at(start + SETTLING * 2).unwrap().unwrap();
        assert_eq!((reload.old.len(), reload.new.len()), (3, 2));
        assert!(roster.poll_at(start + SETTLING * 3).unwrap().is_none());
    }
}
