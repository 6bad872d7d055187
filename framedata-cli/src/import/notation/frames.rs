//! Counts of frames, and the active frames of several hits.

use super::Token::{self, Aside, Mark, Number, Word};
use super::{Reading, repeat, tokens};

const TOTAL: &[&str] = &["total", "overall", "全体"];

/// One hit's frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// The idle frames before it.
    pub gap: i32,
    pub active: i32,
}

/// `13`, `i13`, `21+12`, `14(16)`.
pub fn count(cell: &[Token<'_>]) -> Option<Reading<i32>> {
    match cell {
        [Aside(_)] | [Mark('~'), Aside(_)] => bracketed(cell),
        [Word("i" | "r" | "f") | Mark('+' | '='), rest @ ..] => sum(rest),
        [Mark('~' | ','), Word("i"), rest @ ..] | [Mark('~' | ',') | Word("着地後"), rest @ ..] => {
            sum(rest).map(|reading| reading.partial_if(true))
        }
        _ => sum(cell),
    }
}

/// `(16)` or `~(16)`: the only number that is known of something that varies.
fn bracketed(cell: &[Token<'_>]) -> Option<Reading<i32>> {
    let ([Aside(inside)] | [Mark('~'), Aside(inside)]) = cell else { return None };
    let [Number(value)] = tokens(inside)[..] else { return None };
    Some(Reading { value, is_whole: false })
}

fn sum(cell: &[Token<'_>]) -> Option<Reading<i32>> {
    let [Number(first), after_first @ ..] = cell else { return None };
    let (mut sum, mut rest) = (*first, after_first);
    loop {
        rest = match rest {
            [Mark('+'), Number(term), rest @ ..] | [Mark('+'), Word("着地後"), Number(term), rest @ ..] => {
                sum = sum.checked_add(*term)?;
                rest
            }
            // A term of unknown length, as in `12+Run`.
            [Mark('+'), Word(_) | Token::Decimal(_), ..] => return None,
            [Mark('*') | Aside(_) | Word("f" | "l"), Mark('+'), ..] => &rest[1..],
            [Mark('~' | '-'), Number(_), Mark('+'), ..] => &rest[2..],
            _ => return Some(Reading::before(after_first, sum)),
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

/// `3`, `2(3)2`, `2*8`, `4, (9), 4`, `25 x4`, `[1, (3)] x6, 1`.
pub fn hits(cell: &[Token<'_>]) -> Option<Reading<Vec<Span>>> {
    if let Some(Reading { value: active, is_whole }) = bracketed(cell) {
        return Some(Reading { value: vec![Span { gap: 0, active }], is_whole });
    }
    let (mut pieces, mut spans, mut gap) = (Vec::new(), Vec::new(), 0);
    let start = cell.strip_prefix(&[Mark('~')]).unwrap_or(cell);
    let rest = read_pieces(start, false, &mut pieces)?;
    let [Piece::Hit(_), ..] = pieces[..] else { return None };
    for piece in pieces {
        match piece {
            Piece::Hit(active) => spans.push(Span { gap: std::mem::take(&mut gap), active }),
            Piece::Gap(frames) => gap = gap.checked_add(frames)?,
        }
    }
    let has_more = |token: &Token<'_>| match token {
        Aside(inside) => inside.contains(char::is_alphabetic) || inside.contains(['/', '~', '-', '+']),
        _ => matches!(token, Mark('+' | '~' | '.' | '…')),
    };
    Some(Reading::before(rest, spans).partial_if(cell.iter().any(has_more)))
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
            [Mark(',' | '*' | '.' | '…'), rest @ ..] if is_group || !rest.is_empty() => (rest, true),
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
    let mut is_partial = false;
    while let Some((first, last, after)) = stretch(rest).filter(|&(first, ..)| first >= next) {
        let mut span = Span { gap: first - next, active: last - first + 1 };
        (rest, next) = (after, last + 1);
        // A late, weaker part of the same hit: `5-7(8-20)`.
        if let [Aside(late), after @ ..] = rest
            && let Some((_, last, _)) = stretch(&tokens(late)).filter(|&(first, ..)| first == next)
        {
            span.active += last + 1 - next;
            (rest, next, is_partial) = (after, last + 1, true);
        }
        spans.push(span);
    }
    (spans.first()?.gap == 0).then(|| Reading::before(rest, spans).partial_if(is_partial))
}

/// The first and last frame of `5-7` or `5`, after any separator, and what is left.
fn stretch<'c, 't>(cell: &'c [Token<'t>]) -> Option<(i32, i32, &'c [Token<'t>])> {
    match cell.strip_prefix(&[Mark(',')]).or(cell.strip_prefix(&[Mark('/')])).unwrap_or(cell) {
        [Number(first), Mark('-' | '~'), Number(last), rest @ ..] => (first <= last).then_some((*first, *last, rest)),
        [Number(only), rest @ ..] => Some((*only, *only, rest)),
        _ => None,
    }
}
