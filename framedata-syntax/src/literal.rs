//! The values of literals. Plain digits and strings take a short way, and syn reads the rest.

use framedata_core::{Length, ParseLengthError};
use syn::Lit;

/// What a string holds.
pub fn text(written: &str) -> Option<String> {
    let quoted = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    if let Some(plain) = quoted.filter(|quoted| !quoted.contains('\\')) {
        return Some(plain.to_owned());
    }
    match read(written)? {
        Lit::Str(text) if text.suffix().is_empty() => Some(text.value()),
        _ => None,
    }
}

/// What a byte string holds.
pub fn bytes(written: &str) -> Option<Vec<u8>> {
    match read(written)? {
        Lit::ByteStr(bytes) => Some(bytes.value()),
        _ => None,
    }
}

fn read(written: &str) -> Option<Lit> {
    written.parse().ok().map(Lit::new)
}

/// Reads a number as Rust writes it: `1_000`, `0x10`, `2u8`, `1.5e-2`.
pub(crate) fn number(text: &str) -> Result<Length, ParseLengthError> {
    match text.parse() {
        Err(ParseLengthError::Invalid) => {}
        plain => return plain,
    }
    let is_rust_suffix = |suffix: &str| {
        let size = suffix.strip_prefix(['i', 'u', 'f']);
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
