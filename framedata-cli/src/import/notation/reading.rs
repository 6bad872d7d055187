//! A value, with how far it can be trusted.

use super::tokens::Token::{self, Aside, Mark, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is all that its cell says.
    Whole,
    /// The cell goes on, to other cases or to remarks.
    Partial,
    /// The cell can mean something else, or gives nothing. The value is a placeholder.
    Doubtful,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading<T> {
    pub value: T,
    pub fit: Fit,
}

impl<T> Reading<T> {
    pub fn whole(value: T) -> Self {
        Self { value, fit: Fit::Whole }
    }

    pub fn placeholder(value: T) -> Self {
        Self { value, fit: Fit::Doubtful }
    }

    /// A value that has only `rest` behind it in its cell.
    pub(super) fn before(rest: &[Token<'_>], value: T) -> Self {
        let fit = match rest {
            [] | [Word("f" | "fr" | "frame" | "frames") | Mark('%')] => Fit::Whole,
            [Mark('+')] | [Mark('?') | Word("at" | "per" | "each" | "ish"), ..] | [_, Mark('?'), ..] => Fit::Doubtful,
            [Aside(remark), ..] if remark.starts_with('?') || remark.starts_with("at ") => Fit::Doubtful,
            _ => Fit::Partial,
        };
        Self { value, fit }
    }

    pub fn is_sure(&self) -> bool {
        self.fit != Fit::Doubtful
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reading<U> {
        Reading { value: change(self.value), fit: self.fit }
    }

    pub fn partial_if(self, is_partial: bool) -> Self {
        Self { fit: self.fit.max(if is_partial { Fit::Partial } else { Fit::Whole }), ..self }
    }

    pub fn doubtful_if(self, is_doubtful: bool) -> Self {
        if is_doubtful { Self::placeholder(self.value) } else { self }
    }
}

/// Whether there is a second value, as in `-2/-8`, that may be another version's, a later hit's or a whiff's.
pub fn has_rival(cell: &[Token<'_>]) -> bool {
    matches!(cell, [before @ .., _] if before.iter().any(|token| {
        matches!(token, Mark('/' | '*' | ',' | ';' | '|' | '>' | '→') | Word("or"))
    }))
}
