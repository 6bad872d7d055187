//! The procedural macros behind `framedata`. Depend on that crate, which documents them.
//!
//! Tokens in, tokens out: `framedata-syntax` reads and checks, and this crate emits. No grammar or rule lives here.
// A panic here would take an editor's help away just when a block is half typed.
#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod editor;
mod errors;
mod fighter;
mod head;
mod host;
mod markdown;
#[cfg(test)]
mod mutation_tests;
mod rules;
#[cfg(feature = "squad")]
mod squad;

use proc_macro::TokenStream;

/// The body of `framedata::rules!`.
#[proc_macro]
pub fn rules(input: TokenStream) -> TokenStream {
    rules::expand(input.into()).into()
}

/// The first half of `framedata::fighter!`, before it has the rules.
#[proc_macro]
pub fn fighter(input: TokenStream) -> TokenStream {
    fighter::route(input.into()).into()
}

/// The second half of `framedata::fighter!`, once it has the rules.
#[proc_macro]
pub fn fighters(input: TokenStream) -> TokenStream {
    fighter::expand(input.into()).into()
}

/// The body of `framedata::squad::unit!`.
#[cfg(feature = "squad")]
#[proc_macro]
pub fn unit(input: TokenStream) -> TokenStream {
    squad::expand_units(input.into()).into()
}

/// The body of `framedata::squad::squad!`.
#[cfg(feature = "squad")]
#[proc_macro]
pub fn squad(input: TokenStream) -> TokenStream {
    squad::expand_squads(input.into()).into()
}
