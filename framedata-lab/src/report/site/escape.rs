//! How values enter the page.

use std::fmt::{self, Write};

use askama::filters::{Escaper, Html};
use serde::Serialize;

use framedata_core::terminal::{is_command, plain};

/// Escapes markup, and replaces what would turn the text after it around. `askama.toml` applies it to every value.
#[derive(Clone, Copy)]
pub struct PlainHtml;

impl Escaper for PlainHtml {
    fn write_escaped_str<W: Write>(&self, page: W, text: &str) -> fmt::Result {
        if text.contains(is_command) {
            Html.write_escaped_str(page, &plain(text))
        } else {
            Html.write_escaped_str(page, text)
        }
    }
}

/// For a `script` element. `data` holds numbers and the page's own words, never a user's.
pub fn json(data: &impl Serialize) -> askama::Result<String> {
    serde_json::to_string(data).map_err(askama::Error::custom)
}
