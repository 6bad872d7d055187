//! Errors, as code that makes the compiler report them.

use framedata_syntax::{Error, Errors};
use proc_macro2::{Delimiter, Group, TokenStream};
use quote::{quote, quote_spanned};

use crate::host::{Host, host, position};

/// A `compile_error!` for each, in the order of the source.
pub fn as_items(errors: &Errors) -> TokenStream {
    errors.sorted(position).into_iter().map(compile_error).collect()
}

/// The errors as the value of a constant, where they spare its users any error of their own.
pub fn as_value(errors: &Errors) -> TokenStream {
    let mut errors = as_items(errors);
    // rust-analyzer takes them for statements, and would miss a value.
    if host() == Host::Editor {
        errors.extend(quote!(::core::panic!()));
    }
    errors
}

/// The errors as the type of a constant, where they spare its users a mismatch too.
pub fn as_type_and_value(errors: &Errors) -> TokenStream {
    let errors = as_value(errors);
    if host() == Host::Editor { quote!(__Unknown = { #errors }) } else { quote!([(); { #errors }] = []) }
}

/// rustc marks from the macro's path to its braces, whichever comes first. rust-analyzer marks the path alone.
fn compile_error(Error { at, problem }: &Error) -> TokenStream {
    let message = problem.to_string();
    let mut braces = Group::new(Delimiter::Brace, quote!(#message));
    braces.set_span(at.first);
    quote_spanned!(at.last=> ::core::compile_error! #braces)
}
