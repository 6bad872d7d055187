//! `fighter!`: parse, let the core solve and check, emit the bytes that were checked.

mod emit;
mod route;
mod spec;

use std::sync::{Arc, Mutex, PoisonError};

use framedata_core::{Draft, RuleSet};
use proc_macro2::TokenStream;

pub use self::route::route;
use self::spec::Earlier;
use crate::editor::{Roster, Shadow};
use crate::errors::Errors;
use crate::locate::locate;
use crate::tokens::{self, TokenTree, quoted};
use crate::{literal, syntax};

/// Takes `RULES ARE_SOUND $crate ITEMS`, from the macro that `rules!` defines.
pub fn expand(input: tokens::TokenStream) -> TokenStream {
    let input = syntax::flatten(input);
    let [TokenTree::Literal(rules), are_sound, krate, items @ ..] = &input[..] else {
        return TokenStream::new();
    };
    let (rules, are_sound, krate) = (rule_set(rules), literal::spelling(are_sound) == "true", quoted(krate));

    let (mut output, mut earlier, mut errors) = (TokenStream::new(), Vec::new(), Errors::default());
    let mut roster = Roster::for_editor();
    for item in &mut syntax::items(items, &mut errors) {
        let body = item.parse_body();
        if let Some(roster) = &mut roster {
            roster.walk(&body, &rules);
            if roster.shadow.has_cursor() {
                break;
            }
        }
        let spec = spec::read(item, &body, &rules, &earlier);

        let draft = (are_sound && !item.has_unknown_rules()).then(|| Draft::new(&spec, &rules));
        if let Some(draft) = &draft {
            locate(&draft.problems, item, &body);
        }
        if let Some(roster) = &mut roster {
            roster.define(item, &body, &rules, draft.as_ref());
        }
        output.extend(emit::constant(item, draft.as_ref(), &earlier, &krate));
        earlier.push(Earlier {
            item: item.ident(),
            name: item.name.text.clone(),
            spec: Arc::new(spec),
            has_errors: !item.errors.is_empty(),
        });
    }
    output.extend(errors.emit());
    Shadow::before(roster.map(|roster| roster.shadow), output)
}

/// A roster's fighters share their rules, so the last ones are kept, by the very literal that they came in.
fn rule_set(encoded: &tokens::Literal) -> RuleSet {
    static LAST: Mutex<Option<(String, RuleSet)>> = Mutex::new(None);
    let (mut last, text) = (LAST.lock().unwrap_or_else(PoisonError::into_inner), literal::spelling(encoded));
    if let Some((earlier, rules)) = &*last
        && *earlier == text
    {
        return rules.clone();
    }
    let rules = RuleSet::decoded(&literal::bytes(&text).unwrap_or_default());
    *last = Some((text, rules.clone()));
    rules
}
