//! `fighter!`: parse, let the core solve and check, emit the bytes that were checked.

mod check;
mod emit;
mod route;
mod spec;

use std::sync::{Arc, Mutex, PoisonError};

use framedata_core::RuleSet;
use proc_macro2::TokenStream;

use self::check::Checked;
pub use self::check::Checker;
pub use self::route::route;
use self::spec::Earlier;
use crate::editor::{Roster, Shadow};
use crate::errors::Errors;
use crate::syntax::{self, Token};
use crate::{literal, tokens};

/// Takes `RULES ARE_SOUND $crate ITEMS`, from the macro that `rules!` defines.
pub fn expand(input: tokens::TokenStream) -> TokenStream {
    let input = syntax::input(input);
    let [Token::Literal(rules, _), are_sound, krate, items @ ..] = &input[..] else { return TokenStream::new() };
    let (rules, are_sound, krate) = (rule_set(rules.text()), are_sound.is_word("true"), krate.forwarded());

    let (mut output, mut earlier, mut errors) = (TokenStream::new(), Vec::new(), Errors::default());
    let mut roster = Roster::for_editor();
    for item in &mut syntax::items(items, &mut errors) {
        let checker = Checker { rules: &rules, are_sound, earlier: &earlier };
        let quick = if roster.is_none() { checker.quickly(item) } else { None };
        let Some(Checked { spec, draft }) = quick.or_else(|| checker.with_spans(item, roster.as_mut())) else { break };
        output.extend(emit::constant(item, draft.as_ref(), &earlier, &krate));
        earlier.push(Earlier {
            item: item.ident(),
            name: item.name.text.to_owned(),
            spec: Arc::new(spec),
            has_errors: !item.errors.is_empty(),
        });
    }
    output.extend(errors.emit());
    Shadow::before(roster.map(|roster| roster.shadow), output)
}

/// A roster's fighters share their rules, so the last ones are kept, by the very literal that they came in.
fn rule_set(encoded: &str) -> RuleSet {
    static LAST: Mutex<Option<(String, RuleSet)>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((earlier, rules)) = &*last
        && earlier == encoded
    {
        return rules.clone();
    }
    let rules = RuleSet::decoded(&literal::bytes(encoded).unwrap_or_default());
    *last = Some((encoded.to_owned(), rules.clone()));
    rules
}
