//! The first half of `fighter!`: sends each fighter to the macro that its `rules!` defined, which adds the rules.

use framedata_syntax::{Errors, Item, items, to_stream, tokens};
use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use super::emit::rules_path;
use crate::{errors, head};

/// Takes `$crate ITEMS`. Fighters with the same rules travel together, so that one can be `like` another.
pub fn route(input: TokenStream) -> TokenStream {
    let mut nameless = Errors::default();
    let input = tokens(input, &mut nameless);
    let Some((krate, input)) = input.split_first() else { return errors::as_items(&nameless) };
    let krate = krate.to_tree();

    let mut games: Vec<(String, Vec<Item<'_>>)> = Vec::new();
    for item in items(input, &mut nameless) {
        let path = item.rules_spelling();
        match games.iter_mut().find(|(known, _)| *known == path) {
            Some((_, fighters)) => fighters.push(item),
            None => games.push((path, vec![item])),
        }
    }

    let mut output = errors::as_items(&nameless);
    output.extend(games.iter().map(|(_, fighters)| call_rules(fighters, &krate)));
    output
}

fn call_rules(fighters: &[Item<'_>], krate: &TokenTree) -> TokenStream {
    let rules = fighters.first().map(|fighter| rules_path(fighter, krate));
    // If each fighter is behind a `#[cfg]`, their rules may be behind the same.
    let conditions: Option<Vec<_>> = fighters.iter().map(head::condition).collect();
    let cfg = conditions.map(|conditions| quote!(#[cfg(any(#(#conditions),*))]));
    let fighters = fighters.iter().map(|fighter| to_stream(fighter.tokens));
    quote!(#cfg #rules! { #krate #(#fighters)* })
}
