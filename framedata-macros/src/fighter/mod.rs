//! `fighter!`: parse, let the core solve and check, emit the bytes that were checked.

mod route;
mod spec;
pub mod waivers;

use std::sync::{Arc, Mutex, PoisonError};

use framedata_core::{Draft, RuleSet};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

pub use self::route::route;
use crate::editor::{Roster, Shadow};
use crate::errors::Errors;
use crate::host::{Host, host};
use crate::syntax::{self, Item};
use crate::tokens::{self, TokenTree};
use crate::{literal, quotable, quoted};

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
        if let Some(problem) = spec::lacks_for(item, &spec, &rules) {
            item.errors.push(item.name.span, problem);
            item.rules = Some(&[]);
        }
        let draft = (are_sound && !item.has_unknown_rules()).then(|| Draft::new(&spec, &rules));
        if let Some(draft) = &draft {
            item.errors.locate(&draft.problems, item.name.span, &body);
        }
        if let Some(roster) = &mut roster {
            roster.define(item, &body, &rules, draft.as_ref());
        }
        output.extend(constant(item, draft.as_ref(), &earlier, &krate));
        earlier.push(spec::Earlier {
            item: item.ident(),
            name: item.name.text.clone(),
            spec: Arc::new(spec),
            has_errors: !item.errors.is_empty(),
        });
    }
    output.extend(errors.emit());
    Shadow::before(roster.map(|roster| roster.shadow), output)
}

/// The item is defined even with errors, so that code which uses it gets none of its own.
fn constant(item: &Item<'_>, draft: Option<&Draft>, earlier: &[spec::Earlier], krate: &TokenStream) -> TokenStream {
    let rules = rules_path(krate, item);
    let mut docs = String::new();
    let value = match draft {
        _ if !item.errors.is_empty() => item.errors.initializer(),
        Some(draft) if draft.is_whole() => {
            if host() != Host::Compiler {
                docs += &text_block(&draft.fighter().frame_table().to_string());
            }
            // An editor never runs it, and would print every byte above the frame table.
            let (bytes, text) = if host() == Host::Editor { (&[][..], "") } else { draft.packed() };
            let bytes = Literal::byte_string(bytes);
            quote!(#krate::Fighter::from_packed(#bytes, #text))
        }
        // What spoils it has errors of its own. A constant that depends on a failed one fails in silence.
        _ => {
            let mut culprits = TokenStream::new();
            for spec::Earlier { item, has_errors, .. } in earlier {
                if *has_errors {
                    culprits.extend(quote!(#item,));
                }
            }
            quote! {
                let _ = (<#rules as #krate::Rules>::ENCODED, #culprits);
                ::core::panic!("this fighter builds on something that has errors")
            }
        }
    };
    let (prefix, name) = (item.prefix("A fighter.", &docs), item.ident());
    if item.has_unknown_rules() {
        let type_and_value = item.errors.type_and_value();
        return quote!(#prefix const #name: #type_and_value;);
    }
    quote!(#prefix const #name: #krate::Fighter<'static, #rules> = { #value };)
}

fn rules_path(krate: &TokenStream, item: &Item<'_>) -> TokenStream {
    match item.rules {
        Some(path @ [_, ..]) => quotable(path),
        _ => quote!(#krate::Emberline),
    }
}

/// Markdown that shows `text` as it is, whatever backticks it holds.
pub fn text_block(text: &str) -> String {
    let mut fence = String::from("```");
    while text.contains(&fence) {
        fence += &fence.clone();
    }
    format!("\n\n{fence}text\n{}\n{fence}", text.trim_end())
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
