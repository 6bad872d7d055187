//! The modules of one macro call, and how completion finds the right one.
//!
//! To complete a name, rust-analyzer expands the call a second time with a marker typed at the cursor. It finds the
//! marker's path, and offers the names of the module that stands at the same offset in the *first* expansion. So a
//! shadow opens with a path into each module, in the order of first use, which is the same in both. The second
//! expansion is just those paths, as far as the marker's.

use framedata_core::lean::Index;
use proc_macro2::TokenStream;
use quote::quote;

use super::module::{Module, ident};
use crate::host::{Host, host};
use crate::syntax::Name;
use crate::tokens::{Span, TokenTree, quoted};

/// What rust-analyzer types at the cursor.
const MARKER: &str = "raCompletionMarker";
/// The marker's path must fit inside the one that stands in its place in the first expansion.
const LONGEST_COMPLETED: usize = 128;

#[derive(Default)]
pub struct Shadow {
    positions: Index,
    modules: Vec<Module>,
    /// The name with the marker, and the position of its module.
    cursor: Option<(TokenTree, usize)>,
    /// How many items of the call have been walked.
    items: usize,
}

impl Shadow {
    /// `None` unless an editor is there to see it.
    pub fn for_editor() -> Option<Self> {
        (host() == Host::Editor).then(Self::default)
    }

    /// Whether this expansion is for completion, which needs nothing but the shadow.
    pub fn has_cursor(&self) -> bool {
        self.cursor.is_some()
    }

    /// `items`, with the shadow before them.
    pub fn before(shadow: Option<Self>, items: TokenStream) -> TokenStream {
        let Some(shadow) = shadow else { return items };
        let (mut paths, mut modules) = (TokenStream::new(), TokenStream::new());
        let blank = ident(&"_".repeat(LONGEST_COMPLETED), Span::call_site());
        for (position, module) in shadow.modules.iter().enumerate() {
            let last = match &shadow.cursor {
                Some((marked, at)) if *at == position => marked,
                _ => &blank,
            };
            let (first, last) = (quoted(&module.name), quoted(last));
            paths.extend(quote!(#first::#last,));
            if !shadow.has_cursor() {
                modules.extend(module.tokens());
            }
        }
        let items = if shadow.has_cursor() { TokenStream::new() } else { items };
        quote! {
            #[allow(warnings, nonstandard_style)]
            const _: () = { mod names { #[cfg(any())] type Places = (#paths); #modules } };
            #items
        }
    }

    pub(super) fn start_item(&mut self) {
        self.items += 1;
    }

    /// The name for a module that each item of the call has its own of.
    pub(super) fn own(&self, module: &str) -> String {
        if self.items == 1 { module.to_owned() } else { format!("{module}_{}", self.items) }
    }

    /// Says that one of `module`'s names could be typed here. Returns its position.
    pub(super) fn vacancy(&mut self, module: &str) -> usize {
        self.positions.position(module).unwrap_or_else(|| {
            self.positions.add(module);
            self.modules.push(Module::new(module));
            self.modules.len() - 1
        })
    }

    /// Says that a written name is one of the module's at `position`.
    pub(super) fn mention(&mut self, position: usize, name: &Name) {
        if name.text.len() >= MARKER.len() && name.text.contains(MARKER) {
            self.cursor = Some((ident(&name.text, name.span), position));
        }
        self.modules[position].mention(name);
    }

    /// A module to fill in: `None` if no place needs it, or it has been filled in.
    pub(super) fn undefined(&mut self, module: &str) -> Option<&mut Module> {
        let module = &mut self.modules[self.positions.position(module)?];
        (!std::mem::replace(&mut module.is_defined, true)).then_some(module)
    }
}
