//! Numbers, names, ranges and lists.

use framedata_core::lean::gather;

use super::parse::{Parser, block, flatten};
use super::tree::{Form, Name, Node};
use crate::errors::At;
use crate::literal;
use crate::tokens::TokenTree::{Group, Ident, Literal, Punct};
use crate::tokens::{self, Delimiter, Span, TokenTree};

const MAX_DEPTH: usize = 16;

impl<'t> Parser<'t, '_> {
    fn list(&mut self) -> Vec<Node> {
        let mut items = Vec::new();
        while let [first, ..] = self.rest {
            if self.eat(',') {
                self.syntax(first.span(), "there is no item before this comma", "remove it");
                continue;
            }
            let mut item = self.value(first.span());
            if !self.eat(',') && !matches!((self.rest, &item.form), ([], _) | (_, Form::Block(_))) {
                match self.rest {
                    [Ident(_) | Literal(_), ..] if !matches!(item.form, Form::Broken) => {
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
    pub fn value(&mut self, fallback: Span) -> Node {
        if let Some(number) = self.number() {
            return self.range_from(number);
        }
        let start = self.rest;
        let [first, rest @ ..] = start else {
            return Node { form: Form::Missing, at: fallback.into() };
        };
        self.rest = rest;
        let mut at = At::from(first.span());
        let form = match first {
            Ident(ident) => self.named(Name::new(ident), start, &mut at),
            Group(group) if !matches!(group.delimiter(), Delimiter::Parenthesis) => self.nested(group),
            Literal(text) => literal::text(text).map_or_else(|| self.no_value(first), Form::Text),
            Punct(_) if is_path_step(start) => self.path(start, start, &mut at),
            Group(_) => Form::Expression,
            Punct(_) => self.no_value(first),
        };
        Node { form, at }
    }

    fn no_value(&mut self, token: &TokenTree) -> Form {
        let help = "write a number, a \"string\", a name, a range such as `1..=8`, a `[list]` or a `{ block }`";
        self.syntax(token.span(), "expected a value", help);
        Form::Broken
    }

    fn number(&mut self) -> Option<Node> {
        let (sign, digits, rest) = match self.rest {
            [Literal(digits), rest @ ..] => (None, digits, rest),
            [Punct(sign), Literal(digits), rest @ ..] if matches!(sign.as_char(), '-' | '+') => {
                (Some(sign), digits, rest)
            }
            _ => return None,
        };
        let (mut text, last) = (literal::spelling(digits), digits.span());
        let mut at = At { first: last, last };
        let ([b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..]) = text.as_bytes() else { return None };
        if let Some(sign) = sign {
            at.first = sign.span();
            if sign.as_char() == '-' {
                text.insert(0, '-');
            }
        }
        self.rest = rest;
        Some(Node { form: Form::Number(text), at })
    }

    fn range_from(&mut self, first: Node) -> Node {
        let [Punct(dot), Punct(second), rest @ ..] = self.rest else { return first };
        if dot.as_char() != '.' || second.as_char() != '.' {
            return first;
        }
        self.rest = rest;
        let is_inclusive = self.eat('=');
        let last = self.number();
        let at = At { first: first.at.first, last: last.as_ref().map_or(second.span(), |last| last.at.last) };
        if is_inclusive == last.is_some() {
            return Node { form: Form::Range(Box::new(first), last.map(Box::new)), at };
        }
        let message =
            if is_inclusive { "this range has no last frame" } else { "`..` would leave this range's last frame out" };
        self.syntax(at, message, "write `..=` and the last frame, as in `1..=8`, or `7..` for the rest of the move");
        Node { form: Form::Broken, at }
    }

    fn named(&mut self, name: Name, start: &[TokenTree], at: &mut At) -> Form {
        if let [Ident(class), rest @ ..] = self.rest
            && name.text == "any"
            && !self.is_at_boundary()
        {
            (self.rest, at.last) = (rest, class.span());
            return Form::Any(Name::new(class));
        }
        if is_path_step(self.rest) { self.path(start, self.rest, at) } else { Form::Name(name.text) }
    }

    /// The path that begins at `start`, and goes on with the `::` of `steps`.
    fn path(&mut self, start: &[TokenTree], mut steps: &'t [TokenTree], at: &mut At) -> Form {
        while is_path_step(steps) {
            (at.last, steps) = (steps[2].span(), &steps[3..]);
        }
        self.rest = steps;
        Form::Path(gather(start[..start.len() - steps.len()].iter().cloned()))
    }

    fn nested(&mut self, group: &tokens::Group) -> Form {
        if self.depth == MAX_DEPTH {
            self.syntax(group.span(), &format!("blocks are nested over the limit of {MAX_DEPTH} deep"), "flatten them");
            Form::Broken
        } else if matches!(group.delimiter(), Delimiter::Brace) {
            Form::Block(block(group, self.depth + 1, self.errors))
        } else {
            Form::List(Parser { rest: &flatten(group.stream()), errors: self.errors, depth: self.depth + 1 }.list())
        }
    }
}

fn is_path_step(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [Punct(one), Punct(two), Ident(_), ..] if one.as_char() == ':' && two.as_char() == ':')
}
