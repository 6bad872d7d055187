//! Collects problems with their tokens.

use framedata_core::{Problem, Tag};
use proc_macro2::Span;

/// A run of tokens. Stable Rust cannot join two spans into one.
#[derive(Clone, Copy)]
pub struct SpanRange {
    /// Of its first token.
    pub first: Span,
    /// Of its last token.
    pub last: Span,
}

impl From<Span> for SpanRange {
    fn from(span: Span) -> Self {
        Self { first: span, last: span }
    }
}

/// One mistake.
pub struct Error {
    /// The tokens to change.
    pub at: SpanRange,
    /// What is wrong with them.
    pub problem: Problem,
}

/// The mistakes so far.
#[derive(Default)]
pub struct Errors(Vec<Error>);

impl Errors {
    /// Reading stops after this many, so that no input takes long to refuse.
    pub const LIMIT: usize = 2_000;

    /// Adds a mistake. The first one over the limit says so, and later ones are dropped.
    pub fn push(&mut self, at: impl Into<SpanRange>, problem: Problem) {
        if !self.is_full() {
            let problem = if self.count() == Self::LIMIT { too_many() } else { problem };
            self.0.push(Error { at: at.into(), problem });
        }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether there is no use in looking for more.
    pub fn is_full(&self) -> bool {
        self.0.len() > Self::LIMIT
    }

    /// In the order of the source. Only a front end knows the `position` of a span.
    pub fn sorted<P: Ord>(&self, position: impl Fn(Span) -> P) -> Vec<&Error> {
        let mut errors: Vec<_> = self.0.iter().collect();
        errors.sort_by_cached_key(|error| position(error.at.first));
        errors
    }
}

impl Extend<Error> for Errors {
    fn extend<I: IntoIterator<Item = Error>>(&mut self, errors: I) {
        for Error { at, problem } in errors {
            self.push(at, problem);
        }
    }
}

impl IntoIterator for Errors {
    type Item = Error;
    type IntoIter = std::vec::IntoIter<Error>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

fn too_many() -> Problem {
    Problem::new(Tag::Syntax, format!("there are over {} mistakes, so reading stopped here", Errors::LIMIT))
        .help("mend the others first")
}
