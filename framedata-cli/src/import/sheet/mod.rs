//! Files to lines of text, as a spreadsheet shows them.

mod book;
mod delimited;
mod grid;
mod ods;
mod package;
mod xlsx;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

pub use self::book::{Book, Line, PassedOver, Sheet};
use self::book::{MAX_BYTES, too_large};
use self::package::Package;
use super::text::is_among;

/// How spreadsheets begin the name of a sheet that nobody has named.
const UNNAMED: &str = "Sheet Tabelle Feuil Feuille Hoja Foglio Planilha Лист シート 工作表";

/// `known_headers` counts a line's, which tells a text file's separator. An error follows the file's name.
pub fn read(path: &Path, encoding: &'static Encoding, known_headers: &dyn Fn(&Line) -> usize) -> Result<Book, String> {
    let bytes = contents(path).map_err(|error| format!("cannot be read: {error}"))?.ok_or_else(too_large)?;
    let (name, mut book) = (path.file_stem().unwrap_or_default().to_string_lossy(), Book::default());
    match bytes[..] {
        [b'P', b'K', 3, 4, ..] => {
            let mut package = Package::open(&bytes)?;
            let read = if package.has(ods::CONTENT) { ods::read } else { xlsx::read };
            read(&mut package, &mut book)?;
            book.sheets.retain(|sheet| !sheet.lines.is_empty());
            if let [only] = &mut book.sheets[..]
                && is_among(only.name.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' '), UNNAMED)
            {
                only.name = name.into();
            }
        }
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err("is an old `.xls` workbook, or has a password; save it as `.xlsx`, without one".into());
        }
        _ => delimited::read(&delimited::decode(&bytes, encoding)?, name.into(), known_headers, &mut book)?,
    }
    Ok(book)
}

/// `None` past the limit.
fn contents(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > MAX_BYTES as u64 {
        return Ok(None);
    }
    // A pipe has no length.
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= MAX_BYTES).then_some(bytes))
}
