//! The roster's files, and the two fighters who are picked from them.

use std::path::Path;

use framedata::{LiveRoster, LoadError, Untyped};

use crate::{Cast, Fighter, OwnedCast, OwnedFighter};

pub struct Roster {
    live: LiveRoster<Untyped>,
    picks: [usize; 2],
    /// Why the files as they are now do not load.
    pub error: Option<LoadError>,
}

impl Roster {
    pub fn open(paths: &[impl AsRef<Path>]) -> Result<Self, LoadError> {
        let mut roster = Self { live: LiveRoster::open_untyped(paths)?, picks: [0; 2], error: None };
        roster.live.left_out().iter().for_each(|line| eprintln!("note: {line}"));
        roster.pick(1, usize::from(roster.live.fighters().len() > 1));
        roster.pick(0, 0);
        Ok(roster)
    }

    pub fn fighters(&self) -> impl Iterator<Item = Fighter<'_>> + Clone {
        self.live.fighters().iter().map(OwnedFighter::fighter)
    }

    pub fn picks(&self) -> [usize; 2] {
        self.picks
    }

    pub fn owned_cast(&self) -> OwnedCast<'_> {
        self.picks.map(|pick| &self.live.fighters()[pick])
    }

    pub fn cast(&self) -> Cast<'_> {
        self.owned_cast().map(OwnedFighter::fighter)
    }

    /// If the files hold several games, and the other side's fighter is of another, it becomes a mirror match.
    pub fn pick(&mut self, side: usize, fighter: usize) {
        self.picks[side] = fighter;
        let [left, right] = self.cast().map(|it| (it.rules_body(), it.stage(), it.full_meter()));
        if left != right {
            self.picks = [fighter; 2];
        }
    }

    /// After a reload, gives the cast as it was. Each is found again by its name, or else by its place.
    pub fn poll(&mut self) -> Option<[OwnedFighter; 2]> {
        let reload = self.live.poll().unwrap_or_else(|error| {
            self.error = Some(error);
            None
        })?;
        let old = self.picks.map(|pick| reload.old[pick].clone());
        self.picks = self.picks.map(|pick| {
            let name = reload.old[pick].fighter().name();
            reload.new.iter().position(|it| it.fighter().name() == name).unwrap_or(pick.min(reload.new.len() - 1))
        });
        self.error = None;
        self.pick(0, self.picks[0]);
        Some(old)
    }
}
