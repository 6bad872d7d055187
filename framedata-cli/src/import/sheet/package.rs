//! Weighs a workbook before it is opened, since its reader sets aside whatever room the file asks for.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::workbook::damaged;

/// Of all its parts unpacked, and of the cells that their counts stand for.
const MAX_UNPACKED: u64 = 256 << 20;
/// What the reader takes for each cell of an `.ods`, even an empty one.
const CELL_BYTES: u64 = 64;
const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];

pub enum Format {
    Xlsx,
    Ods,
}

pub fn inspect(bytes: &[u8]) -> Result<Format, String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut format, mut unpacked) = (Format::Xlsx, 0);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        allow(part.size().saturating_add(unpacked))?;
        // It may be larger than it says.
        unpacked += io::copy(&mut part.take(MAX_UNPACKED + 1 - unpacked), &mut io::sink()).map_err(damaged)?;
        allow(unpacked)?;
    }
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let name = part.name().map_err(damaged)?.to_lowercase();
        if name == "content.xml" {
            format = Format::Ods;
        } else if !name.ends_with("sharedstrings.xml") {
            continue;
        }
        weigh(part)?;
    }
    Ok(format)
}

fn allow(bytes: u64) -> Result<(), String> {
    if bytes > MAX_UNPACKED {
        Err(format!("unpacks to more than the limit of {} MB", MAX_UNPACKED >> 20))
    } else {
        Ok(())
    }
}

/// Follows the counts in a part: of shared strings, and of repeated rows, cells and spaces.
fn weigh(part: impl Read) -> Result<(), String> {
    let (mut xml, mut buffer) = (Reader::from_reader(BufReader::new(part)), Vec::new());
    xml.config_mut().expand_empty_elements = true;
    let (mut grid, mut depth) = (Grid::default(), 0_usize);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) if element.local_name().as_ref() == "sst" => {
                return allow(count(&element, "uniqueCount").saturating_mul(size_of::<String>() as u64));
            }
            Event::Start(element) => {
                depth += 1;
                grid.enter(&element);
            }
            Event::Text(text) if grid.is_in_cell && !text.trim().is_empty() => grid.fill(text.len() as u64),
            Event::End(element) => {
                depth = depth.saturating_sub(1);
                grid.is_in_cell &= !CELLS.contains(&element.name().as_ref());
            }
            Event::Eof if depth > 0 => return Err(damaged("it is cut short")),
            Event::Eof => return Ok(()),
            _ => {}
        }
        allow(grid.bytes())?;
    }
}

/// The tables of an `.ods`, as far as they have been read.
#[derive(Default)]
struct Grid {
    /// Of all text, and of the cells of earlier tables.
    settled: u64,
    /// The rows and the columns up to the furthest cell of this table that holds something.
    extent: [u64; 2],
    /// The last row and column that the current cell covers.
    end: [u64; 2],
    /// How many rows and columns it covers.
    repeats: [u64; 2],
    is_in_cell: bool,
}

impl Grid {
    fn enter(&mut self, element: &BytesStart<'_>) {
        match element.name().as_ref() {
            "table:table" => *self = Self { settled: self.bytes(), ..Self::default() },
            "table:table-row" => {
                self.step(0, count(element, "table:number-rows-repeated"));
                self.end[1] = 0;
            }
            name if CELLS.contains(&name) => {
                self.is_in_cell = true;
                self.step(1, count(element, "table:number-columns-repeated"));
                let mut keys = element.attributes().flatten().map(|attribute| attribute.key);
                if keys.any(|key| key.as_ref().starts_with("office:") || key.as_ref() == "table:formula") {
                    self.fill(element.len() as u64);
                }
            }
            "text:s" => self.fill(count(element, "text:c")),
            _ => {}
        }
    }

    fn step(&mut self, axis: usize, repeats: u64) {
        (self.end[axis], self.repeats[axis]) = (self.end[axis].saturating_add(repeats), repeats);
    }

    fn fill(&mut self, bytes: u64) {
        self.extent = [0, 1].map(|axis| self.extent[axis].max(self.end[axis]));
        self.settled = self.settled.saturating_add(self.repeats.into_iter().fold(bytes, u64::saturating_mul));
    }

    fn bytes(&self) -> u64 {
        self.settled.saturating_add(self.extent.into_iter().fold(CELL_BYTES, u64::saturating_mul))
    }
}

/// 1 if the attribute is absent, and past every limit if it is no count.
fn count(element: &BytesStart<'_>, attribute: &str) -> u64 {
    match element.try_get_attribute(attribute) {
        Ok(None) => 1,
        Ok(Some(count)) => count.value.parse().map_or(u64::MAX, |count: u64| count.max(1)),
        Err(_) => u64::MAX,
    }
}
