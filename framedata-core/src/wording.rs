//! Phrases that error messages share.

use std::fmt::Display;

/// How many names a message lists before it says how many more there are.
const MOST_LISTED: usize = 16;

/// The known name that `written` is most likely a slip for.
pub fn nearest<'n>(written: &str, known: impl IntoIterator<Item = &'n str>) -> Option<&'n str> {
    // Also bounds the work: the distance is quadratic in the lengths.
    let most_edits = (written.len() / 3).clamp(1, 4);
    let written = written.to_lowercase();
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(written.len()) <= most_edits && name.len() <= 64)
        .map(|name| (strsim::osa_distance(&written, &name.to_lowercase()), name))
        .filter(|&(edits, _)| edits <= most_edits)
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, name)| name)
}

/// The help for an unknown name: the nearest known one, or else all of them.
pub fn choose_from<'n>(written: &str, known: impl IntoIterator<Item = &'n str, IntoIter: Clone>) -> String {
    let known = known.into_iter();
    match nearest(written, known.clone()) {
        Some(name) => format!("write `{name}`"),
        None if known.clone().next().is_none() => "remove it: there are none to choose from".to_owned(),
        None => format!("write {}", listed(known, "or")),
    }
}

/// Names in backticks, as in "`a`, `b` or `c`".
pub fn listed(names: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut names = names.into_iter();
    let mut shown: Vec<_> = names.by_ref().take(MOST_LISTED).map(|name| format!("`{name}`")).collect();
    if let more @ 1.. = names.count() {
        shown.push(format!("{more} more"));
    }
    match shown.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => shown.concat(),
    }
}

/// "1 frame", "2 frames".
pub fn frames(count: i32) -> String {
    format!("{count} frame{}", if count == 1 { "" } else { "s" })
}

/// The words of a name, each with a capital: `IRON_BELL` gives "Iron Bell" or "IronBell".
pub fn capitalized(name: &str, separator: &str) -> String {
    let mut text = String::new();
    for word in name.split('_').filter(|word| !word.is_empty()) {
        if !text.is_empty() {
            text.push_str(separator);
        }
        let mut letters = word.chars();
        text.extend(letters.next().into_iter().flat_map(char::to_uppercase));
        let rest = letters.as_str();
        // A name in mixed case has been cased on purpose.
        text.push_str(&if word.chars().any(char::is_lowercase) { rest.to_owned() } else { rest.to_lowercase() });
    }
    text
}
