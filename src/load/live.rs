//! A roster that follows its files.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, mem};

use super::disk::Disk;
use super::reader::{Loaded, Settings};
use super::{LoadError, LocatedProblem, reading};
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
    settings: Settings,
    current: Version<R>,
    /// A roster that has been loaded, but may come from a half-saved file.
    pending: Option<Version<R>>,
    disk: Disk,
    /// When the files last changed, until they have settled.
    changed_at: Option<Instant>,
    /// Of the last reading, good or bad.
    digest: u64,
}

struct Version<R> {
    fighters: Vec<OwnedFighter<R>>,
    left_out: Vec<String>,
    /// How many folders were read by their `mod` lines.
    trees: usize,
}

impl<R> Version<R> {
    fn new(loaded: Loaded<R>, trees: usize) -> Self {
        let left_out = loaded.left_out.iter().map(LocatedProblem::on_one_line).collect();
        Self { fighters: loaded.fighters, left_out, trees }
    }

    /// While its `lib.rs` is being replaced, a folder looks like a plain one, with all that was left out.
    fn may_be_half_saved(&self, old: &Self) -> bool {
        self.fighters.len() < old.fighters.len() || self.trees < old.trees
    }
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
        Self::open_untyped_with(paths, &[])
    }

    /// As [`open_with`](Self::open_with), under the files' own rules.
    ///
    /// # Errors
    ///
    /// As for [`open_untyped`](Self::open_untyped).
    pub fn open_untyped_with(
        paths: impl IntoIterator<Item: AsRef<Path>>,
        features: &[&str],
    ) -> Result<Self, LoadError> {
        Self::start(paths, settings(None, features))
    }

    /// As [`from_text`](Self::from_text), under the text's own rules.
    ///
    /// # Errors
    ///
    /// As for [`from_text`](Self::from_text), and every mistake in the rules.
    pub fn from_untyped_text(text: &str, features: &[&str]) -> Result<Self, LoadError> {
        Self::still(text, settings(None, features))
    }
}

impl<R> LiveRoster<R> {
    /// Loads some files and folders. A folder with a `lib.rs`, `main.rs` or `mod.rs` is read by its `mod` lines, as
    /// rustc would with no feature on. Of any other, each `.rs` file is read.
    ///
    /// # Errors
    ///
    /// Every mistake in the blocks, a file that is missing or cannot be read, two fighters of one name, or no fighter.
    pub fn open(paths: impl IntoIterator<Item: AsRef<Path>>, rules: &RuleSet<R>) -> Result<Self, LoadError> {
        Self::open_with(paths, rules, &[])
    }

    /// As [`open`](Self::open), with `#[cfg(feature = "..")]` true of each of `features`.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    pub fn open_with(
        paths: impl IntoIterator<Item: AsRef<Path>>,
        rules: &RuleSet<R>,
        features: &[&str],
    ) -> Result<Self, LoadError> {
        Self::start(paths, settings(Some(rules.untyped()), features))
    }

    /// As [`load`](crate::load()), with some features on, and with other conditional blocks
    /// [left out](Self::left_out). It follows no file, so it never changes.
    ///
    /// # Errors
    ///
    /// Every mistake in the blocks, or two fighters of one name.
    pub fn from_text(text: &str, rules: &RuleSet<R>, features: &[&str]) -> Result<Self, LoadError> {
        Self::still(text, settings(Some(rules.untyped()), features))
    }

    fn start(paths: impl IntoIterator<Item: AsRef<Path>>, settings: Settings) -> Result<Self, LoadError> {
        let paths: Vec<_> = paths.into_iter().map(|path| path.as_ref().to_owned()).collect();
        let reading::Reading { outcome, disk, digest, trees } = reading::of_paths(&paths, &settings);
        let current = Version::new(outcome?, trees);
        Ok(Self { paths, settings, current, pending: None, disk, changed_at: Some(Instant::now()), digest })
    }

    fn still(text: &str, settings: Settings) -> Result<Self, LoadError> {
        let (current, disk) = (Version::new(reading::of_text(text, &settings)?, 0), Disk::default());
        Ok(Self { paths: Vec::new(), settings, current, pending: None, disk, changed_at: None, digest: 0 })
    }

    /// The last good roster, in the order of its files and blocks.
    #[must_use]
    pub fn fighters(&self) -> &[OwnedFighter<R>] {
        &self.current.fighters
    }

    /// A line for each place at which that roster leaves out what may be a fighter, with the names and the reason.
    #[must_use]
    pub fn left_out(&self) -> &[String] {
        &self.current.left_out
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
        // A second save can leave sizes and times as they are, so the text is compared until the files have settled.
        if self.disk.looks_different() || (self.changed_at.is_some() && self.disk.reads_differently()) {
            self.changed_at = Some(now);
            self.read_again()?;
        }
        self.changed_at.take_if(|changed_at| now >= *changed_at + SETTLING);

        let new = self.pending.take_if(|new| self.changed_at.is_none() || !new.may_be_half_saved(&self.current));
        Ok(new.map(|new| Reload { old: mem::replace(&mut self.current, new).fighters, new: &self.current.fighters }))
    }

    fn read_again(&mut self) -> Result<(), LoadError> {
        let reading = reading::of_paths(&self.paths, &self.settings);
        let version = reading.outcome.map(|loaded| Version::new(loaded, reading.trees));
        self.disk = reading.disk;
        if mem::replace(&mut self.digest, reading.digest) != reading.digest {
            self.pending = None;
            self.pending = Some(version?);
        } else if let Ok(version) = version {
            // The fighters are the same, but what is left out may not be.
            *self.pending.as_mut().unwrap_or(&mut self.current) = version;
        }
        Ok(())
    }
}

fn settings(rules: Option<RuleSet>, features: &[&str]) -> Settings {
    let features = features.iter().map(|&feature| feature.to_owned()).collect();
    Settings { rules, features, needs_distinct_names: true }
}

impl<R> fmt::Debug for LiveRoster<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LiveRoster")
            .field("paths", &self.paths)
            .field("fighters", &self.fighters())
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
    use std::fs;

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

    #[test]
    fn a_settled_roster_notices_a_mod_line_that_is_added_or_removed() {
        let (folder, mut now) = (tempfile::tempdir().unwrap(), Instant::now());
        let write = |file: &str, text: &str| fs::write(folder.path().join(file), text).unwrap();
        write("lib.rs", &cast(&["A"]));
        write("b.rs", "fighter! { B for Mime {} }");
        let mut roster = LiveRoster::open_untyped([folder.path()]).unwrap();
        for (line, fighters, left_out) in [("", 1, 1), ("mod b;", 2, 0), ("// mod b;", 1, 1)] {
            write("lib.rs", &(cast(&["A"]) + line));
            for _ in 0..2 {
                now += SETTLING * 2;
                roster.poll_at(now).unwrap();
            }
            assert_eq!((roster.fighters().len(), roster.left_out().len()), (fighters, left_out), "{line}");
        }
    }
}
