//! Phrases that error messages share.

use std::fmt::Display;

/// How many names a message lists before it says how many more there are.
const MOST_LISTED: usize = 16;
/// Among more names than this, only the likeliest has its edit distance measured.
const MOST_MEASURED: usize = 64;

/// The known name that `written` is most likely a slip for.
pub fn nearest<'n>(written: &str, known: &[&'n str]) -> Option<&'n str> {
    // Also bounds the work: the distance is quadratic in the lengths.
    let most_edits = (written.len() / 3).clamp(1, 4);
    let (written, mut best) = (written.to_lowercase(), (most_edits + 1, None));
    for &name in if known.len() > MOST_MEASURED { most_alike(&written, known) } else { known } {
        if name.len().abs_diff(written.len()) <= most_edits && name.len() <= 64 {
            let edits = strsim::osa_distance(&written, &name.to_lowercase());
            if edits < best.0 {
                best = (edits, Some(name));
            }
        }
    }
    best.1
}

/// The first name that differs from `written` over the shortest stretch.
fn most_alike<'k, 'n>(written: &str, known: &'k [&'n str]) -> &'k [&'n str] {
    let difference = |name: &str| {
        let start = written.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
        let (one, other) = (&written.as_bytes()[start..], &name.as_bytes()[start..]);
        let end = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
        one.len() + other.len() - 2 * end
    };
    known.iter().min_by_key(|name| difference(name)).map_or(&[], std::slice::from_ref)
}

/// The help for an unknown name: the nearest known one, or else all of them.
pub fn choose_from(written: &str, known: &[&str]) -> String {
    match nearest(written, known) {
        Some(name) => format!("write `{name}`"),
        None if known.is_empty() => "remove it: there are none to choose from".to_owned(),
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
    match &shown[..] {
        [others @ .., last] if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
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
    for word in name.split('_') {
        let mut letters = word.chars();
        let Some(first) = letters.next() else { continue };
        let (gap, rest) = (if text.is_empty() { "" } else { separator }, letters.as_str());
        // A name in mixed case has been cased on purpose.
        let rest = if word.to_uppercase() != word { rest.to_owned() } else { rest.to_lowercase() };
        text += &format!("{gap}{}{rest}", first.to_uppercase());
    }
    text
}
