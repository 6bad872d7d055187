//! `#[..]` and doc comments.

use proc_macro2::Span;

use crate::Token::{self, Ident, Literal, Punct};
use crate::{Group, Name, literal};

/// One of them.
pub struct Attribute<'t> {
    /// Of its brackets.
    pub(crate) span: Span,
    pub(crate) meaning: Meaning<'t>,
}

pub(crate) enum Meaning<'t> {
    Doc(String),
    /// `allow(tag, reason = "..")`, with one tag or more.
    Waiver {
        tags: Vec<Name<'t>>,
        reason: String,
    },
    Other,
}

impl<'t> Attribute<'t> {
    pub(crate) fn new(brackets: &'t Group) -> Self {
        let meaning = match &brackets.tokens[..] {
            [name, Punct('=', ..), Literal(doc, _)] if name.is_word("doc") => {
                literal::text(doc.text()).map(Meaning::Doc)
            }
            [name, Token::Group(_, arguments)] if name.is_word("allow") => waiver(&arguments.tokens),
            _ => None,
        };
        Self { span: brackets.span, meaning: meaning.unwrap_or(Meaning::Other) }
    }

    /// The doc comments among `attributes`, as one text.
    pub(crate) fn notes(attributes: &[Self]) -> String {
        let docs = attributes.iter().filter_map(|attribute| match &attribute.meaning {
            Meaning::Doc(doc) => Some(doc),
            _ => None,
        });
        let lines = docs.flat_map(|doc| doc.split('\n'));
        let lines: Vec<_> = lines.map(|line| line.strip_prefix(' ').unwrap_or(line).trim_end()).collect();
        lines.join("\n").trim().to_owned()
    }
}

/// `None` unless the arguments are some tags and at most one reason.
fn waiver(mut arguments: &[Token]) -> Option<Meaning<'_>> {
    let (mut tags, mut reason) = (Vec::new(), None);
    while let [Ident(word, span), rest @ ..] = arguments {
        let word = Name::new(word.text(), *span);
        let rest = match rest {
            [Punct('=', ..), Literal(string, _), rest @ ..] if word.text == "reason" && reason.is_none() => {
                reason = Some(literal::text(string.text())?);
                rest
            }
            _ => {
                tags.push(word);
                rest
            }
        };
        arguments = match rest {
            [] => rest,
            [Punct(',', ..), rest @ ..] => rest,
            _ => return None,
        };
    }
    let is_whole = arguments.is_empty() && !tags.is_empty();
    is_whole.then(|| Meaning::Waiver { tags, reason: reason.unwrap_or_default() })
}
