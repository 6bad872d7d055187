//! What the parser makes of a block.

use std::borrow::Cow;

use proc_macro2::{Group, Span};

use crate::{Attribute, SpanRange, Token};

/// An identifier.
#[derive(Clone, Copy)]
pub struct Name<'t> {
    /// Without the `r#` of a raw identifier.
    pub text: &'t str,
    /// Where it stands.
    pub span: Span,
}

impl<'t> Name<'t> {
    pub(crate) fn new(text: &'t str, span: Span) -> Self {
        Self { text: text.strip_prefix("r#").unwrap_or(text), span }
    }
}

/// What stands between braces.
pub struct Block<'t> {
    /// In the order that they are written.
    pub entries: Vec<Entry<'t>>,
    /// Whether tokens were skipped that may have been entries.
    pub is_damaged: bool,
    /// The first `?` anywhere inside it.
    pub(crate) first_mark: Option<Span>,
    pub(crate) braces: Option<&'t Group>,
}

impl<'t> Block<'t> {
    /// Its `{`.
    pub fn open(&self) -> Option<Span> {
        self.braces.map(Group::span_open)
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

/// `key: value`.
pub struct Entry<'t> {
    pub(crate) attributes: Vec<Attribute<'t>>,
    /// The `move` before the key.
    pub move_keyword: Option<Span>,
    /// A field, a move, or a name from the rules.
    pub key: Name<'t>,
    /// What follows the key.
    pub value: Node<'t>,
}

/// A value.
pub struct Node<'t> {
    /// What it is.
    pub form: Form<'t>,
    /// Where it stands.
    pub at: SpanRange,
    /// The `?` that makes it a placeholder.
    pub(crate) mark: Option<Span>,
}

/// The shapes of a value, whatever its field takes.
pub enum Form<'t> {
    /// As written, with a minus sign if it has one.
    Number(Cow<'t, str>),
    /// What a string holds.
    Text(String),
    /// `true`, `false` and `none` too.
    Name(&'t str),
    /// A Rust path of several segments.
    Path(&'t [Token]),
    /// `any name`.
    Any(Name<'t>),
    /// `1..=8`, or `7..`.
    Range(Box<Node<'t>>, Option<Box<Node<'t>>>),
    /// `..`, as an item of a list.
    Rest,
    /// `[a, b]`.
    List(Vec<Node<'t>>),
    /// `{ .. }`.
    Block(Block<'t>),
    /// Rust code, or some other run of tokens. What to say of it depends on what belongs there.
    Expression,
    /// Nothing after the key. This has been reported.
    Missing,
    /// Tokens that make no value. This has been reported.
    Broken,
}

impl<'t> Node<'t> {
    #[inline(always)]
    pub(crate) fn new(form: Form<'t>, at: SpanRange) -> Self {
        Self { form, at, mark: None }
    }

    /// Whether it is `none`.
    pub fn is_none(&self) -> bool {
        matches!(self.form, Form::Name("none"))
    }
}
