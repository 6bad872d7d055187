//! The compiler's own token types, since a wrapper's cost shows in a macro that runs unoptimised. They exist only
//! inside the compiler, so unit tests get the look-alikes.

#[cfg(not(test))]
pub use proc_macro::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};
#[cfg(test)]
pub use proc_macro2::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};

/// Input tokens, in the form that `quote!` takes.
#[cfg_attr(test, expect(clippy::useless_conversion))]
pub fn quotable(tokens: &[TokenTree]) -> proc_macro2::TokenStream {
    stream(tokens).into()
}

pub fn quoted(token: &TokenTree) -> proc_macro2::TokenStream {
    quotable(std::slice::from_ref(token))
}

pub fn stream(tokens: &[TokenTree]) -> TokenStream {
    tokens.iter().cloned().collect()
}

#[cfg_attr(test, expect(clippy::useless_conversion))]
pub fn quotable_span(span: Span) -> proc_macro2::Span {
    span.into()
}
