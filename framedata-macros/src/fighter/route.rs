//! The first half of `fighter!`: sends each fighter to the macro that its `rules!` defined, which adds the rules.

use proc_macro2::TokenStream;
use quote::quote;

use crate::errors::Errors;
use crate::syntax::{self, Item};
use crate::tokens::TokenTree;
use crate::{quotable, tokens};

/// Takes `$crate ITEMS`. Fighters with the same rules travel together, so that one can be `like` another.
pub fn route(input: tokens::TokenStream) -> TokenStream {
    let input = syntax::flatten(input);
    let Some((krate, items)) = input.split_first() else { return TokenStream::new() };
    let (krate, mut errors) = (quotable([krate.clone()]), Errors::default());

    let mut games: Vec<(String, Vec<Item<'_>>)> = Vec::new();
    for item in syntax::items(items, &mut errors) {
        let path: String = item.rules.unwrap_or_default().iter().map(TokenTree::to_string).collect();
        match games.iter_mut().find(|(other, _)| *other == path) {
            Some((_, fighters)) => fighters.push(item),
            None => games.push((path, vec![item])),
        }
    }

    let mut output = errors.emit();
    for (_, fighters) in &games {
        let rules = super::rules_path(&krate, &fighters[0]);
        // Rules may be behind the same `#[cfg]` as their fighters.
        let conditions: Vec<_> = fighters.iter().map(Item::conditions).collect();
        if conditions.iter().all(|conditions| !conditions.is_empty()) {
            output.extend(quote!(#[cfg(any(#(all(#(#conditions),*)),*))]));
        }
        let tokens = quotable(fighters.iter().flat_map(|fighter| fighter.tokens).cloned());
        output.extend(quote!(#rules! { #krate #tokens }));
    }
    output
}
