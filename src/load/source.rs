//! One text, and its tokens.

use std::path::{Path, PathBuf};

use framedata_core::terminal::plain;
use proc_macro2::TokenStream;

use super::{LoadError, LocatedProblem};
use crate::{Problem, Tag};

/// For all the texts of a roster together.
pub(super) const MAX_BYTES: usize = 16 << 20;
/// A bracket costs far more memory as a token than as a byte. Those in comments and strings count too.
const MAX_BRACKETS: usize = 500_000;

#[derive(Hash)]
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

    /// A line, as a message quotes it.
    pub fn place(&self, line: usize) -> String {
        format!("`{}:{line}`", shown(self.path.as_deref()))
    }

    pub fn tokens(&self) -> Result<TokenStream, Box<LocatedProblem>> {
        let refusal = |offset, problem| Box::new(LocatedProblem::at_offset(self, offset, problem));
        let lex = |text: &str| {
            text.parse::<TokenStream>().map_err(|error| {
                let offset = error.span().byte_range().start;
                refusal(offset, not_a_token(self.text.get(offset..).unwrap_or_default()))
            })
        };
        let mut brackets = self.text.bytes().enumerate().filter(|(_, byte)| b"([{".contains(byte));
        if let Some((offset, _)) = brackets.nth(MAX_BRACKETS) {
            return Err(refusal(offset, too_many_brackets()));
        }
        if self.text.contains(|letter| in_place_of_space(letter).is_some()) {
            lex(&self.text.chars().map(|letter| in_place_of_space(letter).unwrap_or(letter)).collect::<String>())?;
        }
        lex(&self.text)
    }
}

/// A source's path in a message.
pub(super) fn shown(path: Option<&Path>) -> String {
    path.map_or_else(|| "<text>".to_owned(), |path| plain(&path.to_string_lossy()))
}

/// For a space that proc-macro2 takes between tokens and rustc does not: a symbol of its size that neither takes.
fn in_place_of_space(letter: char) -> Option<char> {
    match letter {
        '\u{a0}' => Some('¬'),
        '\u{1680}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some('€'),
        _ => None,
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
        _ if first.is_whitespace() => problem(&format!("{first:?} is no space to Rust"), "write a plain space"),
        _ if rest.starts_with("//") => {
            problem("this doc comment has a carriage return without a line feed", "save the file with LF or CRLF")
        }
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
