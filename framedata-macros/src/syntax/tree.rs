//! What the parser makes of a block.

use crate::errors::At;
use crate::tokens::{Group, Ident, Span, TokenStream, TokenTree};

pub struct Name {
    /// Without the `r#` of a raw identifier.
    pub text: String,
    pub span: Span,
}

impl Name {
    pub fn new(ident: &Ident) -> Self {
        let mut text = crate::literal::spelling(ident);
        if let [b'r', b'#', ..] = text.as_bytes() {
            text.drain(..2);
        }
        Self { text, span: ident.span() }
    }
}

#[derive(Default)]
pub struct Block {
    pub entries: Vec<Entry>,
    /// Whether tokens were skipped that may have been entries.
    pub is_damaged: bool,
    /// Its `{`.
    pub open: Option<Span>,
}

pub struct Entry {
    pub attributes: Vec<Attribute>,
    /// The `move` before the key.
    pub own: Option<Span>,
    pub key: Name,
    pub value: Node,
}

pub struct Node {
    pub form: Form,
    pub at: At,
}

pub enum Form {
    /// As written, with a minus sign if it has one.
    Number(String),
    Text(String),
    /// `true`, `false` and `none` too.
    Name(String),
    /// A Rust path of several segments.
    Path(TokenStream),
    /// `any name`.
    Any(Name),
    Range(Box<Node>, Option<Box<Node>>),
    List(Vec<Node>),
    Block(Block),
    /// Nothing after the key. This has been reported.
    Missing,
    /// Tokens that make no value. This has been reported.
    Broken,
}

impl Node {
    pub fn is_none(&self) -> bool {
        matches!(&self.form, Form::Name(name) if name == "none")
    }
}

/// `#[..]`, or a doc comment.
pub struct Attribute {
    pub pound: TokenTree,
    pub brackets: Group,
    pub contents: Vec<TokenTree>,
}

impl Attribute {
    pub fn is(&self, name: &str) -> bool {
        matches!(self.contents.first(), Some(TokenTree::Ident(ident)) if crate::literal::spelling(ident) == name)
    }

    /// The text of a doc comment.
    pub fn doc(&self) -> Option<String> {
        match &self.contents[..] {
            [_, TokenTree::Punct(_), TokenTree::Literal(text)] if self.is("doc") => crate::literal::text(text),
            _ => None,
        }
    }

    pub fn tokens(&self) -> proc_macro2::TokenStream {
        crate::quotable([self.pound.clone(), self.brackets.clone().into()])
    }

    /// The doc comments among `attributes`, as one text.
    pub fn notes(attributes: &[Self]) -> String {
        if attributes.is_empty() {
            return String::new();
        }
        let docs: Vec<_> = attributes.iter().filter_map(Self::doc).collect();
        let lines = docs.iter().flat_map(|doc| doc.split('\n')).map(|line| line.strip_prefix(' ').unwrap_or(line));
        lines.map(str::trim_end).collect::<Vec<_>>().join("\n").trim().to_owned()
    }
}
