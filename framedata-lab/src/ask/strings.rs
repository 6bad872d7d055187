//! What a string is to a defender who blocks it, or why there is none.

use serde::Serialize;

use super::options::{why_no_opening, why_unavailable};
use super::{Fighter, Move};
use crate::output::first_few;
use framedata_core::known::KnownPart;
use framedata_core::{Gap, Outcome, Situation, Untyped};

#[derive(Default, Serialize)]
pub struct Replies<'a> {
    interrupts: Vec<&'a str>,
    trades: Vec<&'a str>,
    reverses: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    absorbs: Vec<&'a str>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Blockstring,
    /// It would be a blockstring, but for a hole in one of its moves.
    Holed,
    /// As in a route, an unblockable move cannot land on a defender who is still stunned.
    TooEarly,
    /// Nor on one who has the rules' `throw_protection`.
    Protected,
    FrameTrap,
    /// It would be a frame trap, if all the defenders' moves were known.
    Unanswered,
    Interruptible,
}

impl Kind {
    pub fn of(gap: Gap<'_, Untyped>, defenders: &[KnownPart]) -> Self {
        match gap.frames() {
            _ if gap.is_true_blockstring() => Self::Blockstring,
            ..0 if gap.second().is_blockable() => Self::Holed,
            ..0 => Self::TooEarly,
            _ if gap.is_too_early() => Self::Protected,
            _ if defenders.iter().any(|defender| defender.fighter().can_interrupt(gap)) => Self::Interruptible,
            _ if defenders.iter().all(KnownPart::is_complete) => Self::FrameTrap,
            _ => Self::Unanswered,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Blockstring => "true blockstring",
            Self::Holed => "has a hole",
            Self::TooEarly => "unblockable in blockstun",
            Self::Protected => "unblockable in protection",
            Self::FrameTrap => "frame trap",
            Self::Unanswered => "no known interrupt",
            Self::Interruptible => "interruptible",
        }
    }
}

impl<'a> Replies<'a> {
    pub fn of(defender: Fighter<'a>, gap: Gap<'_, Untyped>) -> Self {
        let mut replies = Self::default();
        for (reply, outcome) in defender.replies(gap) {
            match outcome {
                Outcome::Trades => replies.trades.push(reply.key()),
                Outcome::Reverses => replies.reverses.push(reply.key()),
                Outcome::Absorbs => replies.absorbs.push(reply.key()),
                _ => replies.interrupts.push(reply.key()),
            }
        }
        replies
    }

    pub fn cell(&self, most_named: usize) -> String {
        let kinds = [
            ("interrupts", &self.interrupts),
            ("trades", &self.trades),
            ("invulnerable", &self.reverses),
            ("armour", &self.absorbs),
        ];
        let named = kinds.into_iter().filter(|(_, keys)| !keys.is_empty());
        let phrases = named.map(|(outcome, keys)| format!("{outcome}: {}", first_few(keys, most_named)));
        phrases.reduce(|all, phrase| format!("{all}; {phrase}")).unwrap_or_else(|| "none".to_owned())
    }
}

pub fn why_no_string(fighter: Fighter, [first, via, second]: [Option<Move>; 3], situation: Situation) -> String {
    if let Some(reason) =
        [first, via, second].into_iter().flatten().find_map(|it| why_unavailable(it, situation.states))
    {
        return reason + ".";
    }
    let Some(first) = first else {
        return format!("No blocked move from {} has another that follows it.", situation.distance_of(fighter));
    };
    let may_cancel = first.is_blockable() && second.is_some_and(|second| first.can_cancel_into(second));
    let aim = first.against(situation);
    if !aim.connects() || (aim.on_block().is_none() && !may_cancel) {
        return why_no_opening(first, situation);
    }
    match second {
        Some(second) if !second.is_attack() => why_no_opening(second, situation),
        _ if via.is_some() => {
            let (second, via) =
                (second.map_or("Nothing".to_owned(), |it| format!("`{}` never", it.key())), via.map_or("", Move::key));
            format!("{second} follows `{}` through `{via}`, in range and paid for.", first.key())
        }
        Some(second) if !second.is_opener() && may_cancel && first.cancel_windows().any(|it| !it.is_default()) => {
            format!("`{}` needs a cancel, and on block `{}` has none that reaches with it.", second.key(), first.key())
        }
        Some(second) if !second.is_opener() && !may_cancel => {
            format!("`{}` needs a cancel, and `{}` has none into it.", second.key(), first.key())
        }
        Some(second)
            if first.meter_cost() + second.meter_cost() > first.fighter().full_meter() + first.meter_gain() =>
        {
            format!("A full meter does not pay for both `{}` and `{}`.", first.key(), second.key())
        }
        Some(second) => {
            format!("`{}` does not reach after the pushback of `{}`.", second.key(), first.key())
        }
        None => format!("Nothing reaches after the pushback of `{}`.", first.key()),
    }
}
