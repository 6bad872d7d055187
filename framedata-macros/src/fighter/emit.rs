//! A fighter's constant. It is defined even with errors, so that code which uses it gets none of its own.

use framedata_core::Draft;
use framedata_syntax::{Item, to_stream};
use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::quote;

use crate::host::{Host, host};
use crate::markdown::text_block;
use crate::{errors, head};

/// `failed` names the earlier fighters of its block that have errors.
pub fn constant(item: &Item<'_>, draft: Option<&Draft>, failed: &[TokenTree], krate: &TokenTree) -> TokenStream {
    let (rules, mut docs) = (rules_path(item, krate), String::new());
    let typed = |value: TokenStream| quote!(#krate::Fighter<'static, #rules> = #value);
    let type_and_value = match draft {
        _ if item.has_unknown_rules() => errors::as_type_and_value(&item.errors),
        _ if !item.errors.is_empty() => {
            let errors = errors::as_value(&item.errors);
            typed(quote!({ #errors }))
        }
        Some(draft) if draft.is_whole() => {
            if host() != Host::Compiler {
                docs = text_block(&draft.fighter().frame_table().to_string());
            }
            typed(packed(draft, krate))
        }
        _ => typed(silent_failure(failed, &rules, krate)),
    };
    let (prefix, name) = (head::prefix(item, "A fighter.", &docs), item.ident());
    quote!(#prefix const #name: #type_and_value;)
}

pub fn rules_path(item: &Item<'_>, krate: &TokenTree) -> TokenStream {
    match item.rules {
        Some(path @ [_, ..]) => to_stream(path),
        _ => quote!(#krate::Emberline),
    }
}

fn packed(draft: &Draft, krate: &TokenTree) -> TokenStream {
    // An editor would print every byte above the frame table.
    if host() == Host::Editor {
        return quote!(#krate::__private::known_when_compiled());
    }
    let (moves, bytes, text) = draft.packed();
    let (moves, bytes) = (Literal::byte_string(moves), Literal::byte_string(bytes));
    quote!(#krate::__private::packed_fighter(#moves, #bytes, #text))
}

/// Its rules or an earlier fighter have errors of their own. A constant that depends on a failed one fails in silence.
fn silent_failure(failed: &[TokenTree], rules: &TokenStream, krate: &TokenTree) -> TokenStream {
    quote!({
        let _ = (<#rules as #krate::Rules>::ENCODED, #(#failed,)*);
        ::core::panic!("this fighter builds on something that has errors")
    })
}
