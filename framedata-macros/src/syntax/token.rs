//! The tokens that the parser reads: the compiler's own, each with its spelling, or those that `lex` finds in text.

use crate::literal::spelling;
use crate::tokens::{self, Delimiter, Spacing, Span, TokenStream, TokenTree, quotable};

/// Nothing deeper is looked at: the parser has refused it by then.
pub(super) const MAX_NESTING: usize = 32;

/// Kept to 32 bytes, past which each move is a call in unoptimised code.
pub enum Token<'t> {
    Ident(Word<'t>, Span),
    Literal(Word<'t>, Span),
    Punct(char, Spacing, Span),
    Group(Delimiter, Box<Group<'t>>),
}

pub enum Word<'t> {
    Printed(&'t str),
    Original(Box<(String, TokenTree)>),
}

impl Word<'_> {
    #[inline(always)]
    pub fn text(&self) -> &str {
        match self {
            Self::Printed(text) => text,
            Self::Original(original) => &original.0,
        }
    }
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
            Self::Ident(_, span) | Self::Literal(_, span) | Self::Punct(_, _, span) => *span,
            Self::Group(_, group) => group.span,
        }
    }

    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Self::Ident(ident, _) if ident.text() == word)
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
    let word = |text, tree| Word::Original(Box::new((text, tree)));
    let mut tokens = Vec::new();
    for tree in stream {
        let span = tree.span();
        let token = match tree {
            TokenTree::Ident(ref ident) => Token::Ident(word(spelling(ident), tree), span),
            TokenTree::Literal(ref literal) => Token::Literal(word(spelling(literal), tree), span),
            TokenTree::Punct(punct) => Token::Punct(punct.as_char(), punct.spacing(), span),
            TokenTree::Group(group) => {
                let inside = match (group.delimiter(), depth) {
                    (Delimiter::None, _) => {
                        tokens.append(&mut read(group.stream(), depth));
                        continue;
                    }
                    (Delimiter::Brace, 0) | (_, MAX_NESTING) => Vec::new(),
                    _ => read(group.stream(), depth + 1),
                };
                Token::Group(group.delimiter(), Box::new(Group { tokens: inside, span, original: Some(group) }))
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
            Token::Ident(Word::Original(word), _) | Token::Literal(Word::Original(word), _) => {
                trees.push(word.1.clone())
            }
            Token::Group(_, group) => trees.extend(group.original.clone().map(TokenTree::Group)),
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
