//! Reads a printed block straight into the tree, if it is plainly written.
//!
//! The compiler prints a block several times faster than it hands over its tokens. Text has no spans, so this reports
//! nothing: at a mistake, or at any form that it does not know, it gives up and leaves the block to the parser.

use std::borrow::Cow;

use super::attribute::{Attribute, Meaning};
use super::tree::{Block, Entry, Form, Name, Node};
use super::values::MAX_DEPTH;
use crate::errors::At;
use crate::literal;
use crate::tokens::Span;

/// The tree that the parser would make of the text's tokens without an error, or `None`.
pub fn skim(text: &str) -> Option<Block<'_>> {
    Skimmer { text, rest: text.as_bytes(), at: Span::call_site().into() }.block(1)
}

/// Each step takes the spaces behind what it reads.
struct Skimmer<'t> {
    text: &'t str,
    rest: &'t [u8],
    /// Stands in for every span.
    at: At,
}

impl<'t> Skimmer<'t> {
    /// Up to the end of the text, or past the closing brace. The compiler has seen that brackets match.
    fn block(&mut self, depth: usize) -> Option<Block<'t>> {
        let mut entries = Vec::with_capacity(10);
        while !matches!(self.rest, [] | [b'}', ..]) {
            let attributes = if let [b'#', ..] = self.rest { Some(self.attributes()?) } else { None };
            let [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] = self.rest else { return None };
            let (mut own, mut key) = (None, self.name());
            if let [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] = self.rest
                && key.text == "move"
            {
                (own, key) = (Some(key.span), self.name());
            }
            if !self.eat(b':') && !matches!(self.rest, [b'{', ..]) {
                return None;
            }
            #[expect(clippy::question_mark, reason = "unoptimised, `?` copies the value twice more")]
            let Some(form) = self.value(depth) else { return None };
            entries.push(Entry { attributes, own, key, value: Node { form, at: self.at } });
        }
        self.eat(b'}');
        Some(Block { entries, is_damaged: false, braces: None })
    }

    fn list(&mut self, depth: usize) -> Option<Vec<Node<'t>>> {
        let mut items = Vec::new();
        while !self.eat(b']') {
            items.push(Node { form: self.value(depth)?, at: self.at });
        }
        Some(items)
    }

    /// With its comma, which only a block or the last value can do without.
    fn value(&mut self, depth: usize) -> Option<Form<'t>> {
        let form = match self.rest {
            [b'0'..=b'9' | b'-' | b'+', ..] => match (self.number()?, self.rest) {
                (first, [b'.', b'.', rest @ ..]) => self.skip_to(rest).range_from(first)?,
                (number, _) => Form::Number(number),
            },
            [b'"', ..] | [b'r', b'"', ..] | [b'r', b'#', b'"' | b'#', ..] => Form::Text(self.string()?),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => match (self.name().text, self.rest) {
                ("any", [b'a'..=b'z', ..]) => Form::Any(self.name()),
                (name, _) => Form::Name(name),
            },
            [b'{', rest @ ..] if depth < MAX_DEPTH => Form::Block(self.skip_to(rest).block(depth + 1)?),
            [b'[', rest @ ..] if depth < MAX_DEPTH => Form::List(self.skip_to(rest).list(depth + 1)?),
            _ => return None,
        };
        let is_ended =
            self.eat(b',') || matches!((self.rest, &form), ([] | [b'}' | b']', ..], _) | (_, Form::Block(_)));
        if is_ended { Some(form) } else { None }
    }

    fn range_from(&mut self, first: Cow<'t, str>) -> Option<Form<'t>> {
        let at = self.at;
        let node = |number| Box::new(Node { form: Form::Number(number), at });
        let last = if self.eat(b'=') { Some(node(self.number()?)) } else { None };
        Some(Form::Range(node(first), last))
    }

    fn attributes(&mut self) -> Option<Vec<Attribute<'t>>> {
        let mut attributes = Vec::new();
        while self.eat(b'#') {
            self.require(b'[')?;
            let meaning = match self.word() {
                "doc" if self.eat(b'=') => Meaning::Doc(self.string()?),
                "allow" if self.eat(b'(') => self.waiver()?,
                _ => return None,
            };
            self.require(b']')?;
            attributes.push(Attribute { span: self.at.first, meaning });
        }
        Some(attributes)
    }

    /// One tag and its reason.
    fn waiver(&mut self) -> Option<Meaning<'t>> {
        let tag = self.name();
        self.require(b',')?;
        let reason = if self.name().text == "reason" && self.eat(b'=') { self.string()? } else { return None };
        self.require(b')')?;
        Some(Meaning::Waiver { tags: vec![tag], reason })
    }

    #[inline(always)]
    fn name(&mut self) -> Name<'t> {
        Name::new(self.word(), self.at.first)
    }

    fn word(&mut self) -> &'t str {
        let mut rest = if let [b'r', b'#', rest @ ..] = self.rest { rest } else { self.rest };
        while let [b'a'..=b'z' | b'_' | b'0'..=b'9' | b'A'..=b'Z', tail @ ..] = rest {
            rest = tail;
        }
        self.take(rest)
    }

    fn number(&mut self) -> Option<Cow<'t, str>> {
        match self.rest {
            [b'0'..=b'9', rest @ ..] | [b'-', b'0'..=b'9', rest @ ..] => Some(Cow::Borrowed(self.digits(rest))),
            // A sign that a macro has put there is printed apart.
            [sign @ (b'-' | b'+'), b' ', rest @ ..] | [sign @ b'+', rest @ ..] if matches!(rest, [b'0'..=b'9', ..]) => {
                let digits = self.skip_to(rest).digits(rest);
                Some(if *sign == b'-' { Cow::Owned(format!("-{digits}")) } else { Cow::Borrowed(digits) })
            }
            _ => None,
        }
    }

    /// Up to the end of the number that goes on in `rest`.
    fn digits(&mut self, mut rest: &'t [u8]) -> &'t str {
        while let [b'0'..=b'9' | b'_' | b'a'..=b'z' | b'A'..=b'Z', tail @ ..] | [b'.', b'0'..=b'9', tail @ ..] = rest {
            rest = tail;
        }
        self.take(rest)
    }

    fn string(&mut self) -> Option<String> {
        let rest = match self.rest {
            [b'"', inside @ ..] => past_string(inside)?,
            [b'r', raw @ ..] => past_raw_string(raw)?,
            _ => return None,
        };
        literal::text(self.take(rest))
    }

    /// The text that comes before `rest`.
    #[inline(always)]
    fn take(&mut self, rest: &'t [u8]) -> &'t str {
        let length = self.text.len();
        let taken = &self.text[length - self.rest.len()..length - rest.len()];
        self.skip_to(rest);
        taken
    }

    #[inline(always)]
    fn eat(&mut self, wanted: u8) -> bool {
        match self.rest {
            [mark, rest @ ..] if *mark == wanted => {
                self.skip_to(rest);
                true
            }
            _ => false,
        }
    }

    fn require(&mut self, wanted: u8) -> Option<()> {
        self.eat(wanted).then_some(())
    }

    #[inline(always)]
    fn skip_to(&mut self, mut rest: &'t [u8]) -> &mut Self {
        while let [b' ' | b'\n', tail @ ..] = rest {
            rest = tail;
        }
        self.rest = rest;
        self
    }
}

fn past_string(mut rest: &[u8]) -> Option<&[u8]> {
    loop {
        match rest {
            [b'"', tail @ ..] => return Some(tail),
            [b'\\', _, tail @ ..] | [_, tail @ ..] => rest = tail,
            [] => return None,
        }
    }
}

/// Starts behind the `r`. A doc comment becomes a raw string.
fn past_raw_string(rest: &[u8]) -> Option<&[u8]> {
    let (hashes, mut rest) = rest.split_at(rest.iter().position(|&byte| byte != b'#')?);
    let [b'"', ..] = rest else { return None };
    while let [_, tail @ ..] = rest {
        rest = tail;
        if let [b'"', end @ ..] = rest
            && end.starts_with(hashes)
        {
            return Some(&end[hashes.len()..]);
        }
    }
    None
}
