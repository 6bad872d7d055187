//! The values of literals. Plain digits and strings take a short way, and syn reads the rest.

use framedata_core::{Length, ParseLengthError};
use syn::Lit;

/// A token as written. Unlike `to_string`, which is compiled here unoptimised, this runs in the standard library.
#[inline(always)]
pub fn spelling(token: &dyn std::fmt::Display) -> String {
    format!("{token}")
}

pub fn text(written: &str) -> Option<String> {
    if let [b'"', plain @ .., b'"'] = written.as_bytes()
        && !plain.contains(&b'\\')
    {
        return Some(written[1..=plain.len()].to_owned());
    }
    match read(written)? {
        Lit::Str(text) if text.suffix().is_empty() => Some(text.value()),
        _ => None,
    }
}

pub fn bytes(written: &str) -> Option<Vec<u8>> {
    match read(written)? {
        Lit::ByteStr(bytes) => Some(bytes.value()),
        _ => None,
    }
}

fn read(written: &str) -> Option<Lit> {
    written.parse().ok().map(Lit::new)
}

/// Whether a number is written with a decimal point.
pub fn has_point(text: &str) -> bool {
    let mut bytes = text.as_bytes();
    while let [first, rest @ ..] = bytes {
        if *first == b'.' {
            return true;
        }
        bytes = rest;
    }
    false
}

/// Reads a number as Rust writes it: `1_000`, `0x10`, `2u8`, `1.5e-2`.
pub fn number(text: &str) -> Result<Length, ParseLengthError> {
    match text.parse() {
        Err(ParseLengthError::Invalid) => {}
        plain => return plain,
    }
    let is_rust_suffix = |suffix: &str| {
        let size = if let [b'i' | b'u' | b'f', ..] = suffix.as_bytes() { suffix.get(1..) } else { None };
        suffix.is_empty() || matches!(size, Some("8" | "16" | "32" | "64" | "128" | "size"))
    };
    let digits = match read(text) {
        Some(Lit::Int(int)) if is_rust_suffix(int.suffix()) => int.base10_digits().to_owned(),
        Some(Lit::Float(float)) if is_rust_suffix(float.suffix()) => float.base10_digits().to_owned(),
        _ => return Err(ParseLengthError::Invalid),
    };
    // An `f64` prints as the shortest decimal that reads back as itself, so 15 digits come through exactly.
    let plain = if digits.contains('e') { digits.parse::<f64>().map(|float| float.to_string()).ok() } else { None };
    plain.unwrap_or(digits).parse()
}
