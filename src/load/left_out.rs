//! What is not read, and why.

use std::collections::BTreeMap;

use framedata_core::wording::listed;
use framedata_syntax::Errors;
use proc_macro2::Span;

use super::LocatedProblem;
use super::files::File;
use crate::{Problem, Tag};

/// In characters, of a condition or a name that a message repeats.
const MAX_QUOTED: usize = 200;

/// What becomes of some code.
#[derive(Clone, Copy)]
pub(super) enum Fate {
    Read,
    /// It is named, if it may hold a fighter.
    LeftOut(Gate),
    /// It is passed over without a word.
    Test,
}

impl Fate {
    pub fn is_read(self) -> bool {
        matches!(self, Self::Read)
    }

    /// The fate of something inside, whose own is `inner`.
    pub fn then(self, inner: Self) -> Self {
        match (self, inner) {
            (Self::Read, _) | (_, Self::Test) => inner,
            _ => self,
        }
    }

    /// The same, for the module whose name is at `name`.
    pub fn of_module(self, name: Span) -> Self {
        if let Self::LeftOut(gate) = self { Self::LeftOut(Gate { module: Some(name), ..gate }) } else { self }
    }
}

/// The place at which something is left out.
#[derive(Clone, Copy)]
pub(super) struct Gate {
    /// The position of its file.
    pub file: usize,
    /// `None` for the whole file.
    pub span: Option<Span>,
    pub reason: Reason,
    pub module: Option<Span>,
}

impl Gate {
    pub fn new(file: usize, span: Span, reason: Reason) -> Self {
        Self { file, span: Some(span), reason, module: None }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Reason {
    Condition,
    InMacro,
    Stray,
    NoFile,
    ComputedPath,
    OutsidePlainFolder,
    UnknownMacro,
    OtherGame,
}

impl Reason {
    /// The cause and the help, given the text at the gate.
    fn wording(self, text: &str) -> (String, &'static str) {
        let name_it = "name its file as a part of the roster";
        match self {
            Self::Condition if text.contains("feature") => {
                (format!("it is under `#{text}`"), "turn on the features that it needs")
            }
            Self::Condition => (format!("it is under `#{text}`"), "remove the condition"),
            Self::InMacro => (format!("`{text}` stands inside a macro"), name_it),
            Self::Stray => ("no `mod` line leads to this file".into(), "add one"),
            Self::NoFile => (format!("no file is found for `{text}`"), name_it),
            Self::ComputedPath => ("only the compiler can work out the path of this `include!`".into(), name_it),
            Self::OutsidePlainFolder => (format!("`{text}` leads out of a plain folder"), name_it),
            Self::UnknownMacro => (format!("`{text}!` is not known to be `fighter!`"), "write `fighter!`"),
            Self::OtherGame => (format!("`{text}` is another game, outside the roster's paths"), "name its folder"),
        }
    }
}

/// Each gate by its file and line and column, with the fighters and rules behind it.
#[derive(Default)]
pub(super) struct LeftOut(BTreeMap<(usize, Option<proc_macro2::LineColumn>), (Gate, Vec<String>)>);

impl LeftOut {
    pub fn add(&mut self, gate: Gate, names: impl IntoIterator<Item = String>) {
        self.0.entry((gate.file, gate.span.map(|span| span.start()))).or_insert((gate, Vec::new())).1.extend(names);
    }

    /// Only the gates with a name behind them that `is_wanted`.
    pub fn retain(&mut self, is_wanted: impl Fn(&String) -> bool) {
        self.0.retain(|_, (_, names)| names.iter().any(&is_wanted));
    }

    pub fn problems(&self, files: &[File]) -> Vec<LocatedProblem> {
        let located = |(place, (gate, names)): (usize, &(Gate, Vec<String>))| {
            let source = &files[gate.file].source;
            let text = |span: Span| quoted(source.text.get(span.byte_range()).unwrap_or_default());
            let what = match (gate.module.map(text), &names[..]) {
                (Some(module), []) => format!("`mod {module}`"),
                (Some(module), _) => format!("`mod {module}`, with {}", listed(names, "and")),
                (None, []) => "code".to_owned(),
                (None, _) => listed(names, "and"),
            };
            let (cause, help) = gate.reason.wording(&gate.span.map(text).unwrap_or_default());
            let message = match self.0.len() - place - 1 {
                more @ 1.. if place + 1 == Errors::LIMIT => format!("left out {what}, and more at {more} other places"),
                _ => format!("left out {what}: {cause}"),
            };
            let problem = Problem::new(Tag::Syntax, message).help(format!("to read it, {help}"));
            match gate.span {
                Some(span) => LocatedProblem::at_span(source, span, problem),
                None => LocatedProblem::at_offset(source, 0, problem),
            }
        };
        self.0.values().take(Errors::LIMIT).enumerate().map(located).collect()
    }
}

/// On one line.
fn quoted(text: &str) -> String {
    String::from_iter(text.chars().take(MAX_QUOTED)).split_whitespace().collect::<Vec<_>>().join(" ")
}
