//! `export`: every move with its solved values, for other programs.

mod decimal;
pub mod document;
pub mod formulas;
mod markdown;
pub mod masked;
mod mechanics;
pub mod placeholders;
mod read;
mod rebuild;
pub mod spreadsheet;

use std::io::{self, Write};
use std::path::Path;

use self::document::Document;
pub use self::read::read;
use crate::output::write_json;
use framedata_core::{Fighter, Untyped};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Format {
    /// Everything, exactly; what `diff` reads
    Json,
    /// One row a move, for spreadsheets
    Csv,
    /// One table a fighter, for wikis
    Markdown,
}

impl Format {
    pub fn of_file(path: &Path) -> Self {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("csv") => Self::Csv,
            Some("md") => Self::Markdown,
            _ => Self::Json,
        }
    }
}

pub fn write(format: Format, fighters: &[Fighter<'_, Untyped>], out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Json => write_json(&Document::new(fighters), out),
        Format::Csv => spreadsheet::write(fighters, out),
        Format::Markdown => markdown::write(fighters, out),
    }
}
