//! A workbook's parts. They are weighed first, since the reader of cells sets aside whatever room a file asks for.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// Of all its parts unpacked, and of all its cells.
const MAX_UNPACKED: u64 = 256 << 20;
/// What a cell takes besides its text.
pub const CELL_BYTES: u64 = 64;

pub struct Package<'b> {
    pub bytes: &'b [u8],
    archive: ZipArchive<Cursor<&'b [u8]>>,
    /// The position of each that has not been walked, by its [`part_name`].
    parts: HashMap<String, usize>,
}

impl<'b> Package<'b> {
    pub fn open(bytes: &'b [u8]) -> Result<Self, String> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let (mut parts, mut unpacked) = (HashMap::new(), 0);
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            parts.insert(part_name(&part.name().map_err(damaged)?), index);
            allow(part.size().saturating_add(unpacked))?;
            // It may be larger than it says.
            unpacked += io::copy(&mut part.take(MAX_UNPACKED + 1 - unpacked), &mut io::sink()).map_err(damaged)?;
            allow(unpacked)?;
        }
        Ok(Self { bytes, archive, parts })
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(&part_name(name))
    }

    /// Shows `visit` a part's XML. No part serves twice.
    pub fn walk(&mut self, name: &str, mut visit: impl FnMut(&Event<'_>) -> Result<(), String>) -> Result<(), String> {
        let index = self.parts.remove(&part_name(name)).ok_or_else(|| damaged("a part of it is missing"))?;
        let mut xml = Reader::from_reader(BufReader::new(self.archive.by_index(index).map_err(damaged)?));
        xml.config_mut().expand_empty_elements = true;
        let (mut buffer, mut depth) = (Vec::new(), 0_i64);
        loop {
            buffer.clear();
            let event = xml.read_event_into(&mut buffer).map_err(damaged)?;
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                Event::Eof if depth > 0 => return Err(damaged("it is cut short")),
                Event::Eof => return Ok(()),
                _ => {}
            }
            visit(&event)?;
        }
    }

    /// The same, for the elements alone, each with its name.
    pub fn elements(&mut self, name: &str, mut visit: impl FnMut(&str, &BytesStart<'_>)) -> Result<(), String> {
        self.walk(name, |event| {
            if let Event::Start(element) = event {
                visit(element.local_name().as_ref(), element);
            }
            Ok(())
        })
    }
}

fn part_name(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches('/').to_lowercase()
}

/// By its name without a prefix.
pub fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = element.attributes().with_checks(false).flatten().find(|it| it.key.local_name().as_ref() == name);
    Some(found?.value.into_owned())
}

/// 1 if the attribute is absent, and past every limit if it is no count.
pub fn count(element: &BytesStart<'_>, name: &str) -> u64 {
    attribute(element, name).map_or(1, |count| count.parse().map_or(u64::MAX, |count: u64| count.max(1)))
}

pub fn allow(bytes: u64) -> Result<(), String> {
    if bytes > MAX_UNPACKED {
        return Err(format!("unpacks to more than the limit of {} MB", MAX_UNPACKED >> 20));
    }
    Ok(())
}

pub fn damaged(error: impl Display) -> String {
    format!("is no `.xlsx` or `.ods` workbook that can be read: {error}")
}
