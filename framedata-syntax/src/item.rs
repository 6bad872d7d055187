//! The head of an item: `/// docs  VIS NAME [for path::to::Rules] { .. }`.

use framedata_core::{Problem, Tag};
use proc_macro2::{Delimiter, TokenTree};

use crate::Token::{self, Group, Ident, Punct};
use crate::parse::Parser;
use crate::{Attribute, Block, Errors, Name, is_keyword, token};

/// A fighter, a game's rules, a unit or a squad, with its body still unread.
pub struct Item<'t> {
    /// All of it, to hand on to another macro.
    pub tokens: &'t [Token],
    pub(crate) attributes: Vec<Attribute<'t>>,
    /// Nothing, `pub` or `pub(..)`.
    pub visibility: &'t [Token],
    ident: &'t Token,
    /// The name of the constant or type that it defines.
    pub name: Name<'t>,
    /// What follows `for`; empty if a mistake leaves its rules unknown.
    pub rules: Option<&'t [Token]>,
    body: Option<&'t proc_macro2::Group>,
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
    let mut parser = Parser { rest: head, errors: &mut errors, depth: 0, first_mark: None };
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
    pub fn body_tokens(&mut self) -> Vec<Token> {
        let tokens = self.body.and_then(|body| token::read(body.stream(), 1, self.name.span, &mut self.errors));
        // A body that is past a limit counts as lost.
        self.body = self.body.filter(|_| tokens.is_some());
        tokens.unwrap_or_default()
    }

    /// The tree of its [`body_tokens`](Self::body_tokens).
    pub fn parse_body<'b>(&mut self, tokens: &'b [Token]) -> Block<'b>
    where
        't: 'b,
    {
        let block = Parser { rest: tokens, errors: &mut self.errors, depth: 1, first_mark: None }.block(self.body);
        Block { is_damaged: block.is_damaged || self.body.is_none(), ..block }
    }

    /// Refuses a `for` on an item that has no rules.
    pub(crate) fn refuse_rules(&mut self) {
        if let Some([first, ..]) = self.rules {
            self.errors.push(first.span(), Problem::new(Tag::Syntax, "only a fighter takes `for`").help("remove it"));
        }
    }

    /// Whether a mistake leaves it without rules to be held to.
    pub fn has_unknown_rules(&self) -> bool {
        matches!(self.rules, Some([]))
    }

    /// The path after `for`, without spaces. It is empty if there is none.
    pub fn rules_spelling(&self) -> String {
        self.rules.map(spell_path).unwrap_or_default()
    }

    /// The last name of the path after `for`.
    pub fn rules_name(&self) -> Option<&'t str> {
        let Ident(name, span) = self.rules?.last()? else { return None };
        Some(Name::new(name.text(), *span).text)
    }

    /// Whether other crates can see it.
    pub fn is_public(&self) -> bool {
        self.visibility.len() == 1
    }

    /// Its name, as it came.
    pub fn ident(&self) -> TokenTree {
        self.ident.to_tree()
    }

    /// Its attributes and doc comments, as they came.
    pub fn attribute_tokens(&self) -> &'t [Token] {
        &self.tokens[..2 * self.attributes.len()]
    }

    /// What follows the name in each attribute that has this one.
    pub fn attributes_named(&self, name: &str) -> impl Iterator<Item = &'t [Token]> {
        self.attribute_tokens().iter().filter_map(move |token| match token {
            Group(_, brackets) => {
                brackets.tokens.split_first().filter(|(first, _)| first.is_word(name)).map(|(_, rest)| rest)
            }
            _ => None,
        })
    }
}

/// The names and colons of a path, as one text.
pub(crate) fn spell_path(path: &[Token]) -> String {
    path.iter().map(|token| if let Ident(segment, _) = token { segment.text() } else { ":" }).collect()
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
