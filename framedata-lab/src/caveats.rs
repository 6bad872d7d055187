//! The sentences that say what an answer does not know.

use std::fmt::Display;

use framedata_core::known::{KnownPart, Unknown};
use framedata_core::{Cell, Combo, Fighter, Move, Untyped};

use crate::output::first_few;
use crate::report::text::counted;

/// What a punish or a link is called when it follows from a startup and an advantage only.
pub const BY_FRAMES: &str = "by frames alone";

pub const MAY_NOT_REACH: &str = "What is by frames alone is in time, but may not reach";

/// The verdict on a move that is not known to be safe.
pub const NO_KNOWN_PUNISH: &str = "no known punish";

// For [`of_moves`].
pub const MAY_PUNISH: &str = "May punish too";
pub const MAY_APPROACH: &str = "Not tried with a walk or a dash";
pub const IN_NO_ROUTE: &str = "Not tried in routes";

const MOST_NAMED: usize = 6;

/// A value, or `?`.
pub fn or_unknown(value: Option<impl Display>) -> String {
    value.map_or_else(|| Cell::Unknown.to_string(), |value| value.to_string())
}

/// Why there is no answer at all.
pub fn refusal(unknown: Unknown<'_>) -> String {
    format!("No answer: {unknown}.")
}

pub fn unproved(combo: Combo<'_, Untyped>, unknown: Unknown<'_>) -> String {
    format!("The combo `{}` is not proved: {unknown}.", combo.key())
}

pub fn by_frames(unknown: Unknown<'_>) -> String {
    format!("{MAY_NOT_REACH}: {unknown}.")
}

/// Names each move that `fighter` has left out, if there are any.
pub fn all_left_out(fighter: Fighter<'_, Untyped>) -> Option<String> {
    first_left_out(fighter, usize::MAX)
}

/// The same, with only the first few names.
pub fn left_out(fighter: Fighter<'_, Untyped>) -> Option<String> {
    first_left_out(fighter, MOST_NAMED)
}

fn first_left_out(fighter: Fighter<'_, Untyped>, most: usize) -> Option<String> {
    let names: Vec<_> = fighter.left_out().collect();
    let (name, count) = (fighter.name(), counted(names.len(), "move"));
    (!names.is_empty()).then(|| format!("{name} has {count} left out: {}.", first_few(&names, most)))
}

/// Says `what` goes for some moves of one fighter, and why it does for the first.
pub fn of_moves<'a>(what: &str, moves: impl IntoIterator<Item = (Move<'a, Untyped>, Unknown<'a>)>) -> Option<String> {
    let moves: Vec<_> = moves.into_iter().collect();
    let (&(first, unknown), keys) = (moves.first()?, Vec::from_iter(moves.iter().map(|(mv, _)| mv.key())));
    Some(format!("{what}: {}'s {}; {unknown}.", first.fighter().name(), first_few(&keys, MOST_NAMED)))
}

/// The moves that a question to `known` has passed over.
pub fn passed_over(known: &KnownPart<'_>) -> impl Iterator<Item = String> + use<> {
    let all = known.refusal([]).map(|unknown| format!("No attack of {} is counted: {unknown}.", known.whole.name()));
    all.or_else(|| of_moves("Not counted", known.set_aside.iter().copied())).into_iter().chain(left_out(known.whole))
}
