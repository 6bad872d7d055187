//! The tokens that the parser reads: the compiler's own, each with its spelling.

use crate::literal::spelling;
use crate::tokens::{self, Delimiter, Spacing, Span, TokenStream, TokenTree, quotable};

/// Nothing deeper is looked at: the parser has refused it by then.
const MAX_NESTING: usize = 32;

/// Kept to 32 bytes, past which each move is a call in unoptimised code.
pub enum Token {
    Ident(Word, Span),
    Literal(Word, Span),
    Punct(char, Spacing, Span),
    Group(Delimiter, Box<Group>),
}

pub struct Word(Box<(String, TokenTree)>);

impl Word {
    #[inline(always)]
    pub fn text(&self) -> &str {
        &self.0.0
    }
}

pub struct Group {
    /// Empty for an item's body, which is read only when it is needed.
    pub tokens: Vec<Token>,
    pub span: Span,
    pub(super) original: tokens::Group,
}

impl Token {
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
pub fn input(stream: TokenStream) -> Vec<Token> {
    read(stream, 0)
}

/// Leaves out the invisible groups that a user's `macro_rules!` puts around what it forwards.
pub(super) fn read(stream: TokenStream, depth: usize) -> Vec<Token> {
    let word = |text, tree| Word(Box::new((text, tree)));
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
                Token::Group(group.delimiter(), Box::new(Group { tokens: inside, span, original: group }))
            }
        };
        tokens.push(token);
    }
    tokens
}

/// Tokens of the macro's input, to go into its output.
pub fn forwarded(tokens: &[Token]) -> proc_macro2::TokenStream {
    let mut trees = Vec::new();
    for token in tokens {
        match token {
            Token::Ident(Word(word), _) | Token::Literal(Word(word), _) => trees.push(word.1.clone()),
            Token::Group(_, group) => trees.push(group.original.clone().into()),
            Token::Punct(mark, spacing, span) => {
                let mut punct = tokens::Punct::new(*mark, *spacing);
                punct.set_span(*span);
                trees.push(punct.into());
            }
        }
    }
    quotable(&trees)
}
