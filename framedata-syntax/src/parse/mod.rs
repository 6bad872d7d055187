//! Blocks and their entries, and where to pick up after a mistake.

mod values;

use framedata_core::{Problem, Tag};
use proc_macro2::Delimiter::{Brace, Bracket};
use proc_macro2::{Spacing, Span};

use crate::Token::{self, Group, Ident, Literal, Punct};
use crate::{Attribute, Block, Entry, Errors, Form, Name, Node, SpanRange};

pub(crate) struct Parser<'t, 'e> {
    pub rest: &'t [Token],
    pub errors: &'e mut Errors,
    pub depth: usize,
    pub first_mark: Option<Span>,
}

impl<'t> Parser<'t, '_> {
    pub fn block(&mut self, braces: Option<&'t proc_macro2::Group>) -> Block<'t> {
        let mut block =
            Block { entries: Vec::with_capacity(self.rest.len() / 3), is_damaged: false, first_mark: None, braces };
        while !self.rest.is_empty() && !self.errors.is_full() {
            if let Some(entry) = self.entry(&mut block.is_damaged) {
                block.entries.push(entry);
            }
        }
        block.first_mark = self.first_mark;
        block
    }

    pub fn attributes(&mut self) -> Vec<Attribute<'t>> {
        let mut attributes = Vec::new();
        while let [Punct('#', ..), Group(Bracket, brackets), rest @ ..] = self.rest {
            attributes.push(Attribute::new(brackets));
            self.rest = rest;
        }
        attributes
    }

    fn entry(&mut self, is_damaged: &mut bool) -> Option<Entry<'t>> {
        let attributes = self.attributes();
        if self.notation() {
            *is_damaged = true;
            return None;
        }
        let [Ident(ident, span), rest @ ..] = self.rest else {
            *is_damaged |= self.stray(&attributes);
            return None;
        };
        self.rest = rest;
        let (mut move_keyword, mut key) = (None, Name::new(ident.text(), *span));
        if let [Ident(ident, span), rest @ ..] = self.rest
            && key.text == "move"
        {
            (move_keyword, key, self.rest) = (Some(key.span), Name::new(ident.text(), *span), rest);
        }
        let value = match self.rest {
            [Punct(':', ..), rest @ ..] => {
                self.rest = rest;
                self.entry_value(&key)
            }
            [Group(Brace, _), ..] => self.entry_value(&key),
            _ => {
                *is_damaged = true;
                self.lacks_colon(&key)
            }
        };
        Some(Entry { attributes, move_keyword, key, value })
    }

    /// Reports and skips a block whose key is in a player's notation, such as `236P` or `j.A`.
    fn notation(&mut self) -> bool {
        let tokens = match self.rest {
            [Ident(..), Punct(':', ..), ..] => return false,
            [word, rest @ ..] if word.is_word("move") => rest,
            rest => rest,
        };
        let (key, rest) = match tokens {
            [Literal(..), Group(..), rest @ ..] => (&tokens[..1], rest),
            [Ident(..) | Literal(..), Punct('.', ..), Ident(..) | Literal(..), Group(..), rest @ ..] => {
                (&tokens[..3], rest)
            }
            _ => return false,
        };
        let spelling = |token: &'t Token| {
            if let Ident(word, _) | Literal(word, _) = token { word.text().trim_matches('"') } else { "." }
        };
        let written: String = key.iter().map(spelling).collect();
        let at = SpanRange { first: key[0].span(), last: key[key.len() - 1].span() };
        let help = format!("name it in words, such as `fireball`, and add `input: {written:?}`");
        self.syntax(at, &format!("`{written}` cannot be a key: a key is a Rust identifier"), &help);
        self.rest = rest;
        self.eat(',');
        true
    }

    /// Reports tokens where a key belongs. Returns whether an entry may have been lost with them.
    fn stray(&mut self, attributes: &[Attribute<'_>]) -> bool {
        let [first, rest @ ..] = self.rest else {
            if let Some(last) = attributes.last() {
                self.syntax(last.span, "this belongs before an entry, but none follows", "remove it");
            }
            return false;
        };
        self.rest = rest;
        if let Punct(',', ..) = first {
            self.syntax(first.span(), "there is no entry before this comma", "remove it");
            return false;
        }
        self.syntax(first.span(), "expected the name of a field or a move", "write entries as `name: value`");
        self.skip_rest_of_value(first.span());
        true
    }

    fn lacks_colon(&mut self, key: &Name<'_>) -> Node<'t> {
        let is_bare = matches!(self.rest, [] | [Ident(..), ..]) && self.is_at_boundary() || self.eat(',');
        let (message, help) = if is_bare { ("has no value", "a value") } else { ("needs a colon", "its value") };
        self.syntax(key.span, &format!("`{}` {message}", key.text), &format!("write `{}:` and {help}", key.text));
        if !is_bare {
            self.skip_rest_of_value(key.span);
        }
        Node::new(Form::Broken, key.span.into())
    }

    fn entry_value(&mut self, key: &Name<'_>) -> Node<'t> {
        if !matches!(self.rest, [Literal(..) | Group(..), ..]) && self.is_at_boundary() && !self.is_at_struct_literal()
        {
            self.syntax(key.span, &format!("`{}` has no value", key.text), "write one after the colon");
            self.eat(',');
            return Node::new(Form::Missing, key.span.into());
        }
        if let [Punct('?', _, mark), rest @ ..] = self.rest {
            self.rest = rest;
            self.syntax(
                *mark,
                &format!("`{}` has a `?`, but no value", key.text),
                "write a value to play with before it, as in `1?`",
            );
            self.eat(',');
            return Node::new(Form::Missing, key.span.into());
        }
        let mut value = self.value(key.span);
        self.take_mark(&mut value);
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

    /// Takes the `?` behind a value, if there is one.
    #[inline(always)]
    fn take_mark(&mut self, value: &mut Node<'t>) {
        if let [Punct('?', _, mark), rest @ ..] = self.rest {
            (self.rest, value.mark) = (rest, Some(*mark));
            self.first_mark.get_or_insert(*mark);
            if value.is_none() {
                self.syntax(*mark, "`none` is no value, so it cannot be a placeholder", "remove the `?`");
            }
        }
    }

    /// A value with more behind it.
    fn expression(&mut self, start: Node<'t>) -> Node<'t> {
        if let [semicolon @ Punct(';', ..), rest @ ..] = self.rest {
            self.rest = rest;
            self.syntax(semicolon.span(), "commas separate entries, not semicolons", "write `,`");
            return start;
        }
        let at = SpanRange { last: self.skip_rest_of_value(start.at.last), ..start.at };
        Node::new(if let Form::Broken = start.form { Form::Broken } else { Form::Expression }, at)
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
    fn is_at_boundary(&self) -> bool {
        let opens_value = |tokens: &[Token]| match tokens {
            [Punct(_, Spacing::Joint, _), Punct(':', ..), ..] => false,
            [Punct(':', ..) | Group(Brace, _), ..] => true,
            _ => false,
        };
        match self.rest {
            [] | [Punct(',' | '#', ..), ..] => true,
            [Ident(word, _), Ident(..), rest @ ..] => opens_value(rest) && word.text() == "move",
            [Ident(..), rest @ ..] => opens_value(rest),
            _ => false,
        }
    }

    /// A name alone, before the next entry or the end, is a key that is still being typed. It gets its own error.
    fn is_at_unfinished_key(&mut self) -> bool {
        let here @ [Ident(..), after @ ..] = self.rest else { return false };
        if self.is_at_boundary() || matches!(after, [Punct(',', ..), ..]) {
            return false;
        }
        self.rest = after;
        let is_alone = self.is_at_boundary();
        self.rest = here;
        is_alone
    }

    fn is_at_struct_literal(&self) -> bool {
        matches!(self.rest, [Ident(name, _), Group(..), ..] if name.text().starts_with(char::is_uppercase))
    }

    fn eat(&mut self, wanted: char) -> bool {
        match self.rest {
            [Punct(mark, ..), rest @ ..] if *mark == wanted => {
                self.rest = rest;
                true
            }
            _ => false,
        }
    }

    pub fn syntax(&mut self, at: impl Into<SpanRange>, message: &str, help: &str) {
        self.errors.push(at, Problem::new(Tag::Syntax, message).help(help));
    }
}
