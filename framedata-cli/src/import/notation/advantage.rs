//! Advantages and knockdowns.

use super::Token::{self, Aside, Decimal, Mark, Number, Word};
use super::{Reading, tokens};

/// Words for a hit after which the defender is not simply free again.
#[rustfmt::skip]
const KNOCKDOWNS: &[&str] = &[
    "kd", "knd", "hkd", "skd", "d", "down", "knockdown", "knockback", "blowback", "trip", "sweep", "throw", "grab",
    "launch", "launcher", "launches", "juggle", "jg", "float", "spin", "tumble", "crumple", "cs", "stagger",
    "bounce", "groundbounce", "wallbounce", "bound", "splat", "wallsplat", "stick", "ダウン", "다운", "倒地",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Advantage(i32),
    /// With its advantage, if the cell gives that.
    Knockdown(Option<i32>),
}

impl Outcome {
    pub fn frames(self) -> Option<i32> {
        match self {
            Self::Advantage(frames) => Some(frames),
            Self::Knockdown(frames) => frames,
        }
    }
}

/// `+3`, `±0`, `-3(-1)`, `+20a`, `KD +27`, `Wall Bounce`.
pub fn outcome(cell: &[Token<'_>]) -> Option<Reading<Outcome>> {
    let (words, after_words) = cell.split_at(cell.iter().take_while(|token| matches!(token, Word(_))).count());
    if words.iter().any(is_knockdown) {
        let frames = match after_words {
            // As in `KD or -20`.
            _ if !words.last().is_some_and(is_knockdown) => None,
            // Without a plus, what stands in brackets is the value of another case.
            [Aside(inside), ..] if inside.starts_with('+') => signed(&tokens(inside)).map(|it| it.partial_if(true)),
            [Mark(':'), rest @ ..] | rest => signed(rest),
        };
        let is_whole = matches!(words, [Word("kd" | "knd" | "knockdown" | "d")])
            && frames.as_ref().map_or(after_words.is_empty(), |frames| frames.is_whole);
        return Some(Reading { value: Outcome::Knockdown(frames.map(|frames| frames.value)), is_whole });
    }
    let frames = match cell {
        [Word("even"), rest @ ..] => Reading::before(rest, 0),
        [Word("up"), Word("to"), rest @ ..] | [Mark('~'), rest @ ..] => signed(rest)?.partial_if(true),
        [Mark('='), rest @ ..] | rest => signed(rest)?,
    };
    Some(match cell {
        [Mark('+' | '-'), Number(_), word] | [Number(_), word] if is_knockdown(word) && *word != Word("d") => {
            Reading { value: Outcome::Knockdown(Some(frames.value)), is_whole: *word == Word("kd") }
        }
        _ => Reading { value: Outcome::Advantage(frames.value), is_whole: frames.is_whole },
    })
}

fn is_knockdown(token: &Token<'_>) -> bool {
    matches!(token, Word(word) if KNOCKDOWNS.contains(word))
}

fn signed(cell: &[Token<'_>]) -> Option<Reading<i32>> {
    match cell {
        [Mark('±' | '∓'), Number(0), rest @ ..]
        | [Mark('+'), Mark('-'), Number(0), rest @ ..]
        | [Mark('+'), Mark('/'), Mark('-'), Number(0), rest @ ..] => Some(Reading::before(rest, 0)),
        [Number(frames), Mark('-')] => Some(Reading::before(&[], -frames)),
        [Mark('-'), Number(frames), rest @ ..] => Some(Reading::before(rest, -frames)),
        // Buttons, as in the `1+2` that breaks a throw.
        [Number(_), Mark('+'), Number(_) | Decimal(_), ..] => None,
        [Mark('+'), Number(frames), rest @ ..] | [Number(frames), rest @ ..] => Some(Reading::before(rest, *frames)),
        _ => None,
    }
}
