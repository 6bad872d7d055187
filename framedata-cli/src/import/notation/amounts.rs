//! Damage, stun and other amounts, which can be listed for each hit, and lengths.

use framedata::Length;

use super::reading::{Reading, has_rival};
use super::tokens::Token::{self, Aside, Decimal, Mark, Number, Word};
use super::tokens::{MAX_ITEMS, repeat, tokens};

/// `30`, `20*20*40 (80)`, `25 x2, 24`, `[325, 250] x3, 1000`, `[12;12]`, `20/40`, on a move with this many `hits`.
pub fn per_hit(cell: &[Token<'_>], hits: usize) -> Option<Reading<Vec<i32>>> {
    if let [Aside(inside)] = cell {
        let listed = list(&tokens(inside), &Marks::default())?;
        let is_alone = listed.value.len() == 1;
        return Some(listed.doubtful_if(is_alone));
    }
    // Slashes can also part versions, but no version of an attack deals nothing.
    let by_slashes = list(cell, &Marks { slash_parts_hits: true, ..Marks::default() });
    if cell.contains(&Mark('/')) && by_slashes.as_ref().is_some_and(|it| it.value.len() == hits || it.value[0] == 0) {
        return by_slashes;
    }
    // Some sheets write two hits as `90*30`, and others four of one size as `500*4`.
    let (star_repeats, is_doubtful) = match *cell {
        [Number(one), Mark('*'), Number(other), Aside(sum)] if sum.parse() == Ok(one + other) => (false, false),
        [Number(one), Mark('*'), Number(other), ref rest @ ..] if matches!(rest, [] | [Aside(_)]) => {
            let is_count = other as usize == hits || other > 0 && other * 20 <= one;
            let may_be_count = (1..10).contains(&other) && hits != 2;
            (is_count || may_be_count, may_be_count && !is_count)
        }
        _ => (cell.contains(&Mark(',')) || cell.contains(&Mark('+')), false),
    };
    Some(list(cell, &Marks { star_repeats, has_groups: true, slash_parts_hits: false })?.doubtful_if(is_doubtful))
}

#[derive(Default)]
struct Marks {
    star_repeats: bool,
    slash_parts_hits: bool,
    has_groups: bool,
}

fn list(mut rest: &[Token<'_>], marks: &Marks) -> Option<Reading<Vec<i32>>> {
    let (mut amounts, mut is_partial, mut is_doubtful, mut is_amount_due) = (Vec::new(), false, false, true);
    loop {
        (rest, is_amount_due) = match rest {
            [Number(amount), rest @ ..] if is_amount_due => {
                amounts.push(*amount);
                (rest, false)
            }
            [Decimal(amount), rest @ ..] if is_amount_due => {
                amounts.push(Some(amount.parse::<f64>().ok()?.round() as i32).filter(|&rounded| rounded > 0)?);
                is_partial = true;
                (rest, false)
            }
            [by @ (Word("x") | Mark('*')), Number(times), rest @ ..]
                if !is_amount_due && (marks.star_repeats || *by == Word("x")) =>
            {
                let last = amounts.len() - 1;
                is_doubtful |= *by == Mark('*') && *times >= 10 && times * 20 > amounts[last];
                repeat(&mut amounts, last, *times)?;
                (rest, false)
            }
            [Aside(group), Word("x"), Number(times), rest @ ..] if is_amount_due && marks.has_groups => {
                let (start, group) = (amounts.len(), list(&tokens(group), &Marks::default())?);
                is_doubtful |= !group.is_sure();
                amounts.extend(group.value);
                repeat(&mut amounts, start, *times)?;
                (rest, false)
            }
            [Mark(',' | ';' | '*' | '+'), rest @ ..] if !is_amount_due && !rest.is_empty() => (rest, true),
            [Mark('/'), rest @ ..] if !is_amount_due && marks.slash_parts_hits => (rest, true),
            [Mark('%'), rest @ ..] => (rest, is_amount_due),
            [Aside(_) | Mark(','), rest @ ..] => {
                is_partial = true;
                (rest, is_amount_due)
            }
            _ => break,
        };
    }
    // A range, an unknown count, or a stun that is counted over all hits together.
    is_doubtful |=
        has_rival(rest) || matches!(rest, [Mark('~' | '-' | '.' | '…') | Word("x" | "xn" | "to" | "total"), ..]);
    let fits = (1..=MAX_ITEMS).contains(&amounts.len());
    fits.then(|| Reading::before(rest, amounts).partial_if(is_partial).doubtful_if(is_doubtful))
}

/// To the four decimals that a length can have.
pub fn length(cell: &[Token<'_>]) -> Option<Reading<Length>> {
    match cell {
        [Number(units), rest @ ..] => Some(Reading::before(rest, Length::from_units(*units))),
        [Decimal(written), rest @ ..] => {
            Some(Reading::before(rest, format!("{:.4}", written.parse::<f64>().ok()?).parse().ok()?))
        }
        _ => None,
    }
}
