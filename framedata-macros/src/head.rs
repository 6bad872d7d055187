//! What goes before an emitted item: the attributes and visibility that were written.

use framedata_syntax::{Item, to_stream};
use proc_macro2::TokenStream;
use quote::quote;

/// Its attributes and visibility, with `default_docs` unless it has its own, and then `more_docs`.
pub fn prefix(item: &Item<'_>, default_docs: &str, more_docs: &str) -> TokenStream {
    let docs = if item.attributes_named("doc").next().is_none() { default_docs } else { "" };
    let (attributes, visibility) = (to_stream(item.attribute_tokens()), to_stream(item.visibility));
    let docs = format!("{docs}{more_docs}");
    quote!(#attributes #[doc = #docs] #visibility)
}

/// What its `#[cfg]`s require together, if it has any.
pub fn condition(item: &Item<'_>) -> Option<TokenStream> {
    let conditions: Vec<_> = item.attributes_named("cfg").map(to_stream).collect();
    (!conditions.is_empty()).then(|| quote!(all(#(all #conditions),*)))
}
