//! The head of an item: `/// docs  VIS NAME [for path::to::Rules] { .. }`.

use framedata_core::{Problem, Tag};
use proc_macro2::TokenStream;
use quote::quote;

use super::attribute::Attribute;
use super::parse::Parser;
use super::token::Token::{self, Group, Ident, Punct};
use super::token::{self, forwarded};
use super::tree::{Block, Name};
use crate::errors::Errors;
use crate::tokens::{self, Delimiter};

#[derive(Clone)]
pub struct Item<'t> {
    /// All of it, to hand on to another macro.
    pub tokens: &'t [Token],
    pub attributes: Vec<Attribute<'t>>,
    visibility: &'t [Token],
    ident: &'t Token,
    pub name: Name<'t>,
    /// What follows `for`; empty if a mistake leaves its rules unknown.
    pub rules: Option<&'t [Token]>,
    body: Option<&'t tokens::Group>,
    /// Its mistakes so far.
    pub errors: Errors,
}

/// Reads each item's head. Mistakes that leave an item without a name go to `errors`.
pub fn items<'t>(mut tokens: &'t [Token], errors: &mut Errors) -> Vec<Item<'t>> {
    let mut items = Vec::new();
    while !tokens.is_empty() {
        let is_body = |token: &Token| matches!(token, Group(Delimiter::Brace, _));
        let length = tokens.iter().position(is_body).map_or(tokens.len(), |body| body + 1);
        let (item_tokens, rest) = tokens.split_at(length);
        if let Some(item) = item(item_tokens, errors) {
            items.push(item);
        }
        tokens = match rest {
            [Punct(',' | ';', ..), rest @ ..] => rest,
            _ => rest,
        };
    }
    items
}

fn item<'t>(tokens: &'t [Token], nameless: &mut Errors) -> Option<Item<'t>> {
    let (head, body) = match tokens {
        [head @ .., Group(Delimiter::Brace, body)] => (head, Some(&body.original)),
        _ => (tokens, None),
    };
    let mut errors = Errors::default();
    let mut parser = Parser { rest: head, errors: &mut errors, depth: 0 };
    let attributes = parser.attributes();
    let visibility_length = match parser.rest {
        [word, Group(Delimiter::Parenthesis, _), ..] if word.is_word("pub") => 2,
        [word, ..] if word.is_word("pub") => 1,
        _ => 0,
    };
    let (visibility, rest) = parser.rest.split_at(visibility_length);
    let (naming, rules) = rest.split_at(rest.iter().position(|token| token.is_word("for")).unwrap_or(rest.len()));

    let form = "write `pub NAME { .. }`";
    let position = naming.iter().rposition(is_name).unwrap_or(naming.len());
    let Some(ident @ Ident(name, span)) = naming.get(position) else {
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
        parser.syntax(ident.span(), &format!("`{}` has no block", name.text()), "add `{ .. }`");
    }
    let rules = rules.split_first().map(|(_, path)| if is_path { path } else { &[] });
    Some(Item { tokens, attributes, visibility, ident, name: Name::new(name.text(), *span), rules, body, errors })
}

impl<'t> Item<'t> {
    /// What stands between its braces, as tokens.
    pub fn body_tokens(&self) -> Vec<Token> {
        self.body.map(|body| token::read(body.stream(), 1)).unwrap_or_default()
    }

    /// What stands between its braces, as text for [`skim`](super::skim()).
    pub fn body_text(&self) -> String {
        self.body.map(|body| body.stream().to_string()).unwrap_or_default()
    }

    pub fn parse_body<'b>(&mut self, tokens: &'b [Token]) -> Block<'b>
    where
        't: 'b,
    {
        let block = Parser { rest: tokens, errors: &mut self.errors, depth: 1 }.block(self.body);
        Block { is_damaged: block.is_damaged || self.body.is_none(), ..block }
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
        let docs = if self.attributes_named("doc").is_empty() { default_docs } else { "" };
        let (attributes, visibility) = (forwarded(self.attribute_tokens()), self.visibility());
        let docs = format!("{docs}{more_docs}");
        quote!(#attributes #[doc = #docs] #visibility)
    }

    pub fn visibility(&self) -> TokenStream {
        forwarded(self.visibility)
    }

    pub fn ident(&self) -> TokenStream {
        self.ident.forwarded()
    }

    /// What its `#[cfg]`s require together, if it has any.
    pub fn condition(&self) -> Option<TokenStream> {
        let mut conditions = TokenStream::new();
        for arguments in self.attributes_named("cfg") {
            let arguments = forwarded(arguments);
            conditions.extend(quote!(all #arguments,));
        }
        if conditions.is_empty() { None } else { Some(quote!(all(#conditions))) }
    }

    fn attribute_tokens(&self) -> &'t [Token] {
        &self.tokens[..2 * self.attributes.len()]
    }

    /// What follows the name in each attribute that has this one.
    fn attributes_named(&self, name: &str) -> Vec<&'t [Token]> {
        let mut found = Vec::new();
        for token in self.attribute_tokens() {
            if let Group(_, brackets) = token
                && let [first, rest @ ..] = &brackets.tokens[..]
                && first.is_word(name)
            {
                found.push(rest);
            }
        }
        found
    }
}

/// An identifier that is no keyword.
fn is_name(token: &Token) -> bool {
    matches!(token, Ident(ident, _) if !is_keyword(ident.text()))
}

fn is_path(tokens: &[Token]) -> bool {
    match tokens {
        [last] => is_name(last),
        [Ident(..), Punct(':', ..), Punct(':', ..), rest @ ..] | [Punct(':', ..), Punct(':', ..), rest @ ..] => {
            !matches!(rest, [Punct(':', ..), ..]) && is_path(rest)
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
