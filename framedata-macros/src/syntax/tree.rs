//! What the parser makes of a block.

use std::borrow::Cow;

use super::attribute::Attribute;
use super::token::Token;
use crate::errors::At;
use crate::tokens::{self, Span};

#[derive(Clone, Copy)]
pub struct Name<'t> {
    /// Without the `r#` of a raw identifier.
    pub text: &'t str,
    pub span: Span,
}

impl<'t> Name<'t> {
    #[inline(always)]
    pub fn new(text: &'t str, span: Span) -> Self {
        Self { text: if let [b'r', b'#', ..] = text.as_bytes() { &text[2..] } else { text }, span }
    }
}

pub struct Block<'t> {
    pub entries: Vec<Entry<'t>>,
    /// Whether tokens were skipped that may have been entries.
    pub is_damaged: bool,
    pub(super) braces: Option<&'t tokens::Group>,
}

impl<'t> Block<'t> {
    /// Its `{`.
    pub fn open(&self) -> Option<Span> {
        self.braces.map(tokens::Group::span_open)
    }

    /// The first entry with this key.
    pub fn first(&self, key: &str) -> Option<&Entry<'t>> {
        self.entries.iter().find(|entry| entry.key.text == key)
    }

    /// The last entry with this key.
    pub fn last(&self, key: &str) -> Option<&Entry<'t>> {
        self.entries.iter().rfind(|entry| entry.key.text == key)
    }
}

pub struct Entry<'t> {
    /// `None` without any, which is cheaper to drop than an empty list.
    pub attributes: Option<Vec<Attribute<'t>>>,
    /// The `move` before the key.
    pub own: Option<Span>,
    pub key: Name<'t>,
    pub value: Node<'t>,
}

pub struct Node<'t> {
    pub form: Form<'t>,
    pub at: At,
}

pub enum Form<'t> {
    /// As written, with a minus sign if it has one.
    Number(Cow<'t, str>),
    Text(String),
    /// `true`, `false` and `none` too.
    Name(&'t str),
    /// A Rust path of several segments.
    Path(&'t [Token]),
    /// `any name`.
    Any(Name<'t>),
    Range(Box<Node<'t>>, Option<Box<Node<'t>>>),
    List(Vec<Node<'t>>),
    Block(Block<'t>),
    /// Rust code, or some other run of tokens. What to say of it depends on what belongs there.
    Expression,
    /// Nothing after the key. This has been reported.
    Missing,
    /// Tokens that make no value. This has been reported.
    Broken,
}

impl Node<'_> {
    #[inline(always)]
    pub fn is_none(&self) -> bool {
        matches!(self.form, Form::Name("none"))
    }
}
