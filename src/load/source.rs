//! One text, and its tokens.

use std::path::PathBuf;

use proc_macro2::TokenStream;

use super::{LoadError, LocatedProblem};
use crate::{Problem, Tag};

/// For all the texts of a roster together.
pub(super) const MAX_BYTES: usize = 16 << 20;
/// A bracket costs far more memory as a token than as a byte. Those in comments and strings count too.
const MAX_BRACKETS: usize = 500_000;

#[derive(PartialEq, Eq)]
pub(super) struct Source {
    pub path: Option<PathBuf>,
    /// As rustc sees it: without a byte-order mark, and with `\n` for `\r\n`.
    pub text: String,
}

impl Source {
    pub fn new(path: Option<PathBuf>, text: &str) -> Result<Self, LoadError> {
        if text.len() > MAX_BYTES {
            return Err(LoadError::TooLarge);
        }
        Ok(Self { path, text: text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n") })
    }

    pub fn tokens(&self) -> Result<TokenStream, Box<LocatedProblem>> {
        let mut brackets = self.text.bytes().enumerate().filter(|(_, byte)| b"([{".contains(byte));
        let (offset, problem) = match brackets.nth(MAX_BRACKETS) {
            Some((offset, _)) => (offset, too_many_brackets()),
            None => match self.text.parse::<TokenStream>() {
                Ok(tokens) => return Ok(tokens),
                Err(error) => {
                    let offset = error.span().byte_range().start;
                    (offset, not_a_token(self.text.get(offset..).unwrap_or_default()))
                }
            },
        };
        Err(Box::new(LocatedProblem::at_offset(self, offset, problem)))
    }
}

fn too_many_brackets() -> Problem {
    Problem::new(Tag::Syntax, format!("this bracket is one too many: the limit is {MAX_BRACKETS} a text"))
        .help("split the text into several files")
}

/// The lexer says only where it stopped, so the cause is told from the `rest` of the text.
fn not_a_token(rest: &str) -> Problem {
    let problem = |message: &str, help: &str| Problem::new(Tag::Syntax, message).help(help);
    let first = rest.chars().next().unwrap_or_default();
    match first {
        '(' | '[' | '{' => problem(&format!("this `{first}` is never closed"), "close it"),
        ')' | ']' | '}' => problem(
            &format!("this `{first}` does not match the last open bracket"),
            "close that bracket first, or remove this one",
        ),
        _ if rest.starts_with("/*") => problem("this comment is never closed", "end it with `*/`"),
        _ if rest.trim_start_matches(['b', 'c', 'r', '#']).starts_with('"') => problem(
            "this string is never closed, or has an escape that Rust does not know",
            "end it with `\"`, and write a backslash as `\\\\`",
        ),
        _ => problem(
            &format!("Rust has no token like this one, which starts with {first:?}"),
            "remove it, or put it in \"plain quotes\"",
        ),
    }
}
