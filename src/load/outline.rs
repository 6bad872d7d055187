//! Finds what matters among the tokens of a Rust file: macro calls, `mod` lines and renamings.

use framedata_syntax::{Errors, is_keyword, literal};
use proc_macro2::TokenTree::{Group, Ident, Literal, Punct};
use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use super::cfg::Attributes;
use super::extent::Extent;
use super::left_out::{Fate, Gate, Reason};
use super::link::{Link, Nesting, Target};
use crate::{Problem, Tag};

/// Far more than any Rust around a block needs. It bounds the stack.
const MAX_DEPTH: usize = 256;

/// Each list is in the order of the text.
#[derive(Default)]
pub(super) struct Outline {
    /// Of any macro, since another file may tell that it is `fighter!`.
    pub calls: Vec<Call>,
    pub links: Vec<Link>,
    /// Each `old as new`.
    pub renamings: Vec<[String; 2]>,
    pub errors: Errors,
}

pub(super) struct Call {
    pub name: String,
    /// Of the name.
    pub span: Span,
    pub input: TokenStream,
    /// The same for calls that share a module or a function's block, and so a namespace.
    pub scope: usize,
    pub fate: Fate,
    pub obstacle: Option<Obstacle>,
}

/// Why only the compiler can tell what a block defines.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    MacroDefinition,
    MacroCall,
}

impl Obstacle {
    pub fn problem(self) -> Problem {
        let (place, help) = match self {
            Self::MacroDefinition => ("inside a `macro_rules!`", "write it out"),
            Self::MacroCall => ("inside another macro", "take it out of the macro"),
        };
        Problem::new(Tag::Syntax, format!("a block {place} cannot be loaded"))
            .note("only the compiler expands macros")
            .help(format!("{help}, or move it to a file that is not loaded"))
    }
}

impl Outline {
    /// `file` is the position of the file that has these `tokens`.
    pub fn new(tokens: TokenStream, file: usize, features: &[String]) -> Self {
        let mut finder = Finder { outline: Self::default(), scopes: 0, file, features };
        finder.search(tokens, Around { fate: Fate::Read, obstacle: None, nesting: Nesting::Top, depth: 0 });
        finder.outline
    }
}

struct Finder<'f> {
    outline: Outline,
    scopes: usize,
    file: usize,
    features: &'f [String],
}

/// What some tokens stand in.
struct Around {
    fate: Fate,
    obstacle: Option<Obstacle>,
    nesting: Nesting,
    depth: usize,
}

