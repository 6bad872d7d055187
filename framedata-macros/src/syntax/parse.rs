//! Blocks and their entries, and where to pick up after a mistake.
//!
//! Slices are matched directly, since users run this unoptimised on every token.

use framedata_core::{Problem, Tag};

use super::tree::{Attribute, Block, Entry, Form, Name, Node};
use crate::errors::{At, Errors};
use crate::literal;
use crate::tokens::TokenTree::{Group, Ident, Literal, Punct};
use crate::tokens::{self, Delimiter, Spacing, Span, TokenStream, TokenTree};

/// The tokens of a stream, less the invisible groups that a user's `macro_rules!` puts around what it forwards.
pub fn flatten(stream: TokenStream) -> Vec<TokenTree> {
    let stream = stream.into_iter();
    let mut tokens = Vec::with_capacity(stream.size_hint().0);
    for token in stream {
        match &token {
            Group(group) if matches!(group.delimiter(), Delimiter::None) => tokens.append(&mut flatten(group.stream())),
            _ => tokens.push(token),
        }
    }
    tokens
}

pub(super) struct Parser<'t, 'e> {
    pub rest: &'t [TokenTree],
    pub errors: &'e mut Errors,
    pub depth: usize,
}

pub(super) fn block(braces: &tokens::Group, depth: usize, errors: &mut Errors) -> Block {
    let mut parser = Parser { rest: &flatten(braces.stream()), errors, depth };
    let mut block =
        Block { entries: Vec::with_capacity(parser.rest.len() / 3), is_damaged: false, open: Some(braces.span_open()) };
    while let [_, ..] = parser.rest {
        if let Some(entry) = parser.entry(&mut block.is_damaged) {
            block.entries.push(entry);
        }
    }
    block
}

impl Parser<'_, '_> {
    pub fn attributes(&mut self) -> Vec<Attribute> {
        let mut attributes = Vec::new();
        while let [token @ Punct(pound), Group(brackets), rest @ ..] = self.rest
            && pound.as_char() == '#'
            && brackets.delimiter() == Delimiter::Bracket
        {
            let contents = flatten(brackets.stream());
            attributes.push(Attribute { pound: token.clone(), brackets: brackets.clone(), contents });
            self.rest = rest;
        }
        attributes
    }

    fn entry(&mut self, is_damaged: &mut bool) -> Option<Entry> {
        let attributes = self.attributes();
        if self.notation() {
            *is_damaged = true;
            return None;
        }
        let [Ident(ident), rest @ ..] = self.rest else {
            *is_damaged |= self.stray(&attributes);
            return None;
        };
        self.rest = rest;
        let (mut own, mut key) = (None, Name::new(ident));
        if let [Ident(ident), rest @ ..] = self.rest
            && key.text == "move"
        {
            (own, key, self.rest) = (Some(key.span), Name::new(ident), rest);
        }
        let value = match self.rest {
            [Punct(colon), rest @ ..] if colon.as_char() == ':' => {
                self.rest = rest;
                self.entry_value(&key)
            }
            [Group(braces), ..] if matches!(braces.delimiter(), Delimiter::Brace) => self.entry_value(&key),
            _ => {
                *is_damaged = true;
                self.lacks_colon(&key)
            }
        };
        Some(Entry { attributes, own, key, value })
    }

    /// Reports and skips a block whose key is in a player's notation, such as `236P` or `j.A`.
    fn notation(&mut self) -> bool {
        let tokens = match self.rest {
            [Ident(_), Punct(colon), ..] if colon.as_char() == ':' => return false,
            [Ident(word), rest @ ..] if literal::spelling(word) == "move" => rest,
            rest => rest,
        };
        let (key, rest) = match tokens {
            [Literal(_), Group(_), rest @ ..] => (&tokens[..1], rest),
            [_, dot, _, Group(_), rest @ ..] if is_punct(dot, '.') => (&tokens[..3], rest),
            _ => return false,
        };
        let mut written = String::new();
        for token in key {
            written += literal::spelling(token).trim_matches('"');
        }
        let at = At { first: key[0].span(), last: key[key.len() - 1].span() };
        let help = format!("name it in words, such as `fireball`, and add `input: {written:?}` for tables to show");
        self.syntax(at, &format!("`{written}` cannot be a key: a key is a Rust identifier"), &help);
        self.rest = rest;
        self.eat(',');
        true
    }

