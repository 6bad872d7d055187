//! What an item's attributes say about whether it is compiled, and from which file.

use framedata_syntax::literal;
use proc_macro2::TokenTree::{Group, Ident, Literal, Punct};
use proc_macro2::{Span, TokenStream, TokenTree};

use self::Answer::{Maybe, No, Yes};
use super::left_out::{Fate, Gate, Reason};

/// A condition that is nested deeper counts as unknown. It bounds the stack.
const MAX_DEPTH: usize = 32;
/// The last names of the attributes that make a function a test.
const TEST_ATTRIBUTES: [&str; 5] = ["test", "bench", "rstest", "test_case", "wasm_bindgen_test"];

/// In this order, `all` is the least of its parts and `any` the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Answer {
    No,
    Maybe,
    Yes,
}

/// Whether a condition holds: with the features that are on, and with unknown features outside tests and in them.
#[derive(Clone, Copy)]
struct Truth([Answer; 3]);

impl Truth {
    const ALWAYS: Self = Self([Yes; 3]);
    const NEVER: Self = Self([No; 3]);
    const UNKNOWN: Self = Self([Maybe; 3]);
    const IN_TESTS: Self = Self([No, No, Yes]);

    fn not(self) -> Self {
        Self(self.0.map(|answer| [Yes, Maybe, No][answer as usize]))
    }

    fn and(self, other: Self) -> Self {
        Self([0, 1, 2].map(|case| self.0[case].min(other.0[case])))
    }

    fn or(self, other: Self) -> Self {
        self.not().and(other.not()).not()
    }

    fn of(predicate: &[TokenTree], features: &[String], depth: usize) -> Self {
        match predicate {
            [Ident(name)] if name == "test" || name == "doctest" => Self::IN_TESTS,
            [Ident(name)] if name == "true" => Self::ALWAYS,
            [Ident(name)] if name == "false" => Self::NEVER,
            [Ident(name), Punct(_), Literal(value)] if name == "feature" => {
                let is_on = literal::text(&value.to_string()).is_some_and(|feature| features.contains(&feature));
                Self([if is_on { Yes } else { No }, Maybe, Maybe])
            }
            [Ident(name), Group(list)] if depth < MAX_DEPTH => {
                let parts = split(list.stream()).into_iter().map(|part| Self::of(&part, features, depth + 1));
                match name.to_string().as_str() {
                    "all" => parts.fold(Self::ALWAYS, Self::and),
                    "any" => parts.fold(Self::NEVER, Self::or),
                    "not" => parts.fold(Self::NEVER, Self::or).not(),
                    _ => Self::UNKNOWN,
                }
            }
            _ => Self::UNKNOWN,
        }
    }

    fn fate(self, gate: Gate) -> Fate {
        match self.0 {
            [Yes, ..] => Fate::Read,
            [_, No, Maybe | Yes] => Fate::Test,
            _ => Fate::LeftOut(gate),
        }
    }
}

/// The attributes of one item, so far.
pub(super) struct Attributes<'f> {
    features: &'f [String],
    /// The position of their file.
    file: usize,
    /// What the conditions among them make of the item.
    pub fate: Fate,
    /// Each `path`, with the condition of its `cfg_attr` and its attribute's span.
    paths: Vec<(String, Truth, Span)>,
}

impl<'f> Attributes<'f> {
    pub fn new(features: &'f [String], file: usize) -> Self {
        Self { features, file, fate: Fate::Read, paths: Vec::new() }
    }

    /// Takes what stands in the brackets at `span`.
    pub fn add(&mut self, attribute: TokenStream, span: Span) {
        self.add_if(Truth::ALWAYS, &Vec::from_iter(attribute), span, 0);
    }

    fn add_if(&mut self, applies: Truth, attribute: &[TokenTree], span: Span, depth: usize) {
        let condition = match attribute {
            [Ident(name), Group(list)] if name == "cfg" => match &split(list.stream())[..] {
                [predicate] => Truth::of(predicate, self.features, 0),
                _ => Truth::UNKNOWN,
            },
            [Ident(name), Group(_)] if name == "cfg_attr" && depth == MAX_DEPTH => Truth::UNKNOWN,
            [Ident(name), Group(list)] if name == "cfg_attr" => {
                let parts = split(list.stream());
                let Some((predicate, added)) = parts.split_first() else { return };
                let applies = applies.and(Truth::of(predicate, self.features, 0));
                return added.iter().for_each(|attribute| self.add_if(applies, attribute, span, depth + 1));
            }
            [Ident(name), Punct(_), Literal(path)] if name == "path" => {
                return self.paths.extend(literal::text(&path.to_string()).map(|path| (path, applies, span)));
            }
            [.., Ident(name)] | [.., Ident(name), Group(_)] if TEST_ATTRIBUTES.iter().any(|it| name == it) => {
                Truth::IN_TESTS
            }
            _ => return,
        };
        self.fate = self.fate.then(applies.not().or(condition).fate(self.gate(span)));
    }

    /// Each `path` that a module may have, with its fate by that choice. `None` is the file that its name gives.
    pub fn paths(&self) -> Vec<(Option<&str>, Fate)> {
        let (mut choices, mut is_open, mut last) = (Vec::new(), Truth::ALWAYS, Span::call_site());
        for (path, applies, span) in &self.paths {
            choices.push((Some(path.as_str()), is_open.and(*applies).fate(self.gate(*span))));
            (is_open, last) = (is_open.and(applies.not()), *span);
        }
        if is_open.0 != Truth::NEVER.0 {
            choices.push((None, is_open.fate(self.gate(last))));
        }
        choices
    }

    fn gate(&self, attribute: Span) -> Gate {
        Gate::new(self.file, attribute, Reason::Condition)
    }
}

/// The parts of a list, between its commas.
fn split(list: TokenStream) -> Vec<Vec<TokenTree>> {
    let tokens = Vec::from_iter(list);
    let parts = tokens.split(|token| matches!(token, Punct(mark) if mark.as_char() == ','));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}
