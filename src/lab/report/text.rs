//! Wording that the reports share.

use crate::lab::output::plain;

/// On one line, with nothing that Markdown would take for markup or for the end of a table's cell.
pub fn markdown(text: &str) -> String {
    let letters: Vec<char> = plain(text).trim().chars().collect();
    let leading_digits = letters.iter().take_while(|letter| letter.is_ascii_digit()).count();
    let mut escaped = String::with_capacity(text.len());
    for (index, &letter) in letters.iter().enumerate() {
        let is_in_word = |at: usize| letters.get(at).is_some_and(|it| it.is_alphanumeric());
        let is_markup = match letter {
            // Inside a word, as in `stand_light`, an underscore means nothing.
            '_' => !(is_in_word(index.wrapping_sub(1)) && is_in_word(index + 1)),
            // These would begin a list.
            '-' | '+' => index == 0,
            '.' | ')' => index == leading_digits && !is_in_word(index + 1),
            _ => "\\`*[]<>|&~#$".contains(letter),
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// `1 frame`, `2 frames`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
