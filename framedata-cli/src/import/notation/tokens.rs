//! A cell's text as numbers, words, marks and brackets.

use self::Token::{Aside, Decimal, Mark, Number, Word};

/// A larger one is a word, so that the sum of a list cannot overflow.
const MAX_NUMBER: f64 = 1e7;
/// No list is longer, however often it repeats.
pub const MAX_ITEMS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'t> {
    Number(i32),
    /// A number that is not whole.
    Decimal(&'t str),
    /// In lower case.
    Word(&'t str),
    Mark(char),
    /// What stands in brackets of any kind.
    Aside(&'t str),
}

/// Of a normalized text.
pub fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next()
        && tokens.len() < 8 * MAX_ITEMS
    {
        let (token, length) = match first {
            '0'..='9' => number(text),
            '(' | '[' | '{' => aside(text),
            _ if first.is_alphabetic() => {
                let word = leading(text, char::is_alphabetic);
                (Word(word), word.len())
            }
            _ => (Mark(first), first.len_utf8()),
        };
        tokens.extend((!first.is_whitespace()).then_some(token));
        text = &text[length..];
    }
    tokens
}

fn number(text: &str) -> (Token<'_>, usize) {
    let mut length = leading(text, |letter| letter.is_ascii_digit()).len();
    for marks in [&["."][..], &["e+", "e-"]] {
        let after_mark = marks.iter().find_map(|mark| text[length..].strip_prefix(mark));
        if let Some(digits) = after_mark.filter(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit())) {
            length = text.len() - digits.trim_start_matches(|letter: char| letter.is_ascii_digit()).len();
        }
    }
    let written = &text[..length];
    match (written.parse::<f64>(), leading(&text[length..], char::is_alphabetic)) {
        // The `2nd` of `2nd hit` is no value.
        (_, suffix @ ("st" | "nd" | "rd" | "th")) => (Word(&text[..length + suffix.len()]), length + suffix.len()),
        (Ok(number @ ..MAX_NUMBER), _) if number.fract() == 0.0 => (Number(number as i32), length),
        (Ok(..MAX_NUMBER), _) => (Decimal(written), length),
        _ => (Word(written), length),
    }
}

/// One that is never closed runs to the end.
fn aside(text: &str) -> (Token<'_>, usize) {
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        if depth == 0 {
            return (Aside(text[1..at].trim()), at + 1);
        }
    }
    (Aside(text[1..].trim()), text.len())
}

fn leading(text: &str, is_wanted: impl Fn(char) -> bool) -> &str {
    &text[..text.len() - text.trim_start_matches(is_wanted).len()]
}

/// Makes the items from `start` on stand `times` times. `None` if that is no times, or too many.
pub fn repeat<T: Clone>(items: &mut Vec<T>, start: usize, times: i32) -> Option<()> {
    let unit = start..items.len();
    let more = usize::try_from(times - 1).ok().filter(|&more| more <= MAX_ITEMS && !unit.is_empty())?;
    (items.len() + more * unit.len() <= MAX_ITEMS)
        .then(|| (0..more).for_each(|_| items.extend_from_within(unit.clone())))
}
