//! A fighter's constant. It is defined even with errors, so that code which uses it gets none of its own.

use framedata_core::Draft;
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::spec::Earlier;
use crate::host::{Host, host};
use crate::markdown::text_block;
use crate::syntax::{Item, forwarded};

pub fn constant(item: &Item<'_>, draft: Option<&Draft>, earlier: &[Earlier], krate: &TokenStream) -> TokenStream {
    let (rules, mut docs) = (rules_path(krate, item), String::new());
    let typed = |value: TokenStream| quote!(#krate::Fighter<'static, #rules> = #value);
    let type_and_value = match draft {
        _ if item.has_unknown_rules() => item.errors.type_and_value(),
        _ if !item.errors.is_empty() => {
            let errors = item.errors.initializer();
            typed(quote!({ #errors }))
        }
        Some(draft) if draft.is_whole() => {
            if host() != Host::Compiler {
                docs = text_block(&draft.fighter().frame_table().to_string());
            }
            typed(packed(draft, krate))
        }
        _ => typed(spoilt(earlier, &rules, krate)),
    };
    let (prefix, name) = (item.prefix("A fighter.", &docs), item.ident());
    quote!(#prefix const #name: #type_and_value;)
}

pub fn rules_path(krate: &TokenStream, item: &Item<'_>) -> TokenStream {
    match item.rules {
        Some(path @ [_, ..]) => forwarded(path),
        _ => quote!(#krate::Emberline),
    }
}

fn packed(draft: &Draft, krate: &TokenStream) -> TokenStream {
    // An editor never runs it, and would print every byte above the frame table.
    let (moves, bytes, text) = if host() == Host::Editor { (&[][..], &[][..], "") } else { draft.packed() };
    let (moves, bytes) = (Literal::byte_string(moves), Literal::byte_string(bytes));
    quote!(#krate::__private::packed_fighter(#moves, #bytes, #text))
}

/// Its rules or an earlier fighter have errors of their own. A constant that depends on a failed one fails in silence.
fn spoilt(earlier: &[Earlier], rules: &TokenStream, krate: &TokenStream) -> TokenStream {
    let mut culprits = TokenStream::new();
    for Earlier { item, has_errors, .. } in earlier {
        if *has_errors {
            culprits.extend(quote!(#item,));
        }
    }
    quote!({
        let _ = (<#rules as #krate::Rules>::ENCODED, #culprits);
        ::core::panic!("this fighter builds on something that has errors")
    })
}
