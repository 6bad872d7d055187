//! Why a row is no move, and what is worth saying of one that is.

use std::fmt;

#[derive(Clone, Debug)]
pub enum Reason {
    NoStartup,
    /// It has more cells than the header.
    Overflow,
    /// With the language's own message.
    Refused(String),
    /// Its fighter has this many moves already.
    Full(usize),
}

impl Reason {
    /// What the rows that are counted together have in common.
    pub fn summary(&self) -> String {
        match self {
            Self::NoStartup => "no `startup`".into(),
            Self::Overflow => "more cells than the header; is a separator in a cell that has no quotes?".into(),
            Self::Refused(_) => "numbers that the language refuses".into(),
            Self::Full(limit) => format!("the fighter has the limit of {limit} moves"),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(message) => f.write_str(message),
            _ => f.write_str(&self.summary()),
        }
    }
}

/// Something that a move has not taken straight from its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    Date,
    LongerRecovery,
    OtherStun,
    OtherTotal,
    SharedDamage,
    NoDamage,
    MayNotHit,
    NoAttack,
    Airborne,
    FollowUp,
    Setup,
    MayNeedSetup,
}

impl Remark {
    /// To follow a count of moves.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Date => "with a cell that a spreadsheet has turned into a date; format it as text, and type it again",
            Self::LongerRecovery => "whose recovery is too short for their advantage, and so a placeholder",
            Self::OtherStun => "whose advantage gives another stun than the sheet's, so that the stun is a placeholder",
            Self::OtherTotal => {
                "whose frames give another total than the sheet's, so that the recovery is a placeholder"
            }
            Self::SharedDamage => "whose damage is not listed by hit, and so a placeholder",
            Self::NoDamage => "that deal no damage, and waive that check",
            Self::MayNotHit => "that may be no attacks, so that the startup is a placeholder",
            Self::NoAttack => "that are written as no attacks",
            Self::Airborne => "that are airborne, by their name or input",
            Self::FollowUp => "that come out of another move, and are its follow-ups",
            Self::Setup => "that need something first, and require the state `setup`",
            Self::MayNeedSetup => "that may need something first, and require `setup` as a placeholder",
        }
    }
}
