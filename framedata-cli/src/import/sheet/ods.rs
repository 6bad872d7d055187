//! `.ods`. The library reads the values, and the XML says what is hidden, merged or repeated.

use std::io::Cursor;

use calamine::{Ods, Reader, SheetVisible};
use quick_xml::events::{BytesStart, Event};

use super::book::Book;
use super::grid::{Grid, Place};
use super::package::{CELL_BYTES, Package, allow, attribute, count, damaged};

pub const CONTENT: &str = "content.xml";
const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];
/// Of rows, and of columns.
const GROUPS: [&str; 2] = ["table:table-row-group", "table:table-column-group"];
const REPEATS: [&str; 2] = ["number-rows-repeated", "number-columns-repeated"];

pub fn read(package: &mut Package<'_>, book: &mut Book) -> Result<(), String> {
    let mut outline = Outline::default();
    package.walk(CONTENT, |event| {
        outline.follow(event);
        allow(outline.bytes())
    })?;
    let (mut workbook, mut weight) = (Ods::new(Cursor::new(package.bytes)).map_err(damaged)?, 0);
    for (sheet, mut grid) in workbook.sheets_metadata().to_vec().into_iter().zip(outline.grids) {
        if sheet.visible != SheetVisible::Visible {
            book.passed_over.hidden_sheets += 1;
            continue;
        }
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put([u64::from(top) + row as u64, u64::from(left) + column as u64], value, &mut weight)?;
        }
        grid.add_to(book, sheet.name, &mut weight)?;
    }
    Ok(())
}

/// The tables without their values, as far as they have been read.
#[derive(Default)]
struct Outline {
    grids: Vec<Grid>,
    /// Of all text, and of the cells of earlier tables.
    settled: u64,
    table: Table,
}

#[derive(Default)]
struct Table {
    grid: Grid,
    has_name: bool,
    /// The rows and the columns up to the furthest cell that holds something. The library has room for them all.
    extent: Place,
    /// The row and the column after those that the current cell covers.
    end: Place,
    /// How many rows and columns it covers.
    repeats: Place,
    /// For each open group of rows or columns, where it starts if it is folded.
    groups: Vec<Option<Place>>,
    is_in_cell: bool,
}

impl Outline {
    fn follow(&mut self, event: &Event<'_>) {
        match event {
            Event::Start(element) => self.enter(element),
            Event::Text(text) if self.table.is_in_cell && !text.trim().is_empty() => self.fill(text.len() as u64),
            Event::End(element) if element.name().as_ref() == "table:table" => {
                self.settled = self.bytes();
                let table = std::mem::take(&mut self.table);
                self.grids.extend(table.has_name.then_some(table.grid));
            }
            Event::End(element) => {
                let table = &mut self.table;
                table.is_in_cell &= !CELLS.contains(&element.name().as_ref());
                if let Some(axis) = GROUPS.iter().position(|&group| group == element.name().as_ref()) {
                    table.grid.hidden[axis].extend(table.groups.pop().flatten().map(|it| it[axis]..table.end[axis]));
                }
            }
            _ => {}
        }
    }

    fn enter(&mut self, element: &BytesStart<'_>) {
        let table = &mut self.table;
        match element.name().as_ref() {
            "table:table" => table.has_name = attribute(element, "name").is_some(),
            "table:table-column" => table.step(1, element),
            "table:table-row" => {
                table.step(0, element);
                table.end[1] = 0;
            }
            name if GROUPS.contains(&name) => {
                table.groups.push(attribute(element, "display").filter(|it| it == "false").map(|_| table.end));
            }
            name if CELLS.contains(&name) => {
                let first = [table.end[0] - table.repeats[0], table.end[1]];
                let spans = ["number-rows-spanned", "number-columns-spanned"].map(|name| count(element, name) - 1);
                let last = [0, 1].map(|axis| first[axis].saturating_add(spans[axis]));
                table.grid.merges.extend((last != first).then_some([first, last]));
                table.step(1, element);
                table.is_in_cell = true;
                let mut keys = element.attributes().flatten().map(|attribute| attribute.key);
                if keys.any(|key| key.as_ref().starts_with("office:") || key.as_ref() == "table:formula") {
                    self.fill(element.len() as u64);
                }
            }
            "text:s" => self.fill(count(element, "c")),
            _ => {}
        }
    }

    fn fill(&mut self, bytes: u64) {
        let table = &mut self.table;
        table.extent = [0, 1].map(|axis| table.extent[axis].max(table.end[axis]));
        self.settled = self.settled.saturating_add(table.repeats.into_iter().fold(bytes, u64::saturating_mul));
    }

    fn bytes(&self) -> u64 {
        self.settled.saturating_add(self.table.extent.into_iter().fold(CELL_BYTES, u64::saturating_mul))
    }
}

impl Table {
    fn step(&mut self, axis: usize, element: &BytesStart<'_>) {
        let (start, repeats) = (self.end[axis], count(element, REPEATS[axis]));
        (self.end[axis], self.repeats[axis]) = (start.saturating_add(repeats), repeats);
        if attribute(element, "visibility").is_some_and(|it| it != "visible") {
            self.grid.hidden[axis].push(start..self.end[axis]);
        }
    }
}
