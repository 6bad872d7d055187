//! A file's sheets and their lines, within the limits.

use std::collections::BTreeSet;

use csv::StringRecord;

/// Of a file, and of all the text in its cells.
pub const MAX_BYTES: usize = 64 << 20;
/// Of a file's rows that are not empty. It is also the most moves that a roster can load.
const MAX_ROWS: usize = 250_000;
const DITTO_MARKS: &[&str] = &["\"", "''", "”", "“", "„", "″", "〃", "同上", "ditto", "same as above"];

/// Stands for a formula without a value. The formula itself could name what is hidden.
pub const UNCALCULATED: &str = "#UNCALCULATED";

#[derive(Default)]
pub struct Book {
    pub sheets: Vec<Sheet>,
    pub passed_over: PassedOver,
    /// What it would take as CSV. One shared string, or one ditto mark after another, can fill any number of cells.
    bytes: usize,
    rows: usize,
}

/// How many of each a workbook has that are not read.
#[derive(Default)]
pub struct PassedOver {
    pub hidden_sheets: usize,
    pub hidden_rows: usize,
    pub hidden_columns: usize,
    pub uncalculated: usize,
}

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
    pub(super) cells: StringRecord,
    /// The columns in which the nearest cell above is in a hidden row.
    pub below_hidden: BTreeSet<usize>,
}

impl Book {
    /// A ditto mark becomes the cell above it.
    pub(super) fn add(&mut self, mut sheet: Sheet, lines: impl Iterator<Item = Line>) -> Result<(), String> {
        let is_ditto = |cell: &str| DITTO_MARKS.iter().any(|mark| cell.eq_ignore_ascii_case(mark));
        for mut line in lines {
            if let Some(above) = sheet.lines.last().filter(|_| line.cells().any(is_ditto)) {
                let cells = line.cells().enumerate().map(|(column, cell)| match above.cell(column) {
                    meant if is_ditto(cell) && !meant.is_empty() && !line.below_hidden.contains(&column) => meant,
                    _ => cell,
                });
                line.cells = cells.collect();
            }
            (self.bytes, self.rows) = (self.bytes + line.cells.as_slice().len() + line.width(), self.rows + 1);
            if self.bytes > MAX_BYTES {
                return Err(too_large());
            } else if self.rows > MAX_ROWS {
                return Err(format!("has more than the limit of {MAX_ROWS} rows"));
            }
            sheet.lines.push(line);
        }
        self.sheets.push(sheet);
        Ok(())
    }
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

pub fn too_large() -> String {
    format!("holds more than the limit of {} MB", MAX_BYTES >> 20)
}
