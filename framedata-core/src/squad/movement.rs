//! Where a unit stands, and how long it takes to get to the enemy and back.

use core::fmt;

use super::MAX_MEMBERS;

/// Frames from each position to the centre of the field, for speed types 1 to 5.
const TRAVEL: [[i32; 5]; MAX_MEMBERS] = [
    [15, 13, 10, 7, 4],
    [30, 24, 19, 14, 9],
    [20, 16, 13, 9, 6],
    [40, 33, 26, 19, 12],
    [18, 15, 12, 8, 5],
    [33, 27, 21, 15, 9],
];

/// Frames from the centre back to each position. Derived from `TRAVEL`, as the test below shows.
const RETURN: [i32; MAX_MEMBERS] = [6, 12, 8, 16, 7, 13];

/// The teleport times that players have measured.
pub(super) const TELEPORTERS: [(&str, i32); 12] = [
    ("arthur", 10),
    ("carrol", 22),
    ("ciara", 31),
    ("diastima", 20),
    ("gabriela", 29),
    ("kalon", 44),
    ("licht", 14),
    ("mariela", 39),
    ("neferet", 33),
    ("zalvard", 16),
    ("zeis", 24),
    ("zenia", 17),
];

/// One of the six places on the squad's side of the field. The left column is nearer the enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Position {
    /// Position A.
    TopLeft,
    /// Position B.
    TopRight,
    /// Position C.
    MiddleLeft,
    /// Position D.
    MiddleRight,
    /// Position E.
    BottomLeft,
    /// Position F.
    BottomRight,
}

impl Position {
    /// Positions A to F.
    pub const ALL: [Self; MAX_MEMBERS] = [
        Self::TopLeft,
        Self::TopRight,
        Self::MiddleLeft,
        Self::MiddleRight,
        Self::BottomLeft,
        Self::BottomRight,
    ];

    pub(super) const KEYS: [&str; MAX_MEMBERS] =
        ["top_left", "top_right", "middle_left", "middle_right", "bottom_left", "bottom_right"];

    /// The name that `squad!` uses, such as `top_left`.
    #[must_use]
    pub const fn key(self) -> &'static str {
        Self::KEYS[self as usize]
    }

    /// The position with this [`key`](Self::key).
    #[must_use]
    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|position| position.key() == key)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

/// How a unit gets to the enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Movement {
    /// Runs there, at this speed type: 1 is the slowest and 5 the fastest.
    Moving(i32),
    /// Appears there after this many frames, from any position.
    Teleporting(i32),
    /// Attacks in place after this many frames.
    Stationary(i32),
}

impl Movement {
    /// The movement of a teleporter whose time has been measured, by its lower-case name.
    ///
    /// ```
    /// # use framedata_core::squad::Movement;
    /// assert_eq!(Movement::teleporter("zeis"), Some(Movement::Teleporting(24)));
    /// ```
    #[must_use]
    pub fn teleporter(name: &str) -> Option<Self> {
        let &(_, frames) = TELEPORTERS.iter().find(|(known, _)| *known == name)?;
        Some(Self::Teleporting(frames))
    }

    /// The frame on which a unit sets off after `earlier` other swipes.
    pub(super) const fn start(self, earlier: usize, cut_in: bool) -> i32 {
        let earlier = earlier as i32;
        match (self, cut_in) {
            (_, false) => earlier * 2,
            (Self::Teleporting(_), true) => earlier * 2 - 6,
            (_, true) => earlier,
        }
    }

    /// Frames from setting off until arrival.
    pub(super) const fn way_out(self, from: Position) -> i32 {
        match self {
            Self::Moving(speed_type) => TRAVEL[from as usize][speed_type as usize - 1],
            Self::Teleporting(frames) | Self::Stationary(frames) => frames,
        }
    }

    /// Frames from turning back until home. A lone enemy is not met at the centre, so the way is unknown.
    pub(super) const fn way_home(self, to: Position, enemies: u32) -> Option<i32> {
        match self {
            Self::Stationary(_) => Some(0),
            _ if enemies == 1 => None,
            _ => Some(RETURN[to as usize]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{RETURN, TRAVEL};

    #[test]
    fn every_distance_that_explains_the_travel_table_gives_the_return_frames() {
        // Distances are in tenths and speeds in ten-thousandths.
        let frames = |distance: i32, speed: i32| distance * speed / 100_000;
        for (travel, back) in TRAVEL.into_iter().zip(RETURN) {
            let mut distances = (0..100_000)
                .filter(|&distance| [50, 41, 33, 24, 15].map(|s| frames(distance, s)) == travel)
                .peekable();
            assert!(distances.peek().is_some(), "no distance gives {travel:?}");
            assert!(distances.all(|distance| frames(distance, 20) == back));
        }
    }
}
