//! The first half of `fighter!`: sends each fighter to the macro that its `rules!` defined, which adds the rules.

use framedata_core::lean::Index;
use proc_macro2::TokenStream;
use quote::quote;

use crate::errors::Errors;
use crate::syntax::{self, Item, forwarded};
use crate::{literal, tokens};

/// Takes `$crate ITEMS`. Fighters with the same rules travel together, so that one can be `like` another.
pub fn route(input: tokens::TokenStream) -> TokenStream {
    let input = syntax::input(input);
    let Some((krate, items)) = input.split_first() else { return TokenStream::new() };
    let (krate, mut errors) = (krate.forwarded(), Errors::default());

    let (mut paths, mut games) = (Index::new(), Vec::new());
    for item in &syntax::items(items, &mut errors) {
        let rules = super::emit::rules_path(&krate, item);
        let path = literal::spelling(&rules);
        if paths.add(&path) {
            games.push(Game { rules, fighters: TokenStream::new(), conditions: Some(TokenStream::new()) });
        }
        games[paths.position(&path).unwrap_or_default()].add(item);
    }

    let mut output = errors.emit();
    for Game { rules, fighters, conditions } in &games {
        if let Some(conditions) = conditions {
            output.extend(quote!(#[cfg(any(#conditions))]));
        }
        output.extend(quote!(#rules! { #krate #fighters }));
    }
    output
}

struct Game {
    rules: TokenStream,
    fighters: TokenStream,
    /// Each fighter's `#[cfg]`, if all have one. Their rules may be behind the same.
    conditions: Option<TokenStream>,
}

impl Game {
    fn add(&mut self, fighter: &Item<'_>) {
        self.fighters.extend(forwarded(fighter.tokens));
        match (&mut self.conditions, fighter.condition()) {
            (Some(conditions), Some(condition)) => conditions.extend(quote!(#condition,)),
            _ => self.conditions = None,
        }
    }
}
