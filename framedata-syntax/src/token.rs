//! The tokens that the parser reads: proc-macro2's, in slices that patterns can match, each with its spelling.

use std::fmt::Display;

use proc_macro2::{Delimiter, Punct, Spacing, Span, TokenStream, TokenTree};

/// Nothing deeper is looked at: the parser has refused it by then.
const MAX_NESTING: usize = 32;

/// A [`TokenTree`] that can be looked at without copying.
pub enum Token {
    /// A name or a keyword.
    Ident(Word, Span),
    /// A number or a string.
    Literal(Word, Span),
    /// One mark of punctuation.
    Punct(char, Spacing, Span),
    /// Brackets of any kind, with what they hold.
    Group(Delimiter, Box<Group>),
}

/// An identifier or a literal.
pub struct Word {
    text: String,
    original: TokenTree,
}

impl Word {
    /// As it is written.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// What a pair of brackets holds.
pub struct Group {
    /// Empty for an item's body, which is read only when it is needed.
    pub(crate) tokens: Vec<Token>,
    pub(crate) span: Span,
    pub(crate) original: proc_macro2::Group,
}

impl Token {
    /// Where it stands.
    pub fn span(&self) -> Span {
        match self {
            Self::Ident(_, span) | Self::Literal(_, span) | Self::Punct(_, _, span) => *span,
            Self::Group(_, group) => group.span,
        }
    }

    /// Whether it is this name or keyword.
    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Ident(ident, _) if ident.text() == word)
    }

    /// The token as it came.
    pub fn to_tree(&self) -> TokenTree {
        match self {
            Self::Ident(word, _) | Self::Literal(word, _) => word.original.clone(),
            Self::Group(_, group) => group.original.clone().into(),
            Self::Punct(mark, spacing, span) => {
                let mut punct = Punct::new(*mark, *spacing);
                punct.set_span(*span);
                punct.into()
            }
        }
    }
}

/// A macro's input, less the bodies of its items.
pub fn tokens(stream: TokenStream) -> Vec<Token> {
    read(stream, 0)
}

/// The tokens as they came, to go into a macro's output.
pub fn to_stream(tokens: &[Token]) -> TokenStream {
    tokens.iter().map(Token::to_tree).collect()
}

/// Leaves out the invisible groups that a user's `macro_rules!` puts around what it forwards.
pub(crate) fn read(stream: TokenStream, depth: usize) -> Vec<Token> {
    let trees = stream.into_iter();
    let mut tokens = Vec::with_capacity(trees.size_hint().0);
    for tree in trees {
        let token = match tree {
            TokenTree::Ident(ref ident) => {
                let span = ident.span();
                Token::Ident(Word { text: normalized(spelling(ident)), original: tree }, span)
            }
            TokenTree::Literal(ref literal) => {
                let span = literal.span();
                Token::Literal(Word { text: spelling(literal), original: tree }, span)
            }
            TokenTree::Punct(punct) => Token::Punct(punct.as_char(), punct.spacing(), punct.span()),
            TokenTree::Group(group) => {
                let delimiter = group.delimiter();
                let inside = match (delimiter, depth) {
                    (Delimiter::None, _) => {
                        tokens.append(&mut read(group.stream(), depth));
                        continue;
                    }
                    (Delimiter::Brace, 0) | (_, MAX_NESTING) => Vec::new(),
                    _ => read(group.stream(), depth + 1),
                };
                Token::Group(delimiter, Box::new(Group { tokens: inside, span: group.span(), original: group }))
            }
        };
        tokens.push(token);
    }
    tokens
}

/// Users' builds run this crate unoptimised, and `to_string` with it. `format!` runs in the standard library.
fn spelling(token: &dyn Display) -> String {
    format!("{token}")
}

/// rustc takes `é` for one name, whether it is one character or a letter and an accent.
fn normalized(name: String) -> String {
    #[cfg(feature = "nfc")]
    if !name.is_ascii() {
        return unicode_normalization::UnicodeNormalization::nfc(name.as_str()).collect();
    }
    name
}
