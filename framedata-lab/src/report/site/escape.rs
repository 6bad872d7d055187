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

/// For a `script` element. A user's text in `data` cannot end it.
pub fn json(data: &impl Serialize) -> askama::Result<String> {
    let json = serde_json::to_string(data).map_err(askama::Error::custom)?;
    Ok(plain(&json).replace('<', "\\u003c"))
}
