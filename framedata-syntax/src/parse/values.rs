//! Numbers, names, ranges and lists.

use std::borrow::Cow;

use proc_macro2::{Delimiter, Span};

use super::Parser;
use crate::Token::{self, Group, Ident, Literal, Punct};
use crate::{Form, Name, Node, SpanRange, literal, token};

const MAX_DEPTH: usize = 16;

impl<'t> Parser<'t, '_> {
    fn list(&mut self) -> Vec<Node<'t>> {
        let mut items = Vec::new();
        while let [first, ..] = self.rest
            && !self.errors.is_full()
        {
            if self.eat(',') {
                self.syntax(first.span(), "there is no item before this comma", "remove it");
                continue;
            }
            let mut item = match self.rest {
                [Punct('.', ..), second @ Punct('.', ..), rest @ ..]
                    if matches!(rest, [] | [Punct(',' | '?', ..), ..]) =>
                {
                    self.rest = rest;
                    Node::new(Form::Rest, SpanRange { first: first.span(), last: second.span() })
                }
                _ => self.value(first.span()),
            };
            self.take_mark(&mut item);
            if !self.eat(',') && !matches!((self.rest, &item.form), ([], _) | (_, Form::Block(_))) {
                match self.rest {
                    [Ident(..) | Literal(..), ..] if !matches!(item.form, Form::Broken) => {
                        self.syntax(item.at, "a comma is missing in this list", "add `,` after this item");
                    }
                    _ => item = self.expression(item),
                }
            }
            items.push(item);
        }
        items
    }

    /// Takes at least one token, if there is any.
    pub(super) fn value(&mut self, fallback: Span) -> Node<'t> {
        if let Some(number) = self.number() {
            return self.range_from(number);
        }
        let start = self.rest;
        let [first, rest @ ..] = start else {
            return Node::new(Form::Missing, fallback.into());
        };
        self.rest = rest;
        let mut at = SpanRange::from(first.span());
        let form = match first {
            Ident(ident, span) => self.named(Name::new(ident.text(), *span), start, &mut at),
            Group(Delimiter::Parenthesis, _) => Form::Expression,
            Group(delimiter, group) => self.nested(*delimiter, group),
            Literal(string, _) => literal::text(string.text()).map_or_else(|| self.no_value(first), Form::Text),
            Punct(..) if is_path_step(start) => self.path(start, start, &mut at),
            Punct(..) => self.no_value(first),
        };
        Node::new(form, at)
    }

    fn no_value(&mut self, token: &Token) -> Form<'t> {
        let help = "write a number, a \"string\", a name, a range such as `1..=8`, a `[list]` or a `{ block }`";
        self.syntax(token.span(), "expected a value", help);
        Form::Broken
    }

    fn number(&mut self) -> Option<Node<'t>> {
        let (sign, text, last, rest) = match self.rest {
            [Literal(digits, last), rest @ ..] => (None, digits.text(), *last, rest),
            [Punct(sign @ ('-' | '+'), _, span), Literal(digits, last), rest @ ..] => {
                (Some((*sign, *span)), digits.text(), *last, rest)
            }
            _ => return None,
        };
        let ([b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]) = text.as_bytes() else { return None };
        let (text, first) = match sign {
            Some(('-', first)) => (Cow::Owned(format!("-{text}")), first),
            Some((_, first)) => (Cow::Borrowed(text), first),
            None => (Cow::Borrowed(text), last),
        };
        self.rest = rest;
        Some(Node::new(Form::Number(text), SpanRange { first, last }))
    }

    fn range_from(&mut self, first: Node<'t>) -> Node<'t> {
        let [Punct('.', ..), second @ Punct('.', ..), rest @ ..] = self.rest else { return first };
        self.rest = rest;
        let is_inclusive = self.eat('=');
        let last = self.number();
        let at = SpanRange { first: first.at.first, last: last.as_ref().map_or(second.span(), |last| last.at.last) };
        if is_inclusive == last.is_some() {
            return Node::new(Form::Range(Box::new(first), last.map(Box::new)), at);
        }
        let message =
            if is_inclusive { "this range has no last frame" } else { "`..` would leave this range's last frame out" };
        self.syntax(at, message, "write `..=` and the last frame, as in `1..=8`, or `7..` for the rest of the move");
        Node::new(Form::Broken, at)
    }

    fn named(&mut self, name: Name<'t>, start: &'t [Token], at: &mut SpanRange) -> Form<'t> {
        if let [Ident(class, span), rest @ ..] = self.rest
            && name.text == "any"
            && !self.is_at_boundary()
        {
            (self.rest, at.last) = (rest, *span);
            return Form::Any(Name::new(class.text(), *span));
        }
        if is_path_step(self.rest) { self.path(start, self.rest, at) } else { Form::Name(name.text) }
    }

    /// The path that begins at `start`, and goes on with the `::` of `steps`.
    fn path(&mut self, start: &'t [Token], mut steps: &'t [Token], at: &mut SpanRange) -> Form<'t> {
        while is_path_step(steps) {
            (at.last, steps) = (steps[2].span(), &steps[3..]);
        }
        self.rest = steps;
        Form::Path(&start[..start.len() - steps.len()])
    }

    fn nested(&mut self, delimiter: Delimiter, group: &'t token::Group) -> Form<'t> {
        if self.depth == MAX_DEPTH {
            self.syntax(group.span, &format!("blocks are nested over the limit of {MAX_DEPTH} deep"), "flatten them");
            return Form::Broken;
        }
        let mut inner = Parser { rest: &group.tokens, errors: self.errors, depth: self.depth + 1, first_mark: None };
        let form = if let Delimiter::Brace = delimiter {
            Form::Block(inner.block(Some(&group.original)))
        } else {
            Form::List(inner.list())
        };
        if let (None, Some(_)) = (self.first_mark, inner.first_mark) {
            self.first_mark = inner.first_mark;
        }
        form
    }
}

fn is_path_step(tokens: &[Token]) -> bool {
    matches!(tokens, [Punct(':', ..), Punct(':', ..), Ident(..), ..])
}
