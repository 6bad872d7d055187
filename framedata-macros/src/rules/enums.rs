//! The enums of a game's names.

use std::collections::HashSet;

use framedata_core::schema::Names;
use framedata_core::spec::RulesSpec;
use framedata_syntax::{Item, to_stream};
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;

const ENUMS: &[(Names, &str, &str)] = &[
    (Names::Slots, "Slot", "The moves that every fighter has"),
    (Names::Levels, "Level", "How an attack must be blocked, if it can be"),
    (Names::Clips, "Clip", "The animations"),
    (Names::Numbers, "Number", "The game's own integers"),
    (Names::Windows, "Window", "The game's own stretches of frames"),
    (Names::States, "State", "The states that a fighter can hold"),
];

/// Returns the enums, and their lines in the `Rules` implementation.
pub fn define(item: &Item<'_>, spec: &RulesSpec, cfg: &TokenStream, krate: &TokenTree) -> (TokenStream, TokenStream) {
    let (mut enums, mut associated_types) = (TokenStream::new(), TokenStream::new());
    let (game, visibility) = (item.name.text, to_stream(item.visibility));
    for &(names, suffix, meaning) in ENUMS {
        // Without any, the enum would only take a name that the user's own type may have.
        if names == Names::States && spec.states.is_empty() {
            associated_types.extend(quote!(type State = #krate::parts::NoState;));
            continue;
        }
        let span = Span::call_site().located_at(item.name.span);
        let (name, doc) = (Ident::new(&format!("{game}{suffix}"), span), format!("{meaning}, in `{game}`."));
        let Variants { declarations, keys, all } = variants(&spec.declared(names));
        enums.extend(quote! {
            #cfg
            #[doc = #doc]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #visibility enum #name {
                #declarations
            }

            #cfg
            impl #name {
                /// Its name in the rules.
                #[must_use]
                pub const fn key(self) -> &'static ::core::primitive::str {
                    match self {
                        #keys
                    }
                }
            }

            #cfg
            impl #krate::Named for #name {
                const ALL: &'static [Self] = &[#all];

                #[inline]
                fn index(self) -> ::core::primitive::usize {
                    self as ::core::primitive::usize
                }
            }

            #cfg
            #krate::__private::serde_for_named! { #name }
        });
        if names == Names::States {
            enums.extend(quote!(#cfg impl #krate::__private::State for #name {}));
        }
        let associated = Ident::new(suffix, Span::call_site());
        associated_types.extend(quote!(type #associated = #name;));
    }
    (enums, associated_types)
}

#[derive(Default)]
struct Variants {
    declarations: TokenStream,
    /// The arms that give their keys.
    keys: TokenStream,
    all: TokenStream,
}

/// Names that give no variant of their own have been reported, and are left out.
fn variants(keys: &[&str]) -> Variants {
    let (mut variants, mut seen) = (Variants::default(), HashSet::new());
    for key in keys {
        let Some(variant) = RulesSpec::variant(key).filter(|variant| seen.insert(variant.clone())) else { continue };
        let (variant, doc) = (Ident::new(&variant, Span::call_site()), format!("`{key}`"));
        variants.declarations.extend(quote!(#[doc = #doc] #variant,));
        variants.keys.extend(quote!(Self::#variant => #key,));
        variants.all.extend(quote!(Self::#variant,));
    }
    variants
}
