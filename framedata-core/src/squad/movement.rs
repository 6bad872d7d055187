//! Where a unit stands, and how long it takes to get to the enemy and back.

use super::MAX_MEMBERS;
use crate::vocabulary::words;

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

words! {
    /// One of the six places on the squad's side of the field. The left column is nearer the enemy.
    Position {
        /// Position A, in the front row.
        TopLeft = "top_left",
        /// Position B, in the back row.
        TopRight = "top_right",
        /// Position C, in the front row.
        MiddleLeft = "middle_left",
        /// Position D, in the back row.
        MiddleRight = "middle_right",
        /// Position E, in the front row.
        BottomLeft = "bottom_left",
        /// Position F, in the back row.
        BottomRight = "bottom_right",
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
            let mut distances =
                (0..100_000).filter(|&distance| [50, 41, 33, 24, 15].map(|s| frames(distance, s)) == travel).peekable();
            assert!(distances.peek().is_some(), "no distance gives {travel:?}");
            assert!(distances.all(|distance| frames(distance, 20) == back));
        }
    }
}
