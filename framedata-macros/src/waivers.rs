//! Reads `#[allow(tag, reason = "..")]` on a move.

use framedata_core::lean::gather;
use framedata_core::schema::Word;
use framedata_core::spec::Waiver;
use framedata_core::wording::choose_from;
use framedata_core::{Problem, Tag};

use crate::errors::Errors;
use crate::literal;
use crate::syntax::Token::{self, Group, Ident, Literal, Punct};
use crate::syntax::{Attribute, Name};
use crate::tokens::Span;

#[derive(Default)]
pub struct Waivers {
    pub list: Vec<Waiver>,
    /// Of each one's tag.
    pub spans: Vec<Span>,
}

pub fn read(attributes: &[Attribute<'_>], errors: &mut Errors) -> Waivers {
    let mut waivers = Waivers::default();
    for attribute in attributes {
        let arguments = match attribute.contents {
            _ if attribute.doc().is_some() => continue,
            [_, Group(_, arguments)] if attribute.is("allow") => &arguments.tokens[..],
            _ => &[],
        };
        let Some((tags, reason)) = tags_and_reason(arguments) else {
            let problem = Problem::new(Tag::Syntax, "a move takes only doc comments and waivers");
            errors.push(attribute.span, problem.help("write a waiver as `#[allow(tag, reason = \"..\")]`"));
            continue;
        };
        for Name { text, span } in &tags {
            if let Some(index) = Word::position(Tag::WORDS, text) {
                waivers.list.push(Waiver { tag: Tag::ALL[index], reason: reason.clone() });
                waivers.spans.push(*span);
            } else {
                let help = choose_from(text, &gather(Tag::WAIVABLE.iter().map(|tag| tag.key())));
                errors.push(*span, Problem::new(Tag::Field, format!("there is no check `{text}`")).help(help));
            }
        }
    }
    waivers
}

/// `None` unless the arguments are some tags and at most one reason.
fn tags_and_reason<'t>(mut arguments: &'t [Token<'t>]) -> Option<(Vec<Name<'t>>, String)> {
    let (mut tags, mut reason) = (Vec::new(), None);
    while let [Ident(word, span), rest @ ..] = arguments {
        let word = Name::new(word, *span);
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
    if arguments.is_empty() && !tags.is_empty() { Some((tags, reason.unwrap_or_default())) } else { None }
}
