//! What the dojo shows of the lab's answers. It is a package of its own, so this is public, but it is no promise.

use super::ask::replay::recording::Recording;
use super::ask::replay::script::{Script, Setting};
use super::ask::routes::Steps;
use framedata_core::play::{Input, Match};
use framedata_core::{Combo, Counter, Fighter, FoundRoute, Move, Untyped};

/// A combo as `replay` plays it.
pub struct Demonstration {
    /// The match before its first frame.
    pub start: Match,
    /// The inputs of each frame that is not hitstop.
    pub frames: Vec<[Input; 2]>,
}

impl Demonstration {
    /// One of the first fighter's listed combos, after a jump if it needs one.
    #[must_use]
    pub fn of_combo<'a>(cast: [Fighter<'a, Untyped>; 2], combo: Combo<'a, Untyped>) -> Self {
        Self::new(Setting::at_point_blank(cast).demonstration(combo))
    }

    /// The same for a route from point blank, whose first hit counts as `on`; or why it drops.
    pub fn of_route<'a>(
        cast: [Fighter<'a, Untyped>; 2],
        moves: &[Move<'a, Untyped>],
        on: Option<Counter>,
    ) -> Result<Self, String> {
        Setting { on, ..Setting::at_point_blank(cast) }.demonstration_of_route(moves).map(Self::new)
    }

    fn new(script: Script<'_>) -> Self {
        let Recording { start, frames, .. } = Recording::new(script);
        Self { start, frames }
    }
}

/// A route as `combos` writes it.
#[must_use]
pub fn notation(route: &FoundRoute<'_, Untyped>) -> String {
    Steps::from(route.steps()).to_string()
}