    /// Reports tokens where a key belongs. Returns whether an entry may have been lost with them.
    fn stray(&mut self, attributes: &[Attribute]) -> bool {
        let [first, rest @ ..] = self.rest else {
            if let Some(last) = attributes.last() {
                self.syntax(last.brackets.span(), "this belongs before an entry, but none follows", "remove it");
            }
            return false;
        };
        self.rest = rest;
        if is_punct(first, ',') {
            self.syntax(first.span(), "there is no entry before this comma", "remove it");
            return false;
        }
        self.syntax(first.span(), "expected the name of a field or a move", "write entries as `name: value`");
        self.skip_rest_of_value(first.span());
        true
    }

    fn lacks_colon(&mut self, key: &Name) -> Node {
        let is_bare = matches!(self.rest, [] | [Ident(_), ..]) && self.is_at_boundary() || self.eat(',');
        let (message, help) = if is_bare { ("has no value", "a value") } else { ("needs a colon", "its value") };
        self.syntax(key.span, &format!("`{}` {message}", key.text), &format!("write `{}:` and {help}", key.text));
        if !is_bare {
            self.skip_rest_of_value(key.span);
        }
        Node { form: Form::Broken, at: key.span.into() }
    }

    fn entry_value(&mut self, key: &Name) -> Node {
        if !matches!(self.rest, [Literal(_) | Group(_), ..]) && self.is_at_boundary() && !self.is_at_struct_literal() {
            self.syntax(key.span, &format!("`{}` has no value", key.text), "write one after the colon");
            self.eat(',');
            return Node { form: Form::Missing, at: key.span.into() };
        }
        let value = self.value(key.span);
        if self.eat(',') || matches!((self.rest, &value.form), ([], _) | (_, Form::Block(_))) {
            return value;
        }
        if self.is_at_unfinished_key() && !matches!(value.form, Form::Broken) {
            return value;
        }
        if self.is_at_boundary() {
            if !matches!(value.form, Form::Broken) {
                self.syntax(value.at, &format!("a comma is missing after `{}`", key.text), "add `,` after this value");
            }
            return value;
        }
        self.expression(value)
    }

    /// A value with more behind it.
    pub fn expression(&mut self, start: Node) -> Node {
        let is_semicolon = self.rest.first().is_some_and(|next| is_punct(next, ';'));
        if is_semicolon && let [semicolon, rest @ ..] = self.rest {
            self.rest = rest;
            self.syntax(semicolon.span(), "commas separate entries, not semicolons", "write `,`");
            return start;
        }
        let at = At { last: self.skip_rest_of_value(start.at.last), ..start.at };
        Node { form: if let Form::Broken = start.form { Form::Broken } else { Form::Expression }, at }
    }

    /// Skips to the next entry or past the next comma. Returns the span of the last token before that.
    fn skip_rest_of_value(&mut self, mut last: Span) -> Span {
        while let [token, rest @ ..] = self.rest
            && (!self.is_at_boundary() || self.is_at_struct_literal())
        {
            (last, self.rest) = (token.span(), rest);
        }
        self.eat(',');
        last
    }

    /// Whether the block ends here, or a comma or an entry comes next.
    pub fn is_at_boundary(&self) -> bool {
        let opens_value = |tokens: &[TokenTree]| match tokens {
            [Punct(one), Punct(two), ..] if two.as_char() == ':' && one.spacing() == Spacing::Joint => false,
            [Punct(colon), ..] => colon.as_char() == ':',
            [Group(braces), ..] => matches!(braces.delimiter(), Delimiter::Brace),
            _ => false,
        };
        match self.rest {
            [] => true,
            [Punct(punct), ..] => matches!(punct.as_char(), ',' | '#'),
            [Ident(word), Ident(_), rest @ ..] => opens_value(rest) && literal::spelling(word) == "move",
            [Ident(_), rest @ ..] => opens_value(rest),
            _ => false,
        }
    }

    /// A name alone, before the next entry or the end, is a key that is still being typed. It gets its own error.
    fn is_at_unfinished_key(&mut self) -> bool {
        let here @ [Ident(_), after @ ..] = self.rest else { return false };
        if self.is_at_boundary() || after.first().is_some_and(|next| is_punct(next, ',')) {
            return false;
        }
        self.rest = after;
        let is_alone = self.is_at_boundary();
        self.rest = here;
        is_alone
    }

    fn is_at_struct_literal(&self) -> bool {
        matches!(self.rest, [Ident(name), Group(_), ..] if literal::spelling(name).starts_with(char::is_uppercase))
    }

    pub fn eat(&mut self, wanted: char) -> bool {
        match self.rest {
            [Punct(punct), rest @ ..] if punct.as_char() == wanted => {
                self.rest = rest;
                true
            }
            _ => false,
        }
    }

    pub fn syntax(&mut self, at: impl Into<At>, message: &str, help: &str) {
        self.errors.push(at, Problem::new(Tag::Syntax, message).help(help));
    }
}

pub fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, Punct(punct) if punct.as_char() == wanted)
}
