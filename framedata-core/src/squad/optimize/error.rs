//! Why a search has no answer.

use std::fmt;

use super::MAX_DEMANDS;
use crate::squad::Position;

/// Why [`Squad::optimize_with`](crate::squad::Squad::optimize_with) has no answer. Members and orders are indices from
/// 0; the message counts them from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchError {
    /// A pin names a member or a place in the swipe order that the squad does not have.
    PastTheEnd {
        /// The index given.
        index: usize,
        /// How many members the squad has.
        members: usize,
    },
    /// A member is pinned to two positions, or to two places in the swipe order.
    PinnedTwice {
        /// The member.
        member: usize,
    },
    /// Two members are pinned to this position.
    PositionTaken(Position),
    /// Two members are pinned to this index of the swipe order.
    OrderTaken(usize),
    /// No member gives a demanded buff.
    UnknownBuff {
        /// The buff demanded.
        buff: String,
        /// The buffs that the squad has.
        known: Vec<String>,
    },
    /// More than 16 buffs are demanded.
    TooManyDemands,
    /// No placement that keeps the pins lets these buffs reach every attack.
    Unmet {
        /// One buff that fails alone, or several that fail together though they would not without any one of them.
        buffs: Vec<String>,
    },
}

impl fmt::Display for SearchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PastTheEnd { index, members } => {
                let swipe = nth(*index);
                write!(f, "a pin names the {swipe} swipe, but the squad has only {members}")
            }
            Self::PinnedTwice { member } => {
                write!(f, "the {} member is pinned to two different places", nth(*member))
            }
            Self::PositionTaken(position) => write!(f, "two members are pinned to `{position}`"),
            Self::OrderTaken(index) => write!(f, "two members are pinned to swipe {}", nth(*index)),
            Self::UnknownBuff { buff, known } if known.is_empty() => {
                write!(f, "no member gives `{buff}`: the squad has no buffs")
            }
            Self::UnknownBuff { buff, known } => {
                write!(f, "no member gives `{buff}`: the squad has `{}`", known.join("`, `"))
            }
            Self::TooManyDemands => write!(f, "a search can demand at most {MAX_DEMANDS} buffs"),
            Self::Unmet { buffs } => {
                let together = if buffs.len() > 1 { " together" } else { "" };
                let buffs = buffs.join("` and `");
                write!(f, "no placement lets `{buffs}`{together} reach every attack")
            }
        }
    }
}

impl std::error::Error for SearchError {}

/// An index as an ordinal: 0 is "1st".
fn nth(index: usize) -> String {
    let number = index as u128 + 1;
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
