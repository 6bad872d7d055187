//! Files as rows of text.

mod delimited;
mod package;
mod workbook;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use csv::StringRecord;

/// Of a file, and of all the text in a workbook's cells.
const MAX_BYTES: usize = 64 << 20;
/// Of a file's rows that are not empty. It is also the most moves that a roster can load.
const MAX_ROWS: usize = 250_000;

/// A text file, or one sheet of a workbook.
pub struct Sheet {
    pub name: String,
    /// What separates the cells of a text file.
    pub separator: Option<u8>,
    /// Those that are not empty.
    pub lines: Vec<Line>,
}

pub struct Line {
    /// As a spreadsheet numbers it.
    pub number: usize,
    cells: StringRecord,
}

impl Line {
    /// Without the space around it. Past the last cell it is empty.
    pub fn cell(&self, column: usize) -> &str {
        let is_space = |letter: char| letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}');
        self.cells.get(column).unwrap_or_default().trim_matches(is_space)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    /// The cells that are not empty, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells().enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// `known_headers` counts a line's, which tells a text file's separator. An error follows the file's name.
pub fn read(path: &Path, known_headers: &dyn Fn(&Line) -> usize) -> Result<Vec<Sheet>, String> {
    let bytes = contents(path).map_err(|error| format!("cannot be read: {error}"))?.ok_or_else(too_large)?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    match bytes[..] {
        [b'P', b'K', 3, 4, ..] => workbook::read(&bytes, &name),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            Err("is an old `.xls` workbook, or has a password; save it as `.xlsx`, without one".into())
        }
        _ => delimited::read(&bytes, &name, known_headers).map(|sheet| vec![sheet]),
    }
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

fn too_large() -> String {
    format!("holds more than the limit of {} MB", MAX_BYTES >> 20)
}

fn too_many_rows() -> String {
    format!("has more than the limit of {MAX_ROWS} rows")
}
