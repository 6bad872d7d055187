//! The tokens of a shadow: paths, and the modules that they lead into.
//!
//! To complete a name, rust-analyzer expands the block a second time with a marker at the cursor, finds the marker's
//! path, and looks up the module that stands at the same offset in the *first* expansion. So paths come first and in
//! the order of the source, and wherever a name could be typed, the next path leads into the module for that place.

use std::collections::BTreeMap;

use quote::quote;

use crate::quotable;
use crate::syntax::Name;
use crate::tokens::{Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree};

/// The module for a place where no name can be suggested.
pub const NOTHING: &str = "nothing";

/// What rust-analyzer types at the cursor. If it ever changes, completion only gets slower.
const MARKER: &str = "raCompletionMarker";

/// A name that is valid somewhere.
pub struct Definition {
    pub name: String,
    /// What hover shows, in Markdown.
    pub doc: String,
    /// Where go-to-definition lands.
    pub span: Option<Span>,
}

impl Definition {
    pub fn new(name: &str, doc: impl Into<String>) -> Self {
        Self { name: name.to_owned(), doc: doc.into(), span: None }
    }

    pub fn at(self, span: Option<Span>) -> Self {
        Self { span, ..self }
    }
}

#[derive(Default)]
pub struct Shadow {
    paths: Vec<TokenTree>,
    /// Whether the last path has the marker. Nothing after it is looked at.
    is_cut_short: bool,
    modules: BTreeMap<String, Vec<TokenTree>>,
    /// By the key of a field: the fields that its blocks declare but may not write there.
    pub refused: BTreeMap<&'static str, Vec<&'static str>>,
}

impl Shadow {
    /// Gives a module its names, unless it has them.
    pub fn define<I>(&mut self, module: &str, names: impl FnOnce() -> I)
    where
        I: IntoIterator<Item = Definition>,
    {
        if !self.is_cut_short && !self.modules.contains_key(module) {
            self.modules.insert(module.to_owned(), names().into_iter().flat_map(item).collect());
        }
    }

    /// Adds the names of `other` to a module that is defined.
    #[cfg_attr(test, expect(clippy::useless_conversion))]
    pub fn include(&mut self, module: &str, other: &str) {
        let other = Ident::new(other, Span::call_site());
        let other = quotable(&[other.into()]);
        if let Some(items) = self.modules.get_mut(module) {
            items.extend(TokenStream::from(quote!(pub use super::#other::*;)));
        }
    }

    /// Says that a written name is one of `module`'s.
    pub fn mention(&mut self, module: &str, name: &Name) {
        self.path(module, &name.text, name.span);
        self.is_cut_short |= name.text.len() >= MARKER.len() && name.text.contains(MARKER);
    }

    /// Says that one of `module`'s names could be typed here.
    pub fn vacancy(&mut self, module: &str) {
        self.path(module, "__", Span::call_site());
    }

    fn path(&mut self, module: &str, name: &str, span: Span) {
        if self.is_cut_short {
            return;
        }
        self.paths.push(ident(module, Span::call_site()));
        self.paths.push(Punct::new(':', Spacing::Joint).into());
        self.paths.push(Punct::new(':', Spacing::Alone).into());
        self.paths.push(ident(name, span));
        self.paths.push(Punct::new(',', Spacing::Alone).into());
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub fn finish(mut self) -> proc_macro2::TokenStream {
        self.define(NOTHING, Vec::new);
        let paths = quotable(&self.paths);
        let modules = self.modules.into_iter().map(|(module, items)| {
            let (module, items) = (quotable(&[ident(&module, Span::call_site())]), quotable(&items));
            quote!(mod #module { #items })
        });
        // Paths in disabled code are resolved only when someone asks about one.
        quote! {
            #[allow(warnings, nonstandard_style)]
            const _: () = { mod names { #[cfg(any())] type Paths = (#paths); #(#modules)* } };
        }
    }
}

/// `#[repr(C)] #[doc = ".."] pub struct name;`, which costs little on each keystroke: a type has no body to check,
/// and `repr(C)` spares it the lint on letter case.
fn item(definition: Definition) -> [TokenTree; 8] {
    let word = |word| TokenTree::from(Ident::new(word, Span::call_site()));
    let punct = |punct| TokenTree::from(Punct::new(punct, Spacing::Alone));
    let doc = [word("doc"), punct('='), Literal::string(&definition.doc).into()];
    let repr = [word("repr"), Group::new(Delimiter::Parenthesis, word("C").into()).into()];
    [
        punct('#'),
        Group::new(Delimiter::Bracket, repr.into_iter().collect()).into(),
        punct('#'),
        Group::new(Delimiter::Bracket, doc.into_iter().collect()).into(),
        word("pub"),
        word("struct"),
        ident(&definition.name, definition.span.unwrap_or_else(Span::call_site)),
        punct(';'),
    ]
}

/// An identifier, raw if it is a keyword.
fn ident(name: &str, span: Span) -> TokenTree {
    if !is_keyword(name) {
        return Ident::new(name, span).into();
    }
    // `Ident::new_raw` refuses `super`, as rustc does, but rust-analyzer's lexer takes it and completes it bare.
    let raw = format!("r#{name}").parse::<TokenStream>().ok().and_then(|raw| raw.into_iter().next());
    let mut token = raw.unwrap_or_else(|| Ident::new("__", span).into());
    token.set_span(span);
    token
}

/// syn's test would cost a parse for each name.
#[rustfmt::skip]
fn is_keyword(name: &str) -> bool {
    matches!(
        name.as_bytes(),
        b"_" | b"$crate" | b"Self" | b"abstract" | b"as" | b"async" | b"await" | b"become" | b"box" | b"break" | b"const"
            | b"continue" | b"crate" | b"do" | b"dyn" | b"else" | b"enum" | b"extern" | b"false" | b"final" | b"fn"
            | b"for" | b"gen" | b"if" | b"impl" | b"in" | b"let" | b"loop" | b"macro" | b"match" | b"mod" | b"move"
            | b"mut" | b"override" | b"priv" | b"pub" | b"ref" | b"return" | b"self" | b"static" | b"struct"
            | b"super" | b"trait" | b"true" | b"try" | b"type" | b"typeof" | b"unsafe" | b"unsized" | b"use"
            | b"virtual" | b"where" | b"while" | b"yield"
    )
}
