//! The head of an item: `/// docs  VIS NAME [for path::to::Rules] { .. }`.

use framedata_core::{Problem, Tag};
use proc_macro2::TokenStream;
use quote::quote;

use super::parse::{self, Parser, is_punct};
use super::tree::{Attribute, Block, Name};
use crate::errors::Errors;
use crate::tokens::{Delimiter, Group, Ident, TokenTree, quotable};

pub struct Item<'t> {
    /// All of it, to hand on to another macro.
    pub tokens: &'t [TokenTree],
    pub attributes: Vec<Attribute>,
    pub visibility: &'t [TokenTree],
    pub ident: Ident,
    pub name: Name,
    /// What follows `for`; empty if a mistake leaves its rules unknown.
    pub rules: Option<&'t [TokenTree]>,
    body: Option<&'t Group>,
    /// Its mistakes so far.
    pub errors: Errors,
}

/// Reads each item's head. Mistakes that leave an item without a name go to `errors`.
pub fn items<'t>(mut tokens: &'t [TokenTree], errors: &mut Errors) -> Vec<Item<'t>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let is_body = |token: &TokenTree| matches!(token, TokenTree::Group(it) if it.delimiter() == Delimiter::Brace);
        let length = tokens.iter().position(is_body).map_or(tokens.len(), |body| body + 1);
        let (item_tokens, rest) = tokens.split_at(length);
        if let Some(item) = item(item_tokens, errors) {
            items.push(item);
        }
        tokens = match rest {
            [separator, rest @ ..] if is_punct(separator, ',') || is_punct(separator, ';') => rest,
            _ => rest,
        };
    }
    items
}

fn item<'t>(tokens: &'t [TokenTree], nameless: &mut Errors) -> Option<Item<'t>> {
    let (head, body) = match tokens {
        [head @ .., TokenTree::Group(body)] if body.delimiter() == Delimiter::Brace => (head, Some(body)),
        _ => (tokens, None),
    };
    let mut errors = Errors::default();
    let mut parser = Parser { rest: head, errors: &mut errors, depth: 0 };
    let attributes = parser.attributes();
    let visibility_length = match parser.rest {
        [word, TokenTree::Group(it), ..] if is_word(word, "pub") && it.delimiter() == Delimiter::Parenthesis => 2,
        [word, ..] if is_word(word, "pub") => 1,
        _ => 0,
    };
    let (visibility, rest) = parser.rest.split_at(visibility_length);
    let (naming, rules) = rest.split_at(rest.iter().position(|token| is_word(token, "for")).unwrap_or(rest.len()));

    let form = "write `pub NAME { .. }`";
    let position = naming.iter().rposition(is_name).unwrap_or(naming.len());
    let Some(TokenTree::Ident(ident)) = naming.get(position) else {
        let culprit = naming.first().or(tokens.last())?;
        nameless.push(culprit.span(), Problem::new(Tag::Syntax, "expected the item's name").help(form));
        return None;
    };
    let is_path = rules.get(1..).is_some_and(is_path);
    if let Some(extra) = naming[..position].first().or(naming.get(position + 1)) {
        parser.syntax(extra.span(), "only a visibility and a name go before the block", form);
    } else if let ([word, ..], false) = (rules, is_path) {
        parser.syntax(word.span(), "expected the path of a `rules!` type after `for`", "write `for path::to::Rules`");
    } else if body.is_none() {
        parser.syntax(ident.span(), &format!("`{ident}` has no block"), "add `{ .. }`");
    }
    let rules = rules.split_first().map(|(_, path)| if is_path { path } else { &[] });
    Some(Item { tokens, attributes, visibility, ident: ident.clone(), name: Name::new(ident), rules, body, errors })
}

impl Item<'_> {
    pub fn parse_body(&mut self) -> Block {
        match self.body {
            Some(body) => parse::block(body, 1, &mut self.errors),
            None => Block { entries: Vec::new(), is_damaged: true, open: None },
        }
    }

    /// Refuses a `for` on an item that has no rules.
    pub fn refuse_rules(&mut self) {
        if let Some([first, ..]) = self.rules {
            self.errors.push(first.span(), Problem::new(Tag::Syntax, "only a fighter takes `for`").help("remove it"));
        }
    }

    pub fn has_unknown_rules(&self) -> bool {
        matches!(self.rules, Some([]))
    }

    pub fn is_public(&self) -> bool {
        self.visibility.len() == 1
    }

    /// Its attributes and visibility, with `default_docs` unless it has its own, and then `more_docs`.
    pub fn prefix(&self, default_docs: &str, more_docs: &str) -> TokenStream {
        let (mut attributes, mut docs) = (Vec::new(), default_docs);
        for attribute in &self.attributes {
            attributes.push(attribute.pound.clone());
            attributes.push(attribute.brackets.clone().into());
            docs = if attribute.is("doc") { "" } else { docs };
        }
        let (attributes, docs, visibility) = (quotable(&attributes), format!("{docs}{more_docs}"), self.visibility());
        quote!(#attributes #[doc = #docs] #visibility)
    }

    pub fn visibility(&self) -> TokenStream {
        quotable(self.visibility)
    }

    pub fn ident(&self) -> TokenStream {
        quotable(&[self.ident.clone().into()])
    }

    /// What its `#[cfg]`s require together, if it has any.
    pub fn condition(&self) -> Option<TokenStream> {
        let mut conditions = TokenStream::new();
        for attribute in &self.attributes {
            if attribute.is("cfg") {
                let arguments = quotable(&attribute.contents[1..]);
                conditions.extend(quote!(all #arguments,));
            }
        }
        if conditions.is_empty() { None } else { Some(quote!(all(#conditions))) }
    }
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if crate::literal::spelling(ident) == word)
}

/// An identifier that is no keyword.
fn is_name(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Ident(ident) if !is_keyword(&crate::literal::spelling(ident)))
}

fn is_path(tokens: &[TokenTree]) -> bool {
    match tokens {
        [last] => is_name(last),
        [TokenTree::Ident(_), one, two, rest @ ..] | [one, two, rest @ ..]
            if is_punct(one, ':') && is_punct(two, ':') =>
        {
            !rest.first().is_some_and(|next| is_punct(next, ':')) && is_path(rest)
        }
        _ => false,
    }
}

/// Whether a word is reserved in the latest edition. syn's test needs its parser, which doubles its compile time.
#[rustfmt::skip]
pub fn is_keyword(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        b"_" | b"$crate" | b"Self" | b"abstract" | b"as" | b"async" | b"await" | b"become" | b"box" | b"break" | b"const"
            | b"continue" | b"crate" | b"do" | b"dyn" | b"else" | b"enum" | b"extern" | b"false" | b"final" | b"fn"
            | b"for" | b"gen" | b"if" | b"impl" | b"in" | b"let" | b"loop" | b"macro" | b"match" | b"mod" | b"move"
            | b"mut" | b"override" | b"priv" | b"pub" | b"ref" | b"return" | b"self" | b"static" | b"struct"
            | b"super" | b"trait" | b"true" | b"try" | b"type" | b"typeof" | b"unsafe" | b"unsized" | b"use"
            | b"virtual" | b"where" | b"while" | b"yield"
    )
}
