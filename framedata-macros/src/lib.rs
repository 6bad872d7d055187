//! The procedural macros behind `framedata`. Depend on that crate, which documents them.
//!
//! Tokens in, tokens out: parse, call the core, put each problem on its span, emit. No arithmetic or rule lives here.
// A panic here would take an editor's help away just when a block is half typed.
#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

mod editor;
mod errors;
mod fighter;
mod host;
mod literal;
mod locate;
mod markdown;
mod mismatch;
#[cfg(test)]
mod mutation_tests;
mod read;
mod rules;
#[cfg(feature = "squad")]
mod squad;
mod syntax;
mod tokens;
mod waivers;

use proc_macro::TokenStream;

/// The body of `framedata::rules!`.
#[proc_macro]
pub fn rules(input: TokenStream) -> TokenStream {
    run(rules::expand, input)
}

/// The first half of `framedata::fighter!`, before it has the rules.
#[proc_macro]
pub fn fighter(input: TokenStream) -> TokenStream {
    run(fighter::route, input)
}

/// The second half of `framedata::fighter!`, once it has the rules.
#[proc_macro]
pub fn fighters(input: TokenStream) -> TokenStream {
    run(fighter::expand, input)
}

/// The body of `framedata::squad::unit!`.
#[cfg(feature = "squad")]
#[proc_macro]
pub fn unit(input: TokenStream) -> TokenStream {
    run(squad::expand_units, input)
}

/// The body of `framedata::squad::squad!`.
#[cfg(feature = "squad")]
#[proc_macro]
pub fn squad(input: TokenStream) -> TokenStream {
    run(squad::expand_squads, input)
}

#[cfg_attr(not(test), expect(clippy::useless_conversion))]
fn run(expand: fn(tokens::TokenStream) -> proc_macro2::TokenStream, input: TokenStream) -> TokenStream {
    expand(input.into()).into()
}
