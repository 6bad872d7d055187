//! The piece of a text that an error shows.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Snippet};

use framedata_core::terminal::plain_lines;

/// The most characters kept on each side of the mark. A line can be the whole text, and have thousands of errors.
pub(super) const MAX_CONTEXT: usize = 500;
const MAX_MARKED: usize = 2_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Excerpt {
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    /// The lines of `text` that the `marked` bytes touch.
    pub fn new(text: &str, marked: Range<usize>) -> Self {
        let (Some(before), Some(inside)) = (text.get(..marked.start), text.get(marked.clone())) else {
            return Self::default();
        };
        let is_on_line = |letter: &char| *letter != '\n';
        let before = &before[before.len() - bytes(before.chars().rev().take_while(is_on_line).take(MAX_CONTEXT))..];
        let inside = &inside[..bytes(inside.chars().take(MAX_MARKED))];
        let after = &text[marked.start + inside.len()..];
        let after = &after[..bytes(after.chars().take_while(is_on_line).take(MAX_CONTEXT))];

        let [before, inside, after] = [before, inside, after].map(plain_lines);
        Self { marked: before.len()..before.len() + inside.len(), text: before + &inside + &after }
    }

    pub fn snippet(&self) -> Snippet<'_, Annotation<'_>> {
        Snippet::source(&self.text).annotation(AnnotationKind::Primary.span(self.marked.clone()))
    }
}

fn bytes(letters: impl Iterator<Item = char>) -> usize {
    letters.map(char::len_utf8).sum()
}
