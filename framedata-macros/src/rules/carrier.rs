//! The macro that carries a game's rules to `fighter!`. No file is read, so it works across crates and unsaved edits.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Mutex, PoisonError};

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

use crate::host::position;
use crate::syntax::Item;

pub fn define(item: &Item<'_>, encoded: &Literal, cfg: &TokenStream) -> TokenStream {
    let carrier = format_ident!("__rules_{}_{:x}", item.name.text, fingerprint(item));
    let (name, visibility, are_sound) = (item.ident(), item.visibility(), item.errors.is_empty());
    let export = item.is_public().then(|| quote!(#[macro_export]));
    quote! {
        #cfg
        #export
        #[doc(hidden)]
        #[allow(unused_macros, non_local_definitions)]
        macro_rules! #carrier {
            ($krate:tt $($fighters:tt)*) => {
                $krate::__private::fighters! { #encoded #are_sound $krate $($fighters)* }
            };
        }

        #cfg
        #[doc(hidden)]
        #[allow(unused_imports, clippy::single_component_path_imports)]
        #visibility use #carrier as #name;
    }
}

/// Exported macros share one namespace, so two games of one name must differ in this.
fn fingerprint(item: &Item<'_>) -> u64 {
    /// A user's own macro can define rules several times from one place.
    static USES: Mutex<BTreeMap<(String, usize, usize), u32>> = Mutex::new(BTreeMap::new());
    let place = position(item.name.span);
    let mut uses = USES.lock().unwrap_or_else(PoisonError::into_inner);
    let repeat = place.clone().map(|place| *uses.entry(place).and_modify(|count| *count += 1).or_insert(0));
    BuildHasherDefault::<DefaultHasher>::default().hash_one((place, repeat))
}
