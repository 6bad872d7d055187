//! `unit!` and `squad!`: a constant for each item.

mod lineup;
mod unit;

use framedata_core::squad::written::{SquadBlock, UnitBlock};
use framedata_core::wording::capitalized;
use framedata_core::{Problem, schema};
use framedata_syntax::{Block, Errors, Item, check, items, tokens};
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

use crate::editor::Shadow;
use crate::errors;
use crate::head::prefix;

/// Takes `$crate ITEMS`.
pub fn expand_units(input: TokenStream) -> TokenStream {
    expand(input, UnitBlock::problems, unit::define)
}

/// Takes `$crate ITEMS`.
pub fn expand_squads(input: TokenStream) -> TokenStream {
    expand(input, SquadBlock::problems, lineup::define)
}

/// `define` gets each item with its errors, its block as read and as written, and the path of the `squad` module.
fn expand<B: schema::Block + Default>(
    input: TokenStream,
    problems: fn(&B) -> Vec<Problem>,
    define: fn(&mut Item<'_>, &B, &Block<'_>, &TokenStream) -> TokenStream,
) -> TokenStream {
    let mut nameless = Errors::default();
    let input = tokens(input, &mut nameless);
    let Some((krate, input)) = input.split_first() else { return errors::as_items(&nameless) };
    let (krate, mut output) = (krate.to_tree(), TokenStream::new());
    let (module, mut shadow) = (quote!(#krate::squad), Shadow::for_editor());
    for item in &mut items(input, &mut nameless) {
        let tokens = item.body_tokens();
        let body = item.parse_body(&tokens);
        let block = check::standalone(item, &body, problems);
        if let Some(shadow) = &mut shadow {
            shadow.block(&body, block.schema());
        }
        output.extend(define(item, &block, &body, &module));
    }
    output.extend(errors::as_items(&nameless));
    Shadow::before(shadow, output)
}

/// `VIS const NAME`, with `default_docs` unless the item has its own.
fn head(item: &Item<'_>, default_docs: &str) -> TokenStream {
    let (prefix, name) = (prefix(item, default_docs, ""), item.ident());
    quote!(#prefix const #name)
}

fn shown_name(written: Option<&str>, item: &Item<'_>) -> String {
    written.map_or_else(|| capitalized(item.name.text, " "), str::to_owned)
}

/// The enum variant of a word of the language.
fn variant(key: &str) -> Ident {
    Ident::new(&capitalized(key, ""), Span::call_site())
}

fn optional(value: Option<impl quote::ToTokens>) -> TokenStream {
    match value {
        Some(value) => quote!(::core::option::Option::Some(#value)),
        None => quote!(::core::option::Option::None),
    }
}
