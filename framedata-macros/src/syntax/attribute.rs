//! `#[..]` and doc comments.

use super::token::Group;
use super::token::Token::{self, Ident, Literal, Punct};
use super::tree::Name;
use crate::literal;
use crate::tokens::Span;

#[derive(Clone)]
pub struct Attribute<'t> {
    /// Of its brackets.
    pub span: Span,
    pub meaning: Meaning<'t>,
}

#[derive(Clone)]
pub enum Meaning<'t> {
    Doc(String),
    /// `allow(tag, reason = "..")`, with one tag or more.
    Waiver {
        tags: Vec<Name<'t>>,
        reason: String,
    },
    Other,
}

impl<'t> Attribute<'t> {
    pub(super) fn new(brackets: &'t Group) -> Self {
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
    pub fn notes(attributes: &[Self]) -> String {
        let mut notes = String::new();
        for attribute in attributes {
            let Meaning::Doc(doc) = &attribute.meaning else { continue };
            for line in doc.split('\n') {
                notes += line.strip_prefix(' ').unwrap_or(line).trim_end();
                notes += "\n";
            }
        }
        notes.trim().to_owned()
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
    if is_whole { Some(Meaning::Waiver { tags, reason: reason.unwrap_or_default() }) } else { None }
}