impl<'f> Finder<'f> {
    fn search(&mut self, tokens: TokenStream, mut around: Around) {
        self.scopes += 1;
        let (scope, mut attributes, mut extent) = (self.scopes, self.no_attributes(), Extent::default());
        // The last three tokens since the last group.
        let mut before: Vec<TokenTree> = Vec::new();
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            let is_last = extent.ends_with(&token, tokens.peek());
            if let Group(group) = token {
                let (delimiter, span, input) = (group.delimiter(), group.span(), group.stream());
                let opening = group.span_open();
                // With its only owner, a stream gives its tokens up instead of copying them.
                drop(group);
                match role(&before, delimiter) {
                    Role::Attribute => attributes.add(input, span),
                    Role::InnerAttribute => {
                        let mut inner = self.no_attributes();
                        inner.add(input, span);
                        (around.fate, extent) = (around.fate.then(inner.fate), Extent::default());
                    }
                    _ if around.depth == MAX_DEPTH => self.outline.errors.push(opening, too_deep()),
                    role => self.enter(role, input, scope, &attributes, &around),
                }
                before.clear();
            } else {
                match (&before[..], &token) {
                    ([.., Ident(word), Ident(name)], end) if word == "mod" && is_mark(end, ';') => {
                        self.add_module(name, &attributes, &around);
                    }
                    ([.., Ident(old), Ident(word)], Ident(new)) if word == "as" => {
                        self.outline.renamings.push([unraw(old), unraw(new)]);
                    }
                    _ => {}
                }
                before.drain(..before.len().saturating_sub(2));
                before.push(token);
            }
            if is_last {
                (attributes, extent) = (self.no_attributes(), Extent::default());
            }
        }
    }

    fn no_attributes(&self) -> Attributes<'f> {
        Attributes::new(self.features, self.file)
    }

    fn enter(&mut self, role: Role<'_>, input: TokenStream, scope: usize, attributes: &Attributes, around: &Around) {
        let (fate, obstacle) = (around.fate.then(attributes.fate), around.obstacle);
        let mut inside = Around { fate, obstacle, nesting: around.nesting.in_block(), depth: around.depth + 1 };
        match role {
            Role::Module(name) => {
                let path = attributes.paths().into_iter().find(|(_, fate)| fate.is_read()).and_then(|(path, _)| path);
                inside.nesting = around.nesting.in_module(&unraw(name), path);
                inside.fate = around.fate.then(attributes.fate.of_module(name.span()));
            }
            Role::Input(name) if name == "include" => {
                let path = match &Vec::from_iter(input)[..] {
                    [Literal(path)] | [Literal(path), Punct(_)] => literal::text(&path.to_string()),
                    _ => None,
                };
                let target = path.map_or(Target::Computed, Target::Include);
                return self.add_link(name.span(), target, attributes.fate, false, around);
            }
            Role::Input(name) => {
                let call = Call { name: unraw(name), span: name.span(), input: input.clone(), scope, fate, obstacle };
                let is_block = matches!(call.name.as_str(), "fighter" | "rules");
                self.outline.calls.push(call);
                if is_block {
                    return;
                }
                (inside.obstacle, inside.nesting) = (obstacle.or(Some(Obstacle::MacroCall)), around.nesting.clone());
            }
            Role::MacroDefinition => inside.obstacle = obstacle.or(Some(Obstacle::MacroDefinition)),
            _ => {}
        }
        self.search(input, inside);
    }

    fn add_module(&mut self, name: &proc_macro2::Ident, attributes: &Attributes, around: &Around) {
        let choices = attributes.paths();
        for &(path, fate) in &choices {
            let target = path.map_or_else(|| Target::Module(unraw(name)), |path| Target::Path(path.to_owned()));
            let fate = attributes.fate.then(fate).of_module(name.span());
            self.add_link(name.span(), target, fate, choices.len() > 1, around);
        }
    }

    fn add_link(&mut self, span: Span, target: Target, fate: Fate, is_alternative: bool, around: &Around) {
        let in_macro = around.obstacle.map(|_| Fate::LeftOut(Gate::new(self.file, span, Reason::InMacro)));
        let fate = around.fate.then(fate).then(in_macro.unwrap_or(Fate::Read));
        self.outline.links.push(Link { span, fate, target, nesting: around.nesting.clone(), is_alternative });
    }
}

/// What a group is to the tokens before it.
enum Role<'t> {
    Attribute,
    InnerAttribute,
    Module(&'t proc_macro2::Ident),
    MacroDefinition,
    /// Of the macro of this name.
    Input(&'t proc_macro2::Ident),
    Code,
}

fn role(before: &[TokenTree], delimiter: Delimiter) -> Role<'_> {
    match before {
        [.., hash] if is_mark(hash, '#') => Role::Attribute,
        [.., hash, bang] if is_mark(hash, '#') && is_mark(bang, '!') => Role::InnerAttribute,
        [.., Ident(word), Ident(name)] if word == "mod" && delimiter == Delimiter::Brace => Role::Module(name),
        [.., Ident(word), bang, _] if word == "macro_rules" && is_mark(bang, '!') => Role::MacroDefinition,
        // Not as in `if !(..)`.
        [.., Ident(name), bang] if is_mark(bang, '!') && !is_keyword(&name.to_string()) => Role::Input(name),
        _ => Role::Code,
    }
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, Punct(punct) if punct.as_char() == mark)
}

fn unraw(name: &proc_macro2::Ident) -> String {
    name.to_string().trim_start_matches("r#").to_owned()
}

fn too_deep() -> Problem {
    Problem::new(Tag::Syntax, format!("brackets are nested over the limit of {MAX_DEPTH} deep")).help("flatten them")
}
