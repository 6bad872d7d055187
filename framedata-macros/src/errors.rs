//! Collects problems with their tokens, and emits them all.

use framedata_core::Problem;
use proc_macro2::{Delimiter, Group, TokenStream};
use quote::{quote, quote_spanned};

use crate::host::{Host, host, position};
use crate::literal;

use crate::tokens::{Span, quotable_span};

/// A run of tokens. Stable Rust cannot join two spans into one.
#[derive(Clone, Copy)]
pub struct At {
    pub first: Span,
    pub last: Span,
}

impl From<Span> for At {
    fn from(span: Span) -> Self {
        Self { first: span, last: span }
    }
}

/// The messages so far, in the order of the source.
#[derive(Clone, Default)]
pub struct Errors(Vec<(At, String)>);

impl Errors {
    pub fn push(&mut self, at: impl Into<At>, problem: Problem) {
        self.insert(at.into(), &problem);
    }

    pub fn insert(&mut self, at: At, problem: &Problem) {
        let index = self.0.partition_point(|(earlier, _)| position(earlier.first) <= position(at.first));
        self.0.insert(index, (at, literal::spelling(problem)));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A `compile_error!` for each.
    pub fn emit(&self) -> TokenStream {
        let mut output = TokenStream::new();
        for (at, message) in &self.0 {
            output.extend(compile_error(*at, message));
        }
        output
    }

    /// The errors as the value of a constant, where they spare its users any error of their own.
    pub fn initializer(&self) -> TokenStream {
        let mut errors = self.emit();
        // rust-analyzer takes them for statements, and would miss a value.
        if host() == Host::Editor {
            errors.extend(quote!(::core::panic!()));
        }
        errors
    }

    /// The errors as the type of a constant, where they spare its users a mismatch too.
    pub fn type_and_value(&self) -> TokenStream {
        let errors = self.initializer();
        if host() == Host::Editor { quote!(__Unknown = { #errors }) } else { quote!([(); { #errors }] = []) }
    }
}

/// rustc marks from the macro's path to its braces, whichever comes first. rust-analyzer marks the path alone.
fn compile_error(at: At, message: &str) -> TokenStream {
    let mut braces = Group::new(Delimiter::Brace, quote!(#message));
    braces.set_span(quotable_span(at.first));
    quote_spanned!(quotable_span(at.last)=> ::core::compile_error! #braces)
}
