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
    let (mut best, mut shortest) = (0, usize::MAX);
    for (index, name) in known.iter().enumerate() {
        let (mut one, mut other) = (written.as_bytes(), name.as_bytes());
        while let ([a, rest @ ..], [b, other_rest @ ..]) = (one, other)
            && *a == *b
        {
            (one, other) = (rest, other_rest);
        }
        while let ([rest @ .., a], [other_rest @ .., b]) = (one, other)
            && *a == *b
        {
            (one, other) = (rest, other_rest);
        }
        if one.len() + other.len() < shortest {
            (best, shortest) = (index, one.len() + other.len());
        }
    }
    &known[best..best + 1]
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
    let mut list = List::default();
    for name in names {
        list.push(&name);
    }
    list.finish(conjunction)
}

#[derive(Default)]
struct List {
    text: String,
    /// Held back, since a conjunction may have to go before it.
    last: String,
    count: usize,
}

impl List {
    fn push(&mut self, name: &dyn Display) {
        self.count += 1;
        if self.count <= MOST_LISTED + 1 {
            self.text += if self.count > 2 { ", " } else { "" };
            self.text += &self.last;
            self.last = format!("`{name}`");
        }
    }

    fn finish(self, conjunction: &str) -> String {
        let Self { text, last, count } = self;
        match count {
            0 | 1 => last,
            2..=MOST_LISTED => format!("{text} {conjunction} {last}"),
            _ => format!("{text} {conjunction} {} more", count - MOST_LISTED),
        }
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
