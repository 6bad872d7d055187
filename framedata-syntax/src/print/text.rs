//! Users' text in source, where it must stay text.

const QUOTING: [char; 3] = ['\'', '"', '\\'];

/// A string literal.
pub(super) fn string(text: &str) -> String {
    let pieces: Vec<_> = text.split('\'').map(|piece| piece.escape_debug().to_string()).collect();
    format!("\"{}\"", pieces.join("'"))
}

/// One line of notes.
pub(super) fn doc(line: &str) -> String {
    if visible(line) == line {
        format!("/// {line}").trim_end().to_owned()
    } else {
        format!("#[doc = {}]", string(&format!(" {line}")))
    }
}

/// A plain comment of one line, whatever `text` holds.
pub fn comment(text: &str) -> String {
    format!("// {}", visible(text)).trim_end().to_owned()
}

/// With an escape for each character that would end a line, or that rustc refuses since it cannot be seen.
fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for piece in text.split_inclusive(QUOTING) {
        let words = piece.trim_end_matches(QUOTING);
        shown.extend(words.escape_debug());
        shown.push_str(&piece[words.len()..]);
    }
    shown
}
