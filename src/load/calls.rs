//! Finds the calls of `fighter!` and `rules!` among the tokens of a Rust file.

use framedata_syntax::{Errors, is_keyword};
use proc_macro2::TokenTree::{Group, Ident, Punct};
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use crate::{Problem, Tag};

/// Far more than any Rust around a block needs. It bounds the stack.
const MAX_DEPTH: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Macro {
    Fighter,
    Rules,
}

pub(super) struct Call {
    pub callee: Macro,
    /// Of the macro's name.
    pub span: Span,
    pub input: TokenStream,
    /// The same for calls that share a module or a function's block, and so a namespace.
    pub scope: usize,
    pub obstacle: Option<Obstacle>,
}

/// Why only the compiler can tell what a block defines.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Cfg,
    MacroDefinition,
    MacroCall,
}

impl Obstacle {
    pub fn problem(self) -> Problem {
        let (place, note, help) = match self {
            Self::Cfg => ("under `#[cfg]`", "only the compiler knows the configuration", "remove the `#[cfg]`"),
            Self::MacroDefinition => ("inside a `macro_rules!`", "only the compiler expands macros", "write it out"),
            Self::MacroCall => ("inside another macro", "only the compiler expands macros", "take it out of the macro"),
        };
        Problem::new(Tag::Syntax, format!("a block {place} cannot be loaded"))
            .note(note)
            .help(format!("{help}, or move it to a file that is not loaded"))
    }
}

/// In the order of the text.
pub(super) fn find(file: TokenStream, errors: &mut Errors) -> Vec<Call> {
    let mut finder = Finder { calls: Vec::new(), scopes: 0, errors };
    finder.search(file, None, 0);
    finder.calls
}

struct Finder<'e> {
    calls: Vec<Call>,
    scopes: usize,
    errors: &'e mut Errors,
}

impl Finder<'_> {
    fn search(&mut self, tokens: TokenStream, mut around_scope: Option<Obstacle>, depth: usize) {
        self.scopes += 1;
        let (scope, mut on_item) = (self.scopes, None);
        // The last three tokens since the last group.
        let mut before: Vec<TokenTree> = Vec::new();
        for token in tokens {
            let Group(group) = token else {
                if is_mark(&token, ';') {
                    on_item = None;
                }
                before.drain(..before.len().saturating_sub(2));
                before.push(token);
                continue;
            };
            let (delimiter, span, input) = (group.delimiter(), group.span_open(), group.stream());
            // With its only owner, a stream gives its tokens up instead of copying them.
            drop(group);
            let obstacle = around_scope.or(on_item);
            match role(&before) {
                Role::Attribute => on_item = on_item.or(is_cfg(input).then_some(Obstacle::Cfg)),
                Role::InnerAttribute => around_scope = around_scope.or(is_cfg(input).then_some(Obstacle::Cfg)),
                Role::Input(callee, span) => self.calls.push(Call { callee, span, input, scope, obstacle }),
                Role::Code(_) if depth == MAX_DEPTH => self.errors.push(span, too_deep()),
                Role::Code(inner) => self.search(input, obstacle.or(inner), depth + 1),
            }
            if delimiter == Delimiter::Brace {
                on_item = None;
            }
            before.clear();
        }
    }
}

/// What a group is to the tokens before it.
enum Role {
    Attribute,
    InnerAttribute,
    Input(Macro, Span),
    Code(Option<Obstacle>),
}

fn role(before: &[TokenTree]) -> Role {
    match before {
        [.., hash] if is_mark(hash, '#') => Role::Attribute,
        [.., hash, bang] if is_mark(hash, '#') && is_mark(bang, '!') => Role::InnerAttribute,
        [.., Ident(word), bang, _] if word == "macro_rules" && is_mark(bang, '!') => {
            Role::Code(Some(Obstacle::MacroDefinition))
        }
        [.., Ident(name), bang] if is_mark(bang, '!') => match name.to_string().as_str() {
            "fighter" | "r#fighter" => Role::Input(Macro::Fighter, name.span()),
            "rules" | "r#rules" => Role::Input(Macro::Rules, name.span()),
            // As in `if !(..)`.
            word if is_keyword(word) => Role::Code(None),
            _ => Role::Code(Some(Obstacle::MacroCall)),
        },
        _ => Role::Code(None),
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, Punct(punct) if punct.as_char() == mark)
}

/// Whether an attribute is `cfg(..)`, or a `cfg_attr(..)` that adds one.
fn is_cfg(attribute: TokenStream) -> bool {
    let is_word = |token: &TokenTree, word| matches!(token, Ident(ident) if ident == word);
    match &attribute.into_iter().take(2).collect::<Vec<_>>()[..] {
        [name, Group(added)] if is_word(name, "cfg_attr") => added.stream().into_iter().any(|it| is_word(&it, "cfg")),
        [name, ..] => is_word(name, "cfg"),
        [] => false,
    }
}

/// Whether an item's own attributes put it under `#[cfg]`.
pub(super) fn has_cfg(attributes: TokenStream) -> bool {
    attributes.into_iter().any(|token| matches!(token, Group(attribute) if is_cfg(attribute.stream())))
}

fn too_deep() -> Problem {
    Problem::new(Tag::Syntax, format!("brackets are nested over the limit of {MAX_DEPTH} deep")).help("flatten them")
}
