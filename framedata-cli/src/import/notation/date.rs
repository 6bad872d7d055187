//! What a spreadsheet makes of `2-3`, `6/7` or `4:10`, in any language.

use deunicode::deunicode;

use super::tokens::Token::{self, Decimal, Mark, Number, Word};
use crate::import::text::is_among;

/// How their names begin, in ASCII.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec mai okt dez mrz mrt mei ene abr ago dic fev avr \
                      aou jui set out gen mag giu lug ott maj sty lut kwi cze lip sie wrz paz lis gru ian iiu avg sen noi dek";

/// Whether a cell that should hold numbers may hold a date or a time.
pub fn is_date(cell: &[Token<'_>]) -> bool {
    let is_day = |one, other| (1..=12).contains(&i32::min(one, other)) && i32::max(one, other) <= 31;
    match *cell {
        [Number(one), Mark('-' | '/'), Number(two), Mark('-' | '/'), Number(three), ref rest @ ..] => {
            let is_year = |year| matches!(year, 10..=99 | 1899..=2100);
            (is_day(one, two) && is_year(three) || is_year(one) && two <= 12 && is_day(two, three))
                && !matches!(rest, [Mark('/' | '-'), ..])
        }
        [Decimal(_) | Number(_), Mark('.'), Number(_) | Decimal(_), ..]
        | [Decimal(_), Mark('.'), ..]
        | [Number(_), Word("年" | "月" | "년" | "월"), ..]
        | [Number(_), Mark(':'), Number(_), ..]
        | [Word("pt"), Number(_), Word("h"), ..] => true,
        [Number(_), Mark('-' | '/' | '.'), Word(month), ..]
        | [Number(_), Word(month), ..]
        | [Word(month), Mark('-' | '/' | '.'), Number(_), ..]
        | [Word(month), Number(_), ..] => deunicode(month).get(..3).is_some_and(|start| is_among(start, MONTHS)),
        _ => false,
    }
}

/// The same for a name, where `May 5` or `4:3` can be meant: only a whole date, as a workbook gives it.
pub fn is_whole_date(cell: &[Token<'_>]) -> bool {
    matches!(cell, [Number(1899..=2100), Mark('-'), Number(1..=12), Mark('-'), Number(1..=31), ..])
}
