//! The tokens that the parser reads: proc-macro2's, in slices that patterns can match, each with its spelling.

use std::fmt::Display;

use framedata_core::{Problem, Tag};
use proc_macro2::{Delimiter, Punct, Spacing, Span, TokenStream, TokenTree};

use crate::{Error, Errors};

/// Nothing deeper is looked at: the parser has refused it by then.
const MAX_NESTING: usize = 32;
/// In one item, where a thousand ordinary moves have 60,000.
const MAX_TOKENS: usize = 2_000_000;
/// In bytes. Messages repeat names, and syn takes quadratic time over a number.
const MAX_WORD: usize = 512;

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

/// A macro's input, less the bodies of its items. Past a limit there is an error, and no token.
pub fn tokens(stream: TokenStream, errors: &mut Errors) -> Vec<Token> {
    read(stream, 0, Span::call_site(), errors).unwrap_or_default()
}

/// The tokens as they came, to go into a macro's output.
pub fn to_stream(tokens: &[Token]) -> TokenStream {
    tokens.iter().map(Token::to_tree).collect()
}

/// `None` past a limit, which is reported. Too many tokens are reported on their `owner`.
pub(crate) fn read(stream: TokenStream, depth: usize, owner: Span, errors: &mut Errors) -> Option<Vec<Token>> {
    Reader { owner, count: 0 }.read(stream, depth).map_err(|error| errors.push(error.at, error.problem)).ok()
}

struct Reader {
    owner: Span,
    count: usize,
}

impl Reader {
    /// Leaves out the invisible groups that a user's `macro_rules!` puts around what it forwards.
    fn read(&mut self, stream: TokenStream, depth: usize) -> Result<Vec<Token>, Box<Error>> {
        let trees = stream.into_iter();
        let (count, _) = trees.size_hint();
        self.count += count;
        if self.count > MAX_TOKENS {
            return Err(over_limit(self.owner, format!("this item is over the limit of {MAX_TOKENS} tokens")));
        }
        let mut tokens = Vec::with_capacity(count);
        for tree in trees {
            let token = match tree {
                TokenTree::Ident(ref ident) => {
                    let (text, span) = (normalized(spelling(ident)), ident.span());
                    if text.len() > MAX_WORD {
                        return Err(too_long(span, "name"));
                    }
                    Token::Ident(Word { text, original: tree }, span)
                }
                TokenTree::Literal(ref literal) => {
                    let (text, span) = (spelling(literal), literal.span());
                    if text.len() > MAX_WORD && text.starts_with(|first: char| first.is_ascii_digit()) {
                        return Err(too_long(span, "number"));
                    }
                    Token::Literal(Word { text, original: tree }, span)
                }
                TokenTree::Punct(punct) => Token::Punct(punct.as_char(), punct.spacing(), punct.span()),
                TokenTree::Group(group) => {
                    let delimiter = group.delimiter();
                    let inside = match (delimiter, depth) {
                        (Delimiter::None, _) => {
                            tokens.append(&mut self.read(group.stream(), depth)?);
                            continue;
                        }
                        (Delimiter::Brace, 0) | (_, MAX_NESTING) => Vec::new(),
                        _ => self.read(group.stream(), depth + 1)?,
                    };
                    Token::Group(delimiter, Box::new(Group { tokens: inside, span: group.span(), original: group }))
                }
            };
            tokens.push(token);
        }
        Ok(tokens)
    }
}

fn too_long(span: Span, what: &str) -> Box<Error> {
    over_limit(span, format!("this {what} is over the limit of {MAX_WORD} bytes"))
}

fn over_limit(span: Span, message: String) -> Box<Error> {
    Box::new(Error { at: span.into(), problem: Problem::new(Tag::Syntax, message).help("shorten it") })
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
