//! Rust names for what a sheet calls things.

use std::collections::HashMap;

use deunicode::deunicode;
use framedata::spec::RulesSpec;
use framedata_core::schema::Kind;

/// In bytes, before a suffix.
const MAX_KEY: usize = 48;
const OWN_NAMES: usize = 3;
/// Words that mean something else where a key can stand.
const RESERVED: &[&str] = &["none", "move", "any", "self"];

/// A name in lower-case ASCII, since rustc warns of many others. `prefix` goes before one that starts with no letter.
pub fn key(name: &str, prefix: &str) -> String {
    let ascii = deunicode(&name.chars().take(4 * MAX_KEY).collect::<String>()).to_ascii_lowercase().into_bytes();
    let mut spelt = String::new();
    for (index, &byte) in ascii.iter().enumerate() {
        let is_digit = |at: usize| ascii.get(at).is_some_and(u8::is_ascii_digit);
        match byte {
            b'a'..=b'z' | b'0'..=b'9' => spelt.push(byte.into()),
            b'\'' => {}
            // These are all that tells `1+2` from `1, 2`, and `5[B]` from `5B`.
            b'+' if is_digit(index.wrapping_sub(1)) && is_digit(index + 1) => spelt.push_str("and"),
            b'[' if ascii.iter().skip(index).take(4).any(|&it| it == b']') => spelt.push_str(" hold "),
            _ => spelt.push(' '),
        }
    }
    spelt.truncate(MAX_KEY);
    let key = spelt.split_whitespace().collect::<Vec<_>>().join("_");
    if key.starts_with(char::is_alphabetic) && !RESERVED.contains(&key.as_str()) {
        key
    } else {
        format!("{prefix}_{key}").trim_end_matches('_').to_owned()
    }
}

/// Hands out each key once: the second `jab` is `jab_v2`.
#[derive(Default)]
pub struct Keys {
    /// How often each has been asked for.
    taken: HashMap<String, usize>,
}

impl Keys {
    pub fn distinct(&mut self, mut key: String) -> String {
        loop {
            let times = self.taken.entry(key.clone()).or_default();
            *times += 1;
            if *times == 1 {
                return key;
            }
            key = format!("{key}_v{times}");
        }
    }
}

/// The names of one of the rules' enums.
pub struct Glossary {
    /// By their letters and digits, which are all that a variant keeps.
    names: HashMap<String, String>,
    prefix: &'static str,
    most: usize,
}

impl Glossary {
    /// For the rules' list with this key. It leaves room for the few names that the importer gives.
    pub fn new(list: &str, prefix: &'static str) -> Self {
        let Some(Kind::List(_, limit)) = RulesSpec::SCHEMA.field(list).map(|field| field.kind) else {
            unreachable!("the rules have a list `{list}`")
        };
        Self { names: HashMap::new(), prefix, most: limit - OWN_NAMES }
    }

    /// `None` if there is no room for another.
    pub fn name(&mut self, written: &str) -> Option<String> {
        let key = key(written, self.prefix);
        let letters = key.replace('_', "");
        let has_room = self.names.len() < self.most || self.names.contains_key(&letters);
        has_room.then(|| self.names.entry(letters).or_insert(key).clone())
    }
}
