//! Reads `#[allow(tag, reason = "..")]` on a move.

use framedata_core::spec::Waiver;
use framedata_core::wording::choose_from;
use framedata_core::{Problem, Tag};

use crate::errors::Errors;
use crate::literal;
use crate::syntax::{Attribute, flatten};
use crate::tokens::{Span, TokenTree};

/// Each waiver, with the span of its tag.
pub fn read(attributes: &[Attribute], errors: &mut Errors) -> Vec<(Waiver, Span)> {
    let mut waivers = Vec::new();
    for attribute in attributes.iter().filter(|attribute| attribute.doc().is_none()) {
        let arguments = match &attribute.contents[..] {
            [_, TokenTree::Group(arguments)] if attribute.is("allow") => flatten(arguments.stream()),
            _ => Vec::new(),
        };
        if read_arguments(&arguments, &mut waivers, errors).is_none() {
            let problem = Problem::new(Tag::Syntax, "a move takes only doc comments and waivers");
            errors.push(attribute.brackets.span(), problem.help("write a waiver as `#[allow(tag, reason = \"..\")]`"));
        }
    }
    waivers
}

/// `None` if they are not some tags and at most one reason.
fn read_arguments(arguments: &[TokenTree], waivers: &mut Vec<(Waiver, Span)>, errors: &mut Errors) -> Option<()> {
    let (mut names, mut reason) = (Vec::new(), None);
    for argument in arguments.split(|token| matches!(token, TokenTree::Punct(comma) if comma.as_char() == ',')) {
        match argument {
            [] => {}
            [TokenTree::Ident(name)] => names.push(name),
            [TokenTree::Ident(key), TokenTree::Punct(equals), TokenTree::Literal(text)]
                if literal::spelling(key) == "reason" && equals.as_char() == '=' && reason.is_none() =>
            {
                reason = Some(literal::text(text)?);
            }
            _ => return None,
        }
    }
    for name in &names {
        let text = name.to_string();
        match Tag::ALL.iter().find(|tag| tag.key() == text) {
            Some(&tag) => waivers.push((Waiver { tag, reason: reason.clone().unwrap_or_default() }, name.span())),
            None => {
                let help = choose_from(&text, Tag::WAIVABLE.iter().map(|tag| tag.key()));
                errors.push(name.span(), Problem::new(Tag::Field, format!("there is no check `{text}`")).help(help));
            }
        }
    }
    names.first().map(drop)
}
