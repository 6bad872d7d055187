//! The tokens that the parser reads: the compiler's own, each with its spelling, or those that `lex` finds in text.

use std::borrow::Cow;

use crate::literal::spelling;
use crate::tokens::{self, Delimiter, Spacing, Span, TokenStream, TokenTree, quotable};

/// Nothing deeper is looked at: the parser has refused it by then.
pub(super) const MAX_NESTING: usize = 32;

pub enum Token<'t> {
    Ident(Word<'t>),
    Literal(Word<'t>),
    Punct(char, Spacing, Span),
    Group(Delimiter, Group<'t>),
}

pub struct Word<'t> {
    pub text: Cow<'t, str>,
    pub span: Span,
    /// `None` in text.
    pub(super) original: Option<TokenTree>,
}

pub struct Group<'t> {
    /// Empty for an item's body, which is read only when it is needed.
    pub tokens: Vec<Token<'t>>,
    pub span: Span,
    /// `None` in text.
    pub(super) original: Option<tokens::Group>,
}

impl Token<'_> {
    pub fn span(&self) -> Span {
        match self {
            Self::Ident(Word { span, .. })
            | Self::Literal(Word { span, .. })
            | Self::Punct(_, _, span)
            | Self::Group(_, Group { span, .. }) => *span,
        }
    }

    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Ident(ident) if ident.text == word)
    }

    /// The token, to go into the macro's output.
    pub fn forwarded(&self) -> proc_macro2::TokenStream {
        forwarded(std::slice::from_ref(self))
    }
}

/// A macro's input, less the bodies of its items.
pub fn input(stream: TokenStream) -> Vec<Token<'static>> {
    read(stream, 0)
}

/// Leaves out the invisible groups that a user's `macro_rules!` puts around what it forwards.
pub(super) fn read(stream: TokenStream, depth: usize) -> Vec<Token<'static>> {
    let word = |text, tree: TokenTree| Word { text: Cow::Owned(text), span: tree.span(), original: Some(tree) };
    let mut tokens = Vec::new();
    for tree in stream {
        let token = match tree {
            TokenTree::Ident(ref ident) => Token::Ident(word(spelling(ident), tree)),
            TokenTree::Literal(ref literal) => Token::Literal(word(spelling(literal), tree)),
            TokenTree::Punct(punct) => Token::Punct(punct.as_char(), punct.spacing(), punct.span()),
            TokenTree::Group(group) => {
                let inside = match (group.delimiter(), depth) {
                    (Delimiter::None, _) => {
                        tokens.append(&mut read(group.stream(), depth));
                        continue;
                    }
                    (Delimiter::Brace, 0) | (_, MAX_NESTING) => Vec::new(),
                    _ => read(group.stream(), depth + 1),
                };
                Token::Group(group.delimiter(), Group { tokens: inside, span: group.span(), original: Some(group) })
            }
        };
        tokens.push(token);
    }
    tokens
}

/// Tokens of the macro's input, to go into its output.
pub fn forwarded(tokens: &[Token<'_>]) -> proc_macro2::TokenStream {
    let mut trees = Vec::new();
    for token in tokens {
        match token {
            Token::Ident(Word { original: Some(tree), .. }) | Token::Literal(Word { original: Some(tree), .. }) => {
                trees.push(tree.clone());
            }
            Token::Group(_, Group { original: Some(group), .. }) => trees.push(group.clone().into()),
            Token::Punct(mark, spacing, span) => {
                let mut punct = tokens::Punct::new(*mark, *spacing);
                punct.set_span(*span);
                trees.push(punct.into());
            }
            _ => {}
        }
    }
    quotable(&trees)
}
