//! `gaps`: true blockstrings and frame traps.

use std::io::{self, Write};

use serde::Serialize;

use super::options::{Spacing, one_or_all, optional_move, why_no_opening};
use super::routes::By;
use super::{Fighter, Move};
use crate::lab::output::{Answer, Output, exact, heading, line, table};
use crate::lab::{Error, Lab};
use crate::{Gap, Length, Outcome, Untyped};

/// How many replies of one kind a row names, unless one string was asked about.
const MOST_NAMED: usize = 3;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  gaps bell
  gaps bell --gap 2
  gaps bell stand_light stand_medium --vs bell")]
pub struct Arguments {
    /// Who attacks
    fighter: String,
    /// The blocked move [default: each, listing only blockstrings and frame traps]
    #[arg(value_name = "MOVE")]
    first: Option<String>,
    /// The move after it [default: each]
    #[arg(value_name = "NEXT")]
    second: Option<String>,
    /// Only strings that leave the defender free for exactly this many frames
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    gap: Option<i32>,
    /// Say what this fighter interrupts or trades with
    #[arg(long, value_name = "FIGHTER")]
    vs: Option<String>,
    #[command(flatten)]
    spacing: Spacing,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Gaps<'a> {
    fighter: &'a str,
    vs: Option<&'a str>,
    #[serde(serialize_with = "exact")]
    distance: Length,
    strings: Vec<Pair<'a>>,
    why_empty: Option<String>,
    #[serde(skip)]
    most_named: usize,
}

#[derive(Serialize)]
struct Pair<'a> {
    first: &'a str,
    second: &'a str,
    by: By,
    gap: i32,
    kind: &'static str,
    replies: Option<Replies<'a>>,
}

#[derive(Default, Serialize)]
struct Replies<'a> {
    interrupts: Vec<&'a str>,
    trades: Vec<&'a str>,
    reverses: Vec<&'a str>,
}

pub fn run(arguments: &Arguments, lab: &Lab, out: &mut dyn Write) -> Result<(), Error> {
    let fighter = lab.fighter(&arguments.fighter)?;
    let first = optional_move(fighter, arguments.first.as_deref())?;
    let second = optional_move(fighter, arguments.second.as_deref())?;
    let vs = arguments.vs.as_deref().map(|written| lab.fighter(written)).transpose()?;
    let defenders = vs.as_ref().map_or(lab.fighters.as_slice(), std::slice::from_ref);
    let distance = arguments.spacing.of(fighter)?;

    let pairs = one_or_all(fighter, first).flat_map(|first| {
        let gaps = one_or_all(fighter, second).flat_map(move |second| first.gaps_at(second, distance));
        gaps.map(move |gap| (first, gap))
    });
    let is_overview = first.is_none() && arguments.gap.is_none();
    let mut strings: Vec<_> = pairs
        .clone()
        .filter(|(_, gap)| arguments.gap.is_none_or(|frames| frames == gap.frames()))
        .map(|(first, gap)| (first, gap, Kind::of(gap, defenders)))
        .filter(|&(.., kind)| !is_overview || matches!(kind, Kind::Blockstring | Kind::FrameTrap))
        .collect();
    strings.sort_by_key(|(first, gap, _)| (first.id(), gap.frames()));

    let why_empty = strings.is_empty().then(|| {
        let frames = pairs.map(|(_, gap)| gap.frames());
        match (frames.min_by_key(|frames| frames.abs_diff(arguments.gap.unwrap_or(i32::MIN))), arguments.gap) {
            (Some(nearest), Some(wanted)) => {
                format!("No string has a gap of {wanted}; the nearest is {nearest}.")
            }
            (Some(least), None) => {
                format!("No string is a blockstring or a frame trap; the smallest gap is {least}.")
            }
            (None, _) => why_no_string(first, second, distance),
        }
    });
    let strings = strings.into_iter().map(|(first, gap, kind)| Pair {
        first: first.key(),
        second: gap.second().key(),
        by: if gap.is_cancel() { By::Cancel } else { By::Link },
        gap: gap.frames(),
        kind: kind.word(),
        replies: vs.map(|vs| Replies::of(vs, gap)),
    });
    let most_named = if second.is_some() { usize::MAX } else { MOST_NAMED };
    let (fighter, vs) = (fighter.name(), vs.map(Fighter::name));
    Ok(arguments
        .output
        .write(&Gaps { fighter, vs, distance, strings: strings.collect(), why_empty, most_named }, out)?)
}

