//! The names that are valid at one place, as a Rust module.
//!
//! Each token costs time on every keystroke, so these are built directly, and as few as can be.

use quote::quote;

use crate::syntax::{Name, is_keyword};
use crate::tokens::{
    Delimiter, Group, Ident, Literal, Punct, Spacing, Span, TokenStream, TokenTree, quotable, quoted, stream,
};

pub struct Module {
    pub name: TokenTree,
    /// The position of the first path that leads into it.
    pub path: usize,
    pub is_defined: bool,
    imports: proc_macro2::TokenStream,
    items: Vec<TokenTree>,
    /// The written names that belong to it, each with a comma.
    mentions: Vec<TokenTree>,
}

impl Module {
    pub fn new(name: &str, path: usize) -> Self {
        Self {
            name: ident(name, Span::call_site()),
            path,
            is_defined: false,
            imports: proc_macro2::TokenStream::new(),
            items: Vec::new(),
            mentions: Vec::new(),
        }
    }

    /// Adds a name. Hover shows `doc`, which is Markdown, and go-to-definition lands on `home`.
    ///
    /// It is a struct, which has no body to check, and `repr(C)` spares it the lint on letter case.
    pub fn define(&mut self, name: &str, doc: &str, home: Option<Span>) {
        self.attribute(&[word("repr"), Group::new(Delimiter::Parenthesis, word("C").into()).into()]);
        self.attribute(&[word("doc"), punct('='), Literal::string(doc).into()]);
        for token in &[word("pub"), word("struct"), ident(name, home.unwrap_or_else(Span::call_site)), punct(';')] {
            self.items.push(token.clone());
        }
    }

    fn attribute(&mut self, contents: &[TokenTree]) {
        self.items.push(punct('#'));
        self.items.push(Group::new(Delimiter::Bracket, stream(contents)).into());
    }

    /// Adds the names of the module `other`, but for the `hidden` ones: a private import outranks a glob.
    ///
    /// `Hidden` is a unit struct as they are, so it takes their place both as a type and as a value.
    pub fn include(&mut self, other: &TokenTree, hidden: &[&str]) {
        let mut aliases = Vec::new();
        for name in hidden {
            aliases.extend_from_slice(&[word("Hidden"), word("as"), ident(name, Span::call_site()), punct(',')]);
        }
        let (other, aliases) = (quoted(other), quotable(&aliases));
        self.imports = quote!(pub use super::#other::*; use super::{#aliases};);
    }

    pub fn mention(&mut self, name: &Name<'_>) {
        self.mentions.push(ident(name.text, name.span));
        self.mentions.push(punct(','));
    }

    /// A disabled `use` is resolved only when someone asks about one of its names, and is never an error.
    pub fn tokens(&self) -> proc_macro2::TokenStream {
        let (name, items) = (quoted(&self.name), quotable(&self.items));
        let imports = &self.imports;
        let mut tokens = quote!(mod #name { #imports #items });
        if !self.mentions.is_empty() {
            let mentions = quotable(&self.mentions);
            tokens.extend(quote!(#[cfg(any())] use #name::{#mentions};));
        }
        tokens
    }
}

fn word(word: &str) -> TokenTree {
    Ident::new(word, Span::call_site()).into()
}

fn punct(punct: char) -> TokenTree {
    Punct::new(punct, Spacing::Alone).into()
}

/// An identifier, raw if it is a keyword.
pub fn ident(name: &str, span: Span) -> TokenTree {
    if !is_keyword(name) {
        return Ident::new(name, span).into();
    }
    // `Ident::new_raw` refuses `super`, as rustc does, but rust-analyzer's lexer takes it and completes it bare.
    let raw = format!("r#{name}").parse::<TokenStream>().ok().and_then(|raw| raw.into_iter().next());
    let mut token = raw.unwrap_or_else(|| word("__"));
    token.set_span(span);
    token
}
