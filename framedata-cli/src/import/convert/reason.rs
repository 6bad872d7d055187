//! Why a row is no move, and what is worth saying of one that is.

use std::fmt;

use framedata_core::wording::listed;

use crate::import::layout::Field;

#[derive(Clone, Debug)]
pub enum Reason {
    /// At least one field.
    Lacks(Vec<Field>),
    Unreadable(Field),
    Date(Field),
    /// With what the other cells make it.
    Contradiction(Field, i32),
    /// With the language's own message.
    Refused(String),
    /// It has more cells than the header.
    Overflow,
    /// Its fighter is past a limit.
    Fighter,
}

impl Reason {
    /// What the rows that are counted together have in common.
    pub fn summary(&self) -> String {
        match self {
            Self::Lacks(fields) => format!("no `{}`", fields[0].key()),
            Self::Unreadable(field) => format!("`{}` is not a number of frames", field.key()),
            Self::Date(field) => format!("a spreadsheet has turned `{}` into a date", field.key()),
            Self::Contradiction(field, _) => format!("`{}` contradicts the other cells", field.key()),
            Self::Refused(_) => "numbers that the language refuses".into(),
            Self::Overflow => "more cells than the header; is a separator in a cell that has no quotes?".into(),
            Self::Fighter => "the fighter is past a limit of the language".into(),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lacks(fields) => write!(f, "no {}", listed(fields.iter().map(|field| field.key()), "or")),
            Self::Contradiction(_, solved) => write!(f, "{}, which make it {solved}", self.summary()),
            Self::Refused(message) => f.write_str(message),
            _ => f.write_str(&self.summary()),
        }
    }
}

/// Something that a move has not taken straight from its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    Assumed,
    LongerRecovery,
    SolvedFromStun,
    SolvedFromTotal,
    OtherStun,
    OtherTotal,
    NoKnockdown,
    NoDamage,
    SharedDamage,
    NoAttack,
    NoClass,
    Airborne,
}

impl Remark {
    /// To follow a count of moves.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Assumed => "with a value from `--assume`",
            Self::LongerRecovery => "with a longer recovery than was assumed, as their advantages need",
            Self::SolvedFromStun => "with a recovery or an advantage that follows from their stun",
            Self::SolvedFromTotal => "with active frames or a recovery that follow from their total",
            Self::OtherStun => "whose advantage gives another stun than the sheet's, which is in their notes",
            Self::OtherTotal => "whose frames give another total than the sheet's, which is in their notes",
            Self::NoKnockdown => "that knock down with no advantage given, and take the placeholder 0",
            Self::NoDamage => "without damage, which waive that check",
            Self::SharedDamage => "whose damage is not listed by hit, and is shared evenly among their hits",
            Self::NoAttack => "that have only a length, and are written as no attacks",
            Self::NoClass => "of no known kind, which are classed as `medium`",
            Self::Airborne => "that are taken to be airborne, by their name or input",
        }
    }
}
