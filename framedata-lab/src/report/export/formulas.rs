//! Keeps a spreadsheet from running a cell's text as a formula.

/// Where a comma is the decimal sign, a spreadsheet starts a new cell after this, even inside quotes.
const OTHER_SEPARATOR: char = ';';

/// With an apostrophe in front of each part that could start a formula.
pub fn guarded(text: &str) -> String {
    text.split_inclusive(OTHER_SEPARATOR).flat_map(|part| [if needs_guard(part) { "'" } else { "" }, part]).collect()
}

/// The text that `guarded` was given.
pub fn unguarded(text: &str) -> String {
    let parts = text.split_inclusive(OTHER_SEPARATOR);
    parts.map(|part| part.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(part)).collect()
}

/// A reader may drop spaces and quotes first. An apostrophe is passed over so that the guard can be undone.
fn needs_guard(part: &str) -> bool {
    let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || matches!(letter, '"' | '\''));
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
