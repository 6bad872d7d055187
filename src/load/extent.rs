//! Where an item, a statement, a field or a match arm ends, and with it the reach of its attributes.

use proc_macro2::TokenTree::{Group, Ident, Punct};
use proc_macro2::{Delimiter, TokenTree};

/// What ends it, besides a semicolon.
#[derive(Clone, Copy, Default)]
pub(super) enum Extent {
    /// Only attributes and qualifiers have come so far.
    #[default]
    Undecided,
    Nothing,
    Block,
    /// It holds how many `<` are open.
    BlockOrComma(usize),
}

impl Extent {
    /// Takes the next token, and tells whether it is the last.
    pub fn ends_with(&mut self, token: &TokenTree, next: Option<&TokenTree>) -> bool {
        match (token, &mut *self) {
            (Ident(word), Self::Undecided) => *self = Self::after(&word.to_string(), next),
            (Punct(mark), extent) => match (mark.as_char(), extent) {
                (';', _) | (',', Self::Undecided | Self::BlockOrComma(0)) => return true,
                ('<', Self::BlockOrComma(open)) => *open += 1,
                ('>', Self::BlockOrComma(open)) => *open = open.saturating_sub(1),
                _ => {}
            },
            (Group(_), Self::Nothing) => {}
            (Group(group), _) => return group.delimiter() == Delimiter::Brace && !next.is_some_and(carries_on),
            _ => {}
        }
        false
    }

    fn after(first_word: &str, next: Option<&TokenTree>) -> Self {
        let is_qualifier = |word: &str| matches!(word, "pub" | "unsafe" | "async" | "extern");
        match (first_word, next) {
            ("const", Some(Ident(next))) if next != "fn" && !is_qualifier(&next.to_string()) => Self::Nothing,
            ("static" | "let" | "use" | "type", _) => Self::Nothing,
            ("fn" | "impl" | "trait" | "struct" | "enum" | "union" | "mod", _) => Self::Block,
            (word, _) if word == "const" || is_qualifier(word) => Self::Undecided,
            _ => Self::BlockOrComma(0),
        }
    }
}

/// Whether this shows that the block before it was not the end, as in `{ .. } else` or `Array<{ N }>`.
fn carries_on(next: &TokenTree) -> bool {
    match next {
        Ident(word) => word == "else",
        Punct(mark) => "=>.?|,".contains(mark.as_char()),
        _ => false,
    }
}
