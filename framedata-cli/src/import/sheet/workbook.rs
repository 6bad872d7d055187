//! `.xlsx` and `.ods`.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, Xlsx};
use csv::StringRecord;

use super::package::{self, Format};
use super::{Line, MAX_BYTES, MAX_ROWS, Sheet, too_large, too_many_rows};

/// How spreadsheets begin the name of a sheet that nobody has named.
const UNNAMED: &[&str] =
    &["Sheet", "Tabelle", "Feuil", "Feuille", "Hoja", "Foglio", "Planilha", "Лист", "シート", "工作表"];

pub fn read(bytes: &[u8], file_name: &str) -> Result<Vec<Sheet>, String> {
    let mut book = Book::default();
    match package::inspect(bytes)? {
        Format::Xlsx => book.read_xlsx(bytes)?,
        Format::Ods => book.read_ods(bytes)?,
    }
    let mut sheets = book.sheets;
    sheets.retain(|sheet| !sheet.lines.is_empty());
    if let [only] = &mut sheets[..]
        && UNNAMED.contains(&only.name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ' '))
    {
        file_name.clone_into(&mut only.name);
    }
    Ok(sheets)
}

pub(super) fn damaged(error: impl Display) -> String {
    format!("is no `.xlsx` or `.ods` workbook that can be read: {error}")
}

#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    /// What it would take as CSV. One shared string can fill any number of cells.
    bytes: usize,
    rows: usize,
}

impl Book {
    /// A cell at a time, since a whole range has room for every cell up to the furthest.
    fn read_xlsx(&mut self, bytes: &[u8]) -> Result<(), String> {
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        for sheet in workbook.sheets_metadata().to_vec().into_iter().filter(|it| it.typ == SheetType::WorkSheet) {
            let (mut cells, mut lines) = (workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?, Vec::new());
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                self.put(&mut lines, row as usize, column as usize, &cell.get_value().clone().into())?;
            }
            self.sheets.push(Sheet { name: sheet.name, separator: None, lines });
        }
        Ok(())
    }

    fn read_ods(&mut self, bytes: &[u8]) -> Result<(), String> {
        let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
        for name in workbook.sheet_names() {
            let (range, mut lines) = (workbook.worksheet_range(&name).map_err(damaged)?, Vec::new());
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                self.put(&mut lines, top as usize + row, left as usize + column, value)?;
            }
            self.sheets.push(Sheet { name, separator: None, lines });
        }
        Ok(())
    }

    /// Cells come row by row, from the left.
    fn put(&mut self, lines: &mut Vec<Line>, row: usize, column: usize, value: &Data) -> Result<(), String> {
        let text = text(value);
        if text.trim().is_empty() {
            return Ok(());
        }
        let mut line = lines.pop_if(|line| line.number == row + 1).unwrap_or_else(|| {
            self.rows += 1;
            Line { number: row + 1, cells: StringRecord::new() }
        });
        let gap = column.checked_sub(line.width()).ok_or_else(|| damaged("its cells are out of order"))?;
        self.bytes += gap + text.len() + 1;
        if self.bytes > MAX_BYTES {
            return Err(too_large());
        } else if self.rows > MAX_ROWS {
            return Err(too_many_rows());
        }
        line.cells.extend(std::iter::repeat_n("", gap).chain([text.as_str()]));
        lines.push(line);
        Ok(())
    }
}

/// A date or a time is spelt as one, so that its serial number cannot pass for frames.
fn text(value: &Data) -> String {
    match value {
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year:04}-{month:02}-{day:02}"),
            (.., hour, minute, second, _) => format!("{hour:02}:{minute:02}:{second:02}"),
        },
        _ => value.to_string().replace("\r\n", "\n"),
    }
}
