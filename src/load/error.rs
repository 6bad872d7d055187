//! Why a roster could not be loaded.

use std::ops::Range;
use std::path::PathBuf;
use std::{fmt, io};

use annotate_snippets::{Group, Level, Origin, Renderer};
use proc_macro2::{LineColumn, Span};

use super::Source;
use super::excerpt::{Excerpt, MAX_CONTEXT};
use super::source::{MAX_BYTES, shown};
use crate::Problem;
use framedata_core::terminal::{plain, plain_lines};

/// Why a roster could not be loaded. It displays as rustc would, and with nothing that a terminal would obey.
#[non_exhaustive]
pub enum LoadError {
    /// The mistakes in the text, in its order.
    Problems(Vec<LocatedProblem>),
    /// The text, or all the files together, are over 16 MB.
    TooLarge,
    /// A file or folder could not be read, or a file is not UTF-8.
    Unreadable {
        /// Which one.
        path: PathBuf,
        /// Why.
        cause: io::Error,
    },
    /// The files hold no `fighter!` block.
    NoFighters,
}

impl LoadError {
    /// The mistakes in the text. There are none if it was never read.
    #[must_use]
    pub fn problems(&self) -> &[LocatedProblem] {
        match self {
            Self::Problems(problems) => problems,
            _ => &[],
        }
    }

    /// As it displays, in rustc's colours.
    #[must_use]
    pub fn styled(&self) -> String {
        self.draw(&Renderer::styled())
    }

    fn draw(&self, renderer: &Renderer) -> String {
        let message = match self {
            Self::Problems(problems) => {
                return problems.iter().map(|problem| problem.draw(renderer)).collect::<Vec<_>>().join("\n\n");
            }
            Self::TooLarge => format!("the roster's text is over the limit of {} MB", MAX_BYTES >> 20),
            Self::Unreadable { path, cause } => format!("cannot read `{}`: {cause}", path.display()),
            Self::NoFighters => "the roster's files have no `fighter!` block".to_owned(),
        };
        renderer.render(&[Group::with_title(Level::ERROR.primary_title(plain(&message)))])
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(&Renderer::plain()))
    }
}

/// As it displays, since this is what `main` and `unwrap` print.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for LoadError {}

/// A [`Problem`], and where it is in a text. It displays with its source line and a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LocatedProblem {
    /// What is wrong.
    pub problem: Problem,
    /// The file, if the text came from one.
    pub path: Option<PathBuf>,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    excerpt: Excerpt,
}

impl LocatedProblem {
    pub(super) fn at_tokens(source: &Source, error: &framedata_syntax::Error) -> Self {
        let bytes = error.at.first.byte_range().start..error.at.last.byte_range().end;
        Self::new(source, error.at.first.start(), bytes, error.problem.clone())
    }

    pub(super) fn at_span(source: &Source, span: Span, problem: Problem) -> Self {
        Self::new(source, span.start(), span.byte_range(), problem)
    }

    pub(super) fn at_offset(source: &Source, offset: usize, problem: Problem) -> Self {
        let before = source.text.get(..offset).unwrap_or_default();
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count();
        Self::new(source, LineColumn { line: before.matches('\n').count() + 1, column }, offset..offset, problem)
    }

    fn new(source: &Source, start: LineColumn, bytes: Range<usize>, problem: Problem) -> Self {
        let excerpt = Excerpt::new(&source.text, bytes);
        Self { problem, path: source.path.clone(), line: start.line, column: start.column + 1, excerpt }
    }

    /// Its place and its message.
    pub(super) fn on_one_line(&self) -> String {
        format!("{}:{}:{}: {}", shown(self.path.as_deref()), self.line, self.column, plain(&self.problem.message))
    }

    fn draw(&self, renderer: &Renderer) -> String {
        let path = shown(self.path.as_deref());
        let title = Level::ERROR.primary_title(plain_lines(&self.problem.to_string()));
        let snippet = self.excerpt.snippet().line_start(self.line);
        // A snippet counts columns from its own start, which on a long line is not the line's.
        let report = if self.column > MAX_CONTEXT {
            title.element(Origin::path(path).line(self.line).char_column(self.column)).element(snippet)
        } else {
            title.element(snippet.path(path))
        };
        renderer.render(&[report])
    }
}

impl fmt::Display for LocatedProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(&Renderer::plain()))
    }
}
