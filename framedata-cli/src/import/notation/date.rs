//! What a spreadsheet makes of `2-3`, `6/7` or `4:10`.

use super::Token::{self, Decimal, Mark, Number, Word};

const MONTHS: &[&str] = &[
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Whether a cell that should hold numbers holds a date or a time.
pub fn is_date(cell: &[Token<'_>]) -> bool {
    match *cell {
        [Number(1899..=2100), Mark('-' | '/') | Word("年"), Number(1..=12), Mark('-' | '/') | Word("月"), ..]
        | [Number(1..=31), Mark('-' | '/'), Number(1..=31), Mark('-' | '/'), Number(1899..=2100), ..]
        | [Decimal(_), Mark('.'), ..]
        | [Number(1..=12), Word("月"), Number(_), ..]
        | [Number(_), Mark(':'), Number(_), ..]
        | [Word("pt"), Number(_), Word("h"), ..] => true,
        [Number(_), Mark('-' | '/' | '.'), Word(month), ..]
        | [Number(_), Word(month), ..]
        | [Word(month), Mark('-' | '/' | '.'), Number(_), ..]
        | [Word(month), Number(_), ..] => month.len() >= 3 && MONTHS.iter().any(|name| name.starts_with(month)),
        _ => false,
    }
}

/// The same for a name, where `May 5` or `4:3` can be meant: only a whole date, as a workbook gives it.
pub fn is_whole_date(cell: &[Token<'_>]) -> bool {
    matches!(cell, [Number(1899..=2100), Mark('-'), Number(1..=12), Mark('-'), Number(1..=31), ..])
}
