//! `unit!` and `squad!`: a constant for each item.

mod lineup;
mod unit;

use framedata_core::wording::capitalized;
use framedata_core::{Problem, schema};
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

use crate::errors::Errors;
use crate::syntax::{self, Block, Item};
use crate::{quotable, read, tokens};

/// Takes `$crate ITEMS`.
pub fn expand_units(input: tokens::TokenStream) -> TokenStream {
    expand(input, unit::define)
}

/// Takes `$crate ITEMS`.
pub fn expand_squads(input: tokens::TokenStream) -> TokenStream {
    expand(input, lineup::define)
}

/// `define` gets each item, and the path of the `squad` module.
fn expand(input: tokens::TokenStream, define: fn(&mut Item<'_>, &TokenStream) -> TokenStream) -> TokenStream {
    let input = syntax::flatten(input);
    let Some((krate, items)) = input.split_first() else { return TokenStream::new() };
    let (krate, mut errors) = (quotable(&[krate.clone()]), Errors::default());
    let module = quote!(#krate::squad);
    let items = syntax::items(items, &mut errors);
    items.into_iter().map(|mut item| define(&mut item, &module)).chain([errors.emit()]).collect()
}

/// Reads an item's block, and adds the core's problems with it to the item's errors.
fn checked<B: schema::Block + Default>(item: &mut Item<'_>, problems: fn(&B) -> Vec<Problem>) -> (B, Block) {
    item.refuse_rules();
    let (body, mut block, name) = (item.parse_body(), B::default(), item.name.span);
    read::block(&body, name.into(), &mut block, &mut item.errors);
    item.errors.locate(&problems(&block), name, &body);
    (block, body)
}

/// `VIS const NAME`, with `default_docs` unless the item has its own.
fn head(item: &Item<'_>, default_docs: &str) -> TokenStream {
    let (prefix, name) = (item.prefix(default_docs, ""), item.ident());
    quote!(#prefix const #name)
}

fn shown_name(written: Option<&str>, item: &Item<'_>) -> String {
    written.map_or_else(|| capitalized(&item.name.text, " "), str::to_owned)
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
