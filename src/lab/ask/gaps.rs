//! `gaps`: true blockstrings and frame traps.

use std::io::{self, Write};

use serde::Serialize;

use super::options::{Defender, Spacing, Versus, one_or_all, optional_move, why_no_opening};
use super::{Fighter, Move};
use crate::lab::output::{Answer, Output, exact, first_few, heading, line, table};
use crate::lab::{Error, Lab};
use crate::{Body, Gap, Length, Outcome, Untyped};

/// How many replies of one kind a row names, unless one string was asked about.
const MOST_NAMED: usize = 3;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
With `--vs`, it says what that fighter interrupts or trades with.

Examples:
  gaps bell
  gaps bell --gap 2
  gaps bell stand_light stand_medium --vs bell")]
pub struct Arguments {
    /// Who attacks
    fighter: String,
    /// The blocked move [default: each, listing only blockstrings, frame traps and holes]
    #[arg(value_name = "MOVE")]
    first: Option<String>,
    /// The move after it [default: each]
    #[arg(value_name = "NEXT")]
    second: Option<String>,
    /// Only strings that leave the defender free for exactly this many frames
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    gap: Option<i32>,
    #[command(flatten)]
    versus: Versus,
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
    /// `cancel`, `link`, or `hole` for a gap inside one move.
    by: &'static str,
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
    let Defender { fighter: vs, body } = arguments.versus.of(fighter, lab)?;
    let defenders = vs.as_ref().map_or(lab.fighters.as_slice(), std::slice::from_ref);
    let distance = arguments.spacing.between(fighter, body)?;
    // Each member of the cast has a point blank of their own.
    let from = arguments.spacing.written();

    let pairs = one_or_all(fighter, first).flat_map(|first| {
        let aim = first.against(body.standing());
        let between = one_or_all(fighter, second).flat_map(move |second| aim.gaps(second, from));
        let inside_second = between.clone().filter(move |_| second.is_some()).take(1).flat_map(Gap::holes);
        let holes = aim.holes(from).chain(inside_second.filter(move |hole| hole.second() != first));
        between.map(move |gap| (first, gap)).chain(holes.map(|hole| (hole.second(), hole)))
    });
    let is_overview = first.is_none() && arguments.gap.is_none();
    let mut strings: Vec<_> = pairs
        .clone()
        .filter(|(_, gap)| arguments.gap.is_none_or(|frames| frames == gap.frames()))
        .map(|(first, gap)| (first, gap, Kind::of(gap, defenders)))
        .filter(|&(_, gap, kind)| !is_overview || gap.is_hole() || matches!(kind, Kind::Blockstring | Kind::FrameTrap))
        .collect();
    strings.sort_by_key(|(it, gap, _)| (first.map_or(it.id(), Move::id), gap.is_hole(), gap.frames()));

    let why_empty = strings.is_empty().then(|| {
        let frames = pairs.map(|(_, gap)| gap.frames());
        match (frames.min_by_key(|frames| frames.abs_diff(arguments.gap.unwrap_or(i32::MIN))), arguments.gap) {
            (Some(nearest), Some(wanted)) => {
                format!("No string has a gap of {wanted}; the nearest is {nearest}.")
            }
            (Some(least), None) => {
                format!("No string is a blockstring or a frame trap; the smallest gap is {least}.")
            }
            (None, _) => why_no_string(first, second, body, distance),
        }
    });
    let strings = strings.into_iter().map(|(first, gap, kind)| Pair {
        first: first.key(),
        second: gap.second().key(),
        by: if gap.is_hole() {
            "hole"
        } else if gap.is_cancel() {
            "cancel"
        } else {
            "link"
        },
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

pub fn why_no_string(first: Option<Move>, second: Option<Move>, defender: Body, distance: Length) -> String {
    let Some(first) = first else {
        return format!("No blocked move from {distance} has another that follows it.");
    };
    let may_cancel = first.is_blockable() && second.is_some_and(|second| first.can_cancel_into(second));
    let aim = first.against(defender.standing());
    if !aim.connects_at(distance) || (aim.on_block(distance).is_none() && !may_cancel) {
        return why_no_opening(first, defender, distance);
    }
    match second {
        Some(second) if !second.is_attack() => why_no_opening(second, defender, distance),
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

#[derive(Clone, Copy)]
enum Kind {
    Blockstring,
    /// It would be a blockstring, but for a hole in one of its moves.
    Holed,
    /// As in a route, an unblockable move cannot land on a defender who is still stunned.
    TooEarly,
    FrameTrap,
    Interruptible,
}

impl Kind {
    fn of(gap: Gap<'_, Untyped>, defenders: &[Fighter]) -> Self {
        match gap.frames() {
            _ if gap.is_true_blockstring() => Self::Blockstring,
            ..0 if gap.second().is_blockable() => Self::Holed,
            ..0 => Self::TooEarly,
            _ if defenders.iter().any(|defender| defender.can_interrupt(gap)) => Self::Interruptible,
            _ => Self::FrameTrap,
        }
    }

    fn word(self) -> &'static str {
        match self {
            Self::Blockstring => "true blockstring",
            Self::Holed => "has a hole",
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
                Outcome::Trades => replies.trades.push(reply.key()),
                Outcome::Reverses => replies.reverses.push(reply.key()),
                _ => replies.interrupts.push(reply.key()),
            }
        }
        replies
    }

    fn cell(&self, most_named: usize) -> String {
        let kinds = [("interrupts", &self.interrupts), ("trades", &self.trades), ("invulnerable", &self.reverses)];
        let named = kinds.into_iter().filter(|(_, keys)| !keys.is_empty());
        let phrases = named.map(|(outcome, keys)| format!("{outcome}: {}", first_few(keys, most_named)));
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
                [it.first.to_owned(), it.second.to_owned(), it.by.to_owned(), it.gap.to_string(), it.kind.to_owned()];
            cells.into_iter().chain(it.replies.as_ref().map(|replies| replies.cell(self.most_named)))
        });
        table(out, &headings[..headings.len() - usize::from(self.vs.is_none())], rows)
    }
}
