//! Counts of frames, and the active frames of several hits.

use super::reading::{Reading, has_rival};
use super::tokens::Token::{self, Aside, Decimal, Mark, Number, Word};
use super::tokens::{repeat, tokens};

const TOTAL: &[&str] = &["total", "overall", "全体"];

/// One hit's frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// The idle frames before it.
    pub gap: i32,
    pub active: i32,
}

/// `13`, `i13`, `21+12`, `14(16)`. In `12, 15` the first hit comes first, but `12/15` can be two versions.
pub fn startup(cell: &[Token<'_>]) -> Option<Reading<i32>> {
    let (frames, rest) = sum(cell)?;
    // `19~` is where some state begins, and a hit only perhaps.
    let is_open = matches!(rest, [Mark('~')] | [Mark('~'), Word(_), ..]);
    let has_versions = rest
        .iter()
        .any(|token| matches!(token, Mark('/' | '|' | '→') | Word("or" | "whiff")) || *token == Aside("whiff"));
    Some(frames.doubtful_if(is_open || has_versions))
}

/// The same for a recovery or a total, which must be the only one, and must not wait for a landing.
pub fn count(cell: &[Token<'_>]) -> Option<Reading<i32>> {
    let (frames, _) = sum(cell)?;
    let has_landing = |token: &Token<'_>| matches!(token, Word("l" | "land" | "landing" | "着地後"));
    let waits = cell.iter().any(has_landing) && !cell.contains(&Mark('+'));
    Some(frames.doubtful_if(waits || has_rival(cell)))
}

/// Whether a recovery has a second value, as in `14(16)`, which is often that of a whiff.
pub fn has_other_case(cell: &[Token<'_>]) -> bool {
    let has_number =
        |token: &Token<'_>| matches!(token, Aside(inside) if inside.contains(|it: char| it.is_ascii_digit()));
    cell.iter().any(|token| has_number(token) || matches!(token, Mark('~' | '-') | Word("to" | "whiff")))
}

/// With what is left.
fn sum<'c, 't>(cell: &'c [Token<'t>]) -> Option<(Reading<i32>, &'c [Token<'t>])> {
    let (first, after_first) = match cell {
        [Aside(inside)] => return Some((sum(&tokens(inside))?.0.doubtful_if(true), &[])),
        [Mark('~' | '≈'), rest @ ..] => return sum(rest).map(|(frames, rest)| (frames.doubtful_if(true), rest)),
        [Word("i" | "r" | "f" | "frame" | "着地後") | Mark('+' | '=' | ','), rest @ ..] => return sum(rest),
        [Number(first), rest @ ..] => (*first, rest),
        _ => return None,
    };
    let (mut sum, mut rest) = (first, after_first);
    loop {
        rest = match rest {
            [Mark('+'), Number(term), rest @ ..] | [Mark('+'), Word("着地後"), Number(term), rest @ ..] => {
                sum = sum.checked_add(*term)?;
                rest
            }
            // A term of unknown length, as in `12+Run`.
            [Mark('+'), Word(_) | Decimal(_), ..] => return None,
            [Mark('*') | Aside(_) | Word("f" | "l"), Mark('+'), ..] => &rest[1..],
            [Mark('~' | '-'), Number(_), Mark('+'), ..] => &rest[2..],
            _ => return Some((Reading::before(rest, sum).partial_if(rest != after_first), rest)),
        };
    }
}

/// `28 total` or `Total 28`, which some sheets write where a projectile's recovery would be.
pub fn total(cell: &[Token<'_>]) -> Option<Reading<i32>> {
    match cell {
        [Word(word), Mark(':'), rest @ ..] | [Word(word), rest @ ..] if TOTAL.contains(word) => count(rest),
        [Number(frames), Word("f"), Word(word) | Aside(word), rest @ ..]
        | [Number(frames), Word(word) | Aside(word), rest @ ..]
            if TOTAL.contains(word) =>
        {
            Some(Reading::before(rest, *frames))
        }
        _ => None,
    }
}

#[derive(Clone, Copy)]
enum Piece {
    Hit(i32),
    Gap(i32),
}

/// `3`, `2(3)2`, `2*8`, `4, (9), 4`, `25 x4`, `[1, (3)] x6, 1`; and `3/3`, if other cells list that many hits.
pub fn hits(cell: &[Token<'_>], listed: usize) -> Option<Reading<Vec<Span>>> {
    if let [Aside(_)] | [Mark('~'), ..] = cell {
        return Some(count(cell)?.map(|active| vec![Span { gap: 0, active }]));
    }
    let has_slashes = cell.iter().filter(|&&token| token == Mark('/')).count() + 1 == listed;
    let cell: Vec<_> = cell.iter().map(|&it| if has_slashes && it == Mark('/') { Mark(',') } else { it }).collect();
    let (mut pieces, mut spans, mut gap) = (Vec::new(), Vec::new(), 0);
    let rest = read_pieces(&cell, false, &mut pieces)?;
    let [Piece::Hit(_), ..] = pieces[..] else { return None };
    for piece in pieces {
        match piece {
            Piece::Hit(active) => spans.push(Span { gap: std::mem::take(&mut gap), active }),
            Piece::Gap(frames) => gap = gap.checked_add(frames)?,
        }
    }
    // A range may count frames or number them, and `...` stands for any more hits.
    let is_open = |token: &Token<'_>| matches!(token, Mark('~' | '-' | '.' | '…' | '∞') | Word("to" | "xn" | "total"));
    let is_vague =
        |token: &Token<'_>| matches!(token, Aside(gap) if !gap.chars().all(|it| " ,()0123456789".contains(it)));
    let is_doubtful =
        has_rival(rest) || cell.iter().any(is_open) || cell[..cell.len() - rest.len()].iter().any(is_vague);
    Some(Reading::before(rest, spans).partial_if(cell.contains(&Mark('+'))).doubtful_if(is_doubtful))
}

/// Returns what is left. Inside a group that repeats, a gap can be the last piece.
fn read_pieces<'c, 't>(mut rest: &'c [Token<'t>], is_group: bool, pieces: &mut Vec<Piece>) -> Option<&'c [Token<'t>]> {
    let mut is_hit_due = true;
    loop {
        (rest, is_hit_due) = match rest {
            [Number(active), rest @ ..] if is_hit_due => {
                pieces.push(Piece::Hit(*active));
                (rest, false)
            }
            [Mark('+'), Number(more), rest @ ..] if !is_hit_due => {
                let Some(Piece::Hit(active)) = pieces.last_mut() else { return None };
                *active = active.checked_add(*more)?;
                (rest, false)
            }
            [Word("x"), Number(times), rest @ ..] if !is_hit_due => {
                repeat(pieces, pieces.len().checked_sub(1)?, *times)?;
                (rest, false)
            }
            [Aside(group), Word("x"), Number(times), rest @ ..] if !is_group => {
                // In `2(3) x4`, the hit and its gap repeat.
                let start = if is_hit_due { pieces.len() } else { pieces.len().checked_sub(1)? };
                if is_hit_due {
                    read_pieces(&tokens(group), true, pieces)?.is_empty().then_some(())?;
                } else {
                    pieces.push(Piece::Gap(group.parse().ok()?));
                }
                repeat(pieces, start, *times)?;
                (rest, true)
            }
            [Aside(gap), rest @ ..] if is_group || has_hit_next(rest) => {
                pieces.push(Piece::Gap(count(&tokens(gap))?.value));
                (rest, true)
            }
            [Word("f"), rest @ ..] if !is_hit_due => (rest, false),
            [Mark(',' | '*' | ';' | '.' | '…'), rest @ ..] if is_group || !rest.is_empty() => (rest, true),
            _ => return Some(rest),
        };
    }
}

fn has_hit_next(rest: &[Token<'_>]) -> bool {
    let commas = rest.iter().take_while(|token| matches!(token, Mark(',' | '*'))).count();
    matches!(rest[commas..], [Number(_), ..] | [Aside(_), Word("x"), Number(_), ..])
}

/// Active frames by their numbers, as in `5-7, 10-12`, of a move that starts on the first of them.
pub fn numbered_hits(cell: &[Token<'_>], startup: i32) -> Option<Reading<Vec<Span>>> {
    let (mut spans, mut rest, mut next) = (Vec::new(), cell, startup);
    while let Some((first, last, after)) = stretch(rest).filter(|&(first, ..)| first >= next) {
        let mut span = Span { gap: first - next, active: last - first + 1 };
        (rest, next) = (after, last + 1);
        // A late, weaker part of the same hit: `5-7(8-20)`.
        if let [Aside(late), after @ ..] = rest
            && let Some((_, last, _)) = stretch(&tokens(late)).filter(|&(first, ..)| first == next)
        {
            span.active += last + 1 - next;
            (rest, next) = (after, last + 1);
        }
        spans.push(span);
    }
    (spans.first()?.gap == 0).then(|| Reading::before(rest, spans))
}

/// The first and last frame of `5-7` or `5`, after any separator, and what is left.
fn stretch<'c, 't>(cell: &'c [Token<'t>]) -> Option<(i32, i32, &'c [Token<'t>])> {
    match cell.strip_prefix(&[Mark(',')]).or(cell.strip_prefix(&[Mark('/')])).unwrap_or(cell) {
        [Number(first), Mark('-' | '~'), Number(last), rest @ ..] => (first <= last).then_some((*first, *last, rest)),
        [Number(only), rest @ ..] => Some((*only, *only, rest)),
        _ => None,
    }
}
