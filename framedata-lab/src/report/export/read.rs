//! Loads an earlier export, or says what is wrong with the file.

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::error::Category;

use super::document::{Document, FORMAT, VERSION};

const MAKE_ONE: &str = "`export --format json --output FILE` writes one";

/// All that every version has in common.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

/// The error continues a sentence that begins with the file's name.
pub fn read(path: &Path) -> Result<Document, String> {
    let bytes = fs::read(path).map_err(|error| format!("cannot be read: {error}"))?;
    let text = str::from_utf8(&bytes).map_err(|error| match error.error_len() {
        None => "is cut short: it ends inside a character".to_owned(),
        Some(_) => format!("is not an export: it is not UTF-8 text; {MAKE_ONE}"),
    })?;
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(format!("is empty, so it is not an export; {MAKE_ONE}"));
    }

    // A cut inside a number, or a line break added to a cut inside a string, would pass for a fault of syntax.
    let trimmed = text.trim_end().trim_end_matches(['-', '.']);
    let header: Header = serde_json::from_str(trimmed).map_err(|error| match error.classify() {
        Category::Eof => {
            format!("is cut short: it ends on line {} with its JSON still open", error.line())
        }
        Category::Data => format!("is not an export: its `format` and `version` cannot be read ({error}); {MAKE_ONE}"),
        Category::Syntax | Category::Io => {
            format!("is not an export: it is not JSON ({error}); {MAKE_ONE}")
        }
    })?;
    if header.format != FORMAT || header.version == 0 {
        return Err(format!("is not an export: its `format` and `version` are another program's; {MAKE_ONE}"));
    }
    if header.version > VERSION {
        return Err(format!(
            "has a newer version: it is version {}, and this framedata reads up to {VERSION}; update framedata",
            header.version
        ));
    }
    serde_json::from_str(text).map(Document::upgrade).map_err(|error| format!("is a damaged export: {error}"))
}