fn why_no_string(first: Option<Move>, second: Option<Move>, distance: Length) -> String {
    let Some(first) = first else {
        return format!("No blocked move from {distance} has another that follows it.");
    };
    let may_cancel = first.is_blockable() && second.is_some_and(|second| first.can_cancel_into(second));
    if !first.connects_at(distance) || (first.on_block().is_none() && !may_cancel) {
        return why_no_opening(first, distance);
    }
    match second {
        Some(second) if !second.is_attack() => why_no_opening(second, distance),
        Some(second) if !second.is_opener() && !may_cancel => {
            format!("`{}` needs a cancel, and `{}` has none into it.", second.key(), first.key())
        }
        Some(second) => {
            format!("`{}` does not reach after the pushback of `{}`.", second.key(), first.key())
        }
        None => format!("Nothing reaches after the pushback of `{}`.", first.key()),
    }
}

#[derive(Clone, Copy)]
enum Kind {
    Blockstring,
    /// As in a route, an unblockable move cannot land on a defender who is still stunned.
    TooEarly,
    FrameTrap,
    Interruptible,
}

impl Kind {
    fn of(gap: Gap<'_, Untyped>, defenders: &[Fighter]) -> Self {
        match gap.frames() {
            ..0 if gap.second().is_blockable() => Self::Blockstring,
            ..0 => Self::TooEarly,
            _ if defenders.iter().any(|defender| defender.can_interrupt(gap)) => Self::Interruptible,
            _ => Self::FrameTrap,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Blockstring => "true blockstring",
            Self::TooEarly => "unblockable in blockstun",
            Self::FrameTrap => "frame trap",
            Self::Interruptible => "interruptible",
        }
    }
}

impl<'a> Replies<'a> {
    fn of(defender: Fighter<'a>, gap: Gap<'_, Untyped>) -> Self {
        let mut replies = Self::default();
        for (reply, outcome) in defender.replies(gap) {
            match outcome {
                Outcome::Interrupts => replies.interrupts.push(reply.key()),
                Outcome::Trades => replies.trades.push(reply.key()),
                Outcome::Reverses => replies.reverses.push(reply.key()),
            }
        }
        replies
    }

    fn cell(&self, most_named: usize) -> String {
        let kinds = [("interrupts", &self.interrupts), ("trades", &self.trades), ("invulnerable", &self.reverses)];
        let phrases = kinds.into_iter().filter(|(_, keys)| !keys.is_empty()).map(|(outcome, keys)| {
            let (named, rest) = keys.split_at(keys.len().min(most_named));
            let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
            format!("{outcome}: {}{more}", named.join(", "))
        });
        phrases.reduce(|all, phrase| format!("{all}; {phrase}")).unwrap_or_else(|| "none".to_owned())
    }
}

impl Answer for Gaps<'_> {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        heading(
            out,
            &format!(
                "{} on block from {}, against {}",
                self.fighter,
                self.distance,
                self.vs.unwrap_or("the whole cast")
            ),
        )?;
        if let Some(reason) = &self.why_empty {
            return line(out, reason);
        }
        let headings = ["first", "second", "by", ">gap", "kind", "replies"];
        let rows = self.strings.iter().map(|it| {
            let cells =
                [it.first.to_owned(), it.second.to_owned(), it.by.to_string(), it.gap.to_string(), it.kind.to_owned()];
            cells.into_iter().chain(it.replies.as_ref().map(|replies| replies.cell(self.most_named)))
        });
        table(out, &headings[..headings.len() - usize::from(self.vs.is_none())], rows)
    }
}
