//! The enums of a game's names.

use std::collections::BTreeSet;

use framedata_core::schema::Names;
use framedata_core::spec::RulesSpec;
use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

use crate::quotable_span;
use crate::syntax::Item;

const ENUMS: [(Names, &str, &str); 5] = [
    (Names::Slots, "Slot", "The moves that every fighter has"),
    (Names::Levels, "Level", "How an attack must be blocked, if it can be"),
    (Names::Clips, "Clip", "The animations"),
    (Names::Numbers, "Number", "The game's own integers"),
    (Names::Windows, "Window", "The game's own stretches of frames"),
];

/// Returns the enums, and their lines in the `Rules` implementation.
pub fn define(item: &Item<'_>, spec: &RulesSpec, cfg: &TokenStream, krate: &TokenStream) -> (TokenStream, TokenStream) {
    let (mut enums, mut associated_types) = (TokenStream::new(), TokenStream::new());
    let (game, visibility) = (&item.name.text, item.visibility());
    for (names, suffix, meaning) in ENUMS {
        let span = Span::call_site().located_at(quotable_span(item.name.span));
        let (name, doc) = (Ident::new(&format!("{game}{suffix}"), span), format!("{meaning}, in `{game}`."));
        let (keys, variants) = variants(&spec.declared(names));
        let docs = keys.iter().map(|key| format!("`{key}`"));
        let indexes = 0..keys.len();
        enums.extend(quote! {
            #cfg
            #[doc = #doc]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #[allow(dead_code, clippy::enum_variant_names, clippy::module_name_repetitions)]
            #visibility enum #name {
                #(#[doc = #docs] #variants,)*
            }

            #cfg
            #[allow(dead_code)]
            impl #name {
                /// Its name in the rules.
                #[must_use]
                pub const fn key(self) -> &'static ::core::primitive::str {
                    match self {
                        #(Self::#variants => #keys,)*
                    }
                }
            }

            #cfg
            impl #krate::Named for #name {
                const ALL: &'static [Self] = &[#(Self::#variants),*];

                #[inline]
                fn index(self) -> ::core::primitive::usize {
                    match self { #(Self::#variants => #indexes,)* }
                }
            }
        });
        let associated = Ident::new(suffix, Span::call_site());
        associated_types.extend(quote!(type #associated = #name;));
    }
    (enums, associated_types)
}

/// Names that give no variant of their own have been reported, and are left out.
fn variants<'k>(keys: &[&'k str]) -> (Vec<&'k str>, Vec<Ident>) {
    let mut seen = BTreeSet::new();
    let variants = keys.iter().filter_map(|&key| Some((key, RulesSpec::variant(key)?)));
    variants
        .filter(|(_, variant)| seen.insert(variant.clone()))
        .map(|(key, it)| (key, Ident::new(&it, Span::call_site())))
        .unzip()
}
