//! The forms in which a cell's text is compared and quoted.

use unicode_normalization::UnicodeNormalization;

/// With one spelling for each mark.
pub fn plain(cell: &str) -> String {
    // Some sheets spell a line break out.
    cell.nfc().map(plain_letter).collect::<String>().replace("\\n", " ")
}

/// [`plain`], in lower case.
pub fn normalized(cell: &str) -> String {
    plain(cell).to_lowercase()
}

fn plain_letter(letter: char) -> char {
    match letter {
        '‐'..='―' | '−' => '-',
        '×' | '✕' => 'x',
        '〜' | '∼' => '~',
        '、' => ',',
        // The full-width forms of ASCII.
        '！'..='～' => char::from_u32(u32::from(letter) - 0xfee0).unwrap_or(letter),
        _ => letter,
    }
}

/// Only its letters and digits, in lower case.
pub fn folded(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// In lower case, without spaces.
pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<String>().to_lowercase()
}

/// Whether `word` is one of a list that has spaces between them.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

/// Whether a cell says that there is no value.
pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(|letter| plain_letter(letter) == '-')
        || ["n/a", "na", "#n/a", "none", "null", "nan"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether it is all digits, after any sign.
pub fn is_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['+', '-']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// What a cell says, if that is yes or no.
pub fn flag(cell: &str) -> Option<bool> {
    let cell = cell.to_lowercase();
    let is_yes = is_among(&cell, "yes y true wahr vrai verdadero x ✓ ✔ ○ 1");
    (is_yes || is_among(&cell, "no n false falsch faux falso 0")).then_some(is_yes)
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start of a text that is repeated for each row, or that only has to be recognised.
pub fn excerpt(text: &str) -> String {
    one_line(&text.chars().take(60).collect::<String>())
}
