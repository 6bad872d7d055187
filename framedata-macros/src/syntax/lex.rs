//! Finds the tokens in a printed block.
//!
//! The compiler prints a block several times faster than it hands over its tokens one by one. Text has no spans, so
//! these tokens serve only a block without mistakes, and need cover only what such a block has.

use super::token::{Group, MAX_NESTING, Token, Word};
use crate::tokens::{Delimiter, Spacing, Span};

/// `None` if the text has anything but ASCII names, numbers, strings, brackets and the grammar's punctuation.
pub fn lex(text: &str) -> Option<Vec<Token<'_>>> {
    Lexer { text, bytes: text.as_bytes(), at: 0, span: Span::call_site() }.tokens(1)
}

struct Lexer<'t> {
    text: &'t str,
    bytes: &'t [u8],
    at: usize,
    span: Span,
}

impl<'t> Lexer<'t> {
    /// Up to the end of the text, or past the next closing bracket. The compiler has seen that brackets match.
    fn tokens(&mut self, depth: usize) -> Option<Vec<Token<'t>>> {
        let (mut tokens, bytes, span) = (Vec::with_capacity(32), self.bytes, self.span);
        while self.at < bytes.len() {
            let start = self.at;
            self.at += 1;
            tokens.push(match bytes[start] {
                b' ' | b'\n' => continue,
                mark @ (b':' | b',' | b'-' | b'+' | b'.' | b'=' | b'#') => {
                    // Only the spacing of `::` matters to the parser.
                    let is_joint = self.at < bytes.len() && bytes[self.at] == b':';
                    Token::Punct(mark as char, if is_joint { Spacing::Joint } else { Spacing::Alone }, span)
                }
                b'0'..=b'9' => self.number(start),
                b'"' => self.string(start)?,
                b'r' if matches!(bytes[self.at..], [b'"' | b'#', ..]) => self.raw(start)?,
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => self.name(start),
                b'{' => self.group(Delimiter::Brace, depth)?,
                b'[' => self.group(Delimiter::Bracket, depth)?,
                b'(' => self.group(Delimiter::Parenthesis, depth)?,
                b'}' | b']' | b')' => break,
                _ => return None,
            });
        }
        Some(tokens)
    }

    fn group(&mut self, delimiter: Delimiter, depth: usize) -> Option<Token<'t>> {
        let tokens = if depth < MAX_NESTING { self.tokens(depth + 1)? } else { return None };
        Some(Token::Group(delimiter, Box::new(Group { tokens, span: self.span, original: None })))
    }

    fn name(&mut self, start: usize) -> Token<'t> {
        self.skip_letters_and_digits();
        Token::Ident(self.word(start), self.span)
    }

    fn number(&mut self, start: usize) -> Token<'t> {
        self.skip_letters_and_digits();
        if self.at + 1 < self.bytes.len()
            && matches!((self.bytes[self.at], self.bytes[self.at + 1]), (b'.', b'0'..=b'9'))
        {
            self.at += 1;
            self.skip_letters_and_digits();
        }
        Token::Literal(self.word(start), self.span)
    }

    fn string(&mut self, start: usize) -> Option<Token<'t>> {
        while *self.bytes.get(self.at)? != b'"' {
            self.at += if self.bytes[self.at] == b'\\' { 2 } else { 1 };
        }
        self.at += 1;
        self.skip_letters_and_digits();
        Some(Token::Literal(self.word(start), self.span))
    }

    /// A raw name, or a raw string, which is what a doc comment becomes.
    fn raw(&mut self, start: usize) -> Option<Token<'t>> {
        while *self.bytes.get(self.at)? == b'#' {
            self.at += 1;
        }
        if self.bytes[self.at] != b'"' {
            return Some(self.name(start));
        }
        let end = format!("\"{}", &self.text[start + 1..self.at]);
        self.at += 1 + self.text[self.at + 1..].find(end.as_str())? + end.len();
        self.skip_letters_and_digits();
        Some(Token::Literal(self.word(start), self.span))
    }

    fn skip_letters_and_digits(&mut self) {
        let (bytes, length, mut at) = (self.bytes, self.bytes.len(), self.at);
        while at < length && matches!(bytes[at], b'a'..=b'z' | b'0'..=b'9' | b'_' | b'A'..=b'Z') {
            at += 1;
        }
        self.at = at;
    }

    fn word(&self, start: usize) -> Word<'t> {
        Word::Printed(&self.text[start..self.at])
    }
}
