//! Damage, stun and other amounts, which can be listed for each hit, and lengths.

use super::Token::{self, Aside, Decimal, Mark, Number, Word};
use super::{MAX_ITEMS, Reading, repeat, tokens};
use framedata::Length;

/// `30`, `20*20*40 (80)`, `25 x2, 24`, `[325, 250] x3, 1000`, on a move with this many `hits`.
pub fn per_hit(cell: &[Token<'_>], hits: usize) -> Option<Reading<Vec<i32>>> {
    let mut amounts = Vec::new();
    let is_whole = read_list(cell, does_star_repeat(cell, hits), true, &mut amounts)?;
    (!amounts.is_empty() && amounts.len() <= MAX_ITEMS).then_some(Reading { value: amounts, is_whole })
}

/// Some sheets write two hits as `90*30`, and others four of one size as `500*4`.
fn does_star_repeat(cell: &[Token<'_>], hits: usize) -> bool {
    match *cell {
        [Number(one), Mark('*'), Number(other), Aside(sum)] if sum.parse() == Ok(one + other) => false,
        [Number(one), Mark('*'), Number(other)] | [Number(one), Mark('*'), Number(other), Aside(_)] => {
            usize::try_from(other) == Ok(hits) || other > 0 && (other < 10 && hits != 2 || other * 20 <= one)
        }
        _ => cell.contains(&Mark(',')) || cell.contains(&Mark('+')),
    }
}

/// Returns whether that was all of it.
fn read_list(mut rest: &[Token<'_>], star_repeats: bool, has_groups: bool, amounts: &mut Vec<i32>) -> Option<bool> {
    let (mut is_whole, mut is_amount_due) = (true, true);
    loop {
        (rest, is_amount_due) = match rest {
            [Number(amount), rest @ ..] if is_amount_due => {
                amounts.push(*amount);
                (rest, false)
            }
            [Decimal(amount), rest @ ..] if is_amount_due => {
                amounts.push(amount.parse::<f64>().ok()?.round() as i32);
                is_whole = false;
                (rest, false)
            }
            [by @ (Word("x") | Mark('*')), Number(times), rest @ ..]
                if !is_amount_due && (star_repeats || *by == Word("x")) =>
            {
                repeat(amounts, amounts.len() - 1, *times)?;
                (rest, false)
            }
            [Aside(group), Word("x"), Number(times), rest @ ..] if is_amount_due && has_groups => {
                let start = amounts.len();
                is_whole &= read_list(&tokens(group), false, false, amounts)?;
                repeat(amounts, start, *times)?;
                (rest, false)
            }
            [Mark(',' | '*' | '+'), rest @ ..] if !is_amount_due && !rest.is_empty() => (rest, true),
            [Mark('%'), rest @ ..] => (rest, is_amount_due),
            [Aside(_) | Mark(',') | Word("xn"), rest @ ..] => {
                is_whole = false;
                (rest, is_amount_due)
            }
            _ => return Some(is_whole && Reading::before(rest, ()).is_whole),
        };
    }
}

/// The stun of each hit. One that is counted over all hits together is not read.
pub fn stun(cell: &[Token<'_>], hits: usize) -> Option<Reading<Vec<i32>>> {
    if cell.contains(&Word("total")) { None } else { per_hit(cell, hits) }
}

/// To the four decimals that a length can have.
pub fn length(cell: &[Token<'_>]) -> Option<Reading<Length>> {
    match cell {
        [Number(units), rest @ ..] => Some(Reading::before(rest, Length::from_units(*units))),
        [Decimal(written), rest @ ..] => {
            let exact: f64 = written.parse().ok()?;
            let rounded = format!("{exact:.4}");
            Some(Reading::before(rest, rounded.parse().ok()?).partial_if(rounded.parse() != Ok(exact)))
        }
        _ => None,
    }
}
