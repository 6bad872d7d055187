//! Reads `#[allow(tag, reason = "..")]` on a move.

use framedata_core::schema::Word;
use framedata_core::spec::Waiver;
use framedata_core::wording::choose_from;
use framedata_core::{Problem, Tag};
use proc_macro2::Span;

use crate::attribute::Meaning;
use crate::{Attribute, Errors, Name};

#[derive(Default)]
pub struct Waivers {
    pub list: Vec<Waiver>,
    /// Of each one's tag.
    pub spans: Vec<Span>,
}

pub fn read(attributes: &[Attribute<'_>], errors: &mut Errors) -> Waivers {
    let mut waivers = Waivers::default();
    for attribute in attributes {
        let (tags, reason) = match &attribute.meaning {
            Meaning::Doc(_) => continue,
            Meaning::Waiver { tags, reason } => (tags, reason),
            Meaning::Other => {
                let problem = Problem::new(Tag::Syntax, "a move takes only doc comments and waivers");
                errors.push(attribute.span, problem.help("write a waiver as `#[allow(tag, reason = \"..\")]`"));
                continue;
            }
        };
        for Name { text, span } in tags {
            if let Some(index) = Word::position(Tag::WORDS, text) {
                waivers.list.push(Waiver { tag: Tag::ALL[index], reason: reason.clone() });
                waivers.spans.push(*span);
            } else {
                let waivable: Vec<_> = Tag::WAIVABLE.iter().map(|tag| tag.key()).collect();
                let help = choose_from(text, &waivable);
                errors.push(*span, Problem::new(Tag::Field, format!("there is no check `{text}`")).help(help));
            }
        }
    }
    waivers
}
