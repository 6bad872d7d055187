//! What the parser makes of a block.

use crate::errors::At;
use crate::tokens::{Group, Ident, Span, TokenTree};

pub struct Name {
    /// Without the `r#` of a raw identifier.
    pub text: String,
    pub span: Span,
}

impl Name {
    pub fn new(ident: &Ident) -> Self {
        let mut text = crate::literal::spelling(ident);
        if let [b'r', b'#', ..] = text.as_bytes() {
            text = text.split_off(2);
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

impl Block {
    /// The first entry with this key.
    pub fn first(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key.text == key)
    }

    /// The last entry with this key.
    pub fn last(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.key.text == key)
    }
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
    Path(Vec<TokenTree>),
    /// `any name`.
    Any(Name),
    Range(Box<Node>, Option<Box<Node>>),
    List(Vec<Node>),
    Block(Block),
    /// Rust code, or some other run of tokens. What to say of it depends on what belongs there.
    Expression,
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

    /// The doc comments among `attributes`, as one text.
    pub fn notes(attributes: &[Self]) -> String {
        let mut notes = String::new();
        for attribute in attributes {
            let Some(doc) = attribute.doc() else { continue };
            for line in doc.split('\n') {
                notes += line.strip_prefix(' ').unwrap_or(line).trim_end();
                notes += "\n";
            }
        }
        notes.trim().to_owned()
    }
}
