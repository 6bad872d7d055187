//! Advantages and knockdowns.

use super::reading::{Reading, has_rival};
use super::tokens::Token::{self, Aside, Decimal, Mark, Number, Word};
use super::tokens::tokens;
use crate::import::text::is_among;

/// Words for a hit after which the defender is not simply free again.
const KNOCKDOWNS: &str = "kd knd kdn hkd skd d down knockdown knockback blowback trip sweep throw grab launch launcher \
                          launches lnc lnch juggle jg float spin tumble crumple cs stagger bounce groundbounce \
                          wallbounce bound splat wallsplat stick 浮き 다운 倒地";
/// Words behind an advantage on hit that leave it plain hitstun: units, ranges, and how either fighter is left standing.
const PLAIN_SUFFIXES: &str = "f fr frame frames to on c s b oc rc";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Advantage(i32),
    /// With its advantage, if the cell gives that.
    Knockdown(Option<i32>),
}

impl Outcome {
    pub fn is_knockdown(self) -> bool {
        matches!(self, Self::Knockdown(_))
    }

    pub fn frames(self) -> Option<i32> {
        match self {
            Self::Advantage(frames) => Some(frames),
            Self::Knockdown(frames) => frames,
        }
    }
}

/// `+3`, `±0`, `-3(-1)`, `-2~7`.
pub fn advantage(cell: &[Token<'_>]) -> Option<Reading<i32>> {
    let (frames, rest) = match cell {
        // An accountant's `(10)` is -10.
        [Aside(inside)] => return Some(signed(&tokens(inside))?.doubtful_if(true)),
        [Word("up"), Word("to"), rest @ ..] | [Mark('~' | '≈'), rest @ ..] => {
            return Some(signed(rest)?.doubtful_if(true));
        }
        [Word("even" | "五分"), rest @ ..] | [Mark('+'), Mark('/'), Mark('-'), Number(0), rest @ ..] => {
            (Reading::before(rest, 0), rest)
        }
        [Mark('='), rest @ ..] | rest => (signed(rest)?, rest),
    };
    // A range rises as contact comes later. One that falls is of something else.
    let last =
        rest.iter().position(|token| matches!(token, Mark('~') | Word("to"))).and_then(|at| signed(&rest[at + 1..]));
    Some(frames.doubtful_if(has_rival(rest) || last.is_some_and(|last| last.value < frames.value)))
}

/// An advantage on hit, or `KD +27`, `+27 KD`, `+20a`, `Wall Bounce`.
pub fn outcome(cell: &[Token<'_>]) -> Option<Reading<Outcome>> {
    let (words, after_words) = cell.split_at(cell.iter().take_while(|token| matches!(token, Word(_))).count());
    if words.iter().any(is_knockdown) {
        let frames = match after_words {
            // As in `KD or -20`.
            _ if !words.last().is_some_and(is_knockdown) => None,
            // Without a plus, what stands in brackets may be the value of another case.
            [Aside(inside), ..] if inside.starts_with('+') => advantage(&tokens(inside)).map(|it| it.partial_if(true)),
            [Aside(_), ..] => None,
            [Mark(':'), rest @ ..] | rest => advantage(rest),
        };
        let frames = frames.map_or(Reading::whole(None).partial_if(true), |frames| frames.map(Some));
        return Some(
            frames.map(Outcome::Knockdown).partial_if(!matches!(words, [Word("kd" | "knd" | "knockdown" | "d")])),
        );
    }
    let frames = advantage(cell)?;
    let mentions_knockdown =
        |token: &Token<'_>| matches!(token, Aside(inside) if tokens(inside).iter().any(is_knockdown));
    Some(match cell.iter().skip(1).find(|token| matches!(token, Word(_))) {
        // `a` is for a defender who is left in the air.
        Some(word) if (*word == Word("a") || is_knockdown(word)) && !has_rival(cell) => {
            frames.map(|frames| Outcome::Knockdown(Some(frames)))
        }
        Some(Word(word)) if !is_among(word, PLAIN_SUFFIXES) => Reading::placeholder(Outcome::Advantage(frames.value)),
        _ => frames.map(Outcome::Advantage).doubtful_if(cell.iter().any(mentions_knockdown)),
    })
}

fn is_knockdown(token: &Token<'_>) -> bool {
    matches!(token, Word(word) if is_among(word, KNOCKDOWNS) || word.ends_with("ダウン"))
}

fn signed(cell: &[Token<'_>]) -> Option<Reading<i32>> {
    match cell {
        [Mark('±' | '∓'), Number(0), rest @ ..] | [Mark('+'), Mark('-'), Number(0), rest @ ..] => {
            Some(Reading::before(rest, 0))
        }
        [Number(frames), Mark('-')] => Some(Reading::whole(-frames)),
        [Mark('-'), Number(frames), rest @ ..] => Some(Reading::before(rest, -frames)),
        // Buttons, as in the `1+2` that breaks a throw.
        [Number(_), Mark('+'), Number(_) | Decimal(_), ..] => None,
        [Mark('+'), Number(frames), rest @ ..] | [Number(frames), rest @ ..] => Some(Reading::before(rest, *frames)),
        _ => None,
    }
}
