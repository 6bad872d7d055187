//! Wording that the reports share.

use std::ops::RangeInclusive;

use linkify::{LinkFinder, LinkKind};

use crate::output::plain;
use framedata_core::{RouteStep, Untyped};

/// On one line, with nothing that Markdown would take for markup or for the end of a table's cell.
///
/// A reader links a bare web address with any backslashes in it, so those are written as links.
pub fn markdown(text: &str) -> String {
    let (text, mut finder) = (plain(text), LinkFinder::new());
    finder.kinds(&[LinkKind::Url]).url_must_have_scheme(false);
    let written = finder.spans(text.trim()).map(|span| {
        let text = span.as_str();
        let is_address = |start: &str| {
            span.kind().is_some() && text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
        };
        let address = || text.replace('|', "%7C");
        if ["https://", "http://", "ftp://"].into_iter().any(is_address) {
            format!("<{}>", address())
        } else if is_address("www.") {
            format!("<http://{}>", address())
        } else {
            escaped(text, span.start() == 0)
        }
    });
    written.collect()
}

fn escaped(text: &str, starts_line: bool) -> String {
    let letters: Vec<char> = text.chars().collect();
    let leading_digits = letters.iter().take_while(|letter| letter.is_ascii_digit()).count();
    let mut escaped = String::with_capacity(text.len());
    for (index, &letter) in letters.iter().enumerate() {
        let is_in_word = |at: usize| letters.get(at).is_some_and(|it| it.is_alphanumeric());
        let is_markup = match letter {
            // Inside a word, as in `stand_light`, an underscore means nothing.
            '_' => !(is_in_word(index.wrapping_sub(1)) && is_in_word(index + 1)),
            // These would begin a list.
            '-' | '+' => starts_line && index == 0,
            '.' | ')' => starts_line && index == leading_digits && !is_in_word(index + 1),
            _ => "\\`*[]<>|&~#$".contains(letter),
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// The paragraphs of a doc comment, each on one line. One ends at an empty line, or where an item of a list begins.
pub fn paragraphs(notes: &str) -> Vec<String> {
    let lines: Vec<_> = notes.lines().map(str::trim).collect();
    let is_item = |line: &str| match line.trim_start_matches(|letter: char| letter.is_ascii_digit()) {
        rest if rest.len() < line.len() => rest.starts_with(". "),
        _ => line.starts_with("- ") || line.starts_with("* "),
    };
    let blocks = lines.split(|line| line.is_empty());
    blocks.flat_map(|block| block.chunk_by(|_, next| !is_item(next))).map(|lines| lines.join(" ")).collect()
}

/// `1 frame`, `2 frames`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `meter_cost` gives "Meter cost".
pub fn label(key: &str) -> String {
    let mut letters = key.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).collect::<String>() + &letters.as_str().replace('_', " ")
}

/// `4`, or `4–9`.
pub fn span(frames: &RangeInclusive<i32>) -> String {
    let (first, last) = (frames.start(), frames.end());
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

/// A walk or a jump by itself, as a route's notation has it: `walk back 3`.
pub fn movement(step: RouteStep<'_, Untyped>) -> String {
    step.to_string().trim_start_matches([',', '>', ' ']).to_owned()
}
