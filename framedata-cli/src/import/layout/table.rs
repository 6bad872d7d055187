//! Splits a sheet at its header rows.

use super::columns::Layout;
use super::headers::Headers;
use crate::import::field::Field;
use crate::import::sheet::{Book, Line, Sheet};
use crate::import::text::is_number;

/// The rows under one header.
pub struct Table<'s> {
    pub sheet: &'s Sheet,
    pub layout: Layout,
    pub lines: &'s [Line],
}

pub fn tables<'s>(books: &'s [Book], known: &Headers) -> Result<Vec<Table<'s>>, String> {
    let mut tables = Vec::new();
    for sheet in books.iter().flat_map(|book| &book.sheets) {
        tables.extend(split(sheet, known).map_err(|fault| format!("`{}`, {fault}", sheet.name))?);
    }
    Ok(tables)
}

/// Whatever stands above the first header is passed over.
fn split<'s>(sheet: &'s Sheet, known: &Headers) -> Result<Vec<Table<'s>>, String> {
    let Some(first) = sheet.lines.iter().position(|line| is_header(line, known)) else { return Ok(Vec::new()) };
    let (mut tables, mut headers, mut is_stacked) = (Vec::new(), Vec::new(), false);
    // A move can be named `Recovery`, but then its row has numbers.
    let starts_table = |line: &Line| !line.cells().any(is_number) && is_header(line, known);
    for group in sheet.lines[first..].chunk_by(|_, next| !starts_table(next)) {
        let [header, lines @ ..] = group else { continue };
        headers = merged(&headers, header, is_stacked, known);
        is_stacked = lines.is_empty() && !is_stacked;
        if !lines.is_empty() {
            let layout =
                Layout::new(headers.clone(), lines, known).map_err(|why| format!("row {}: {why}", header.number))?;
            tables.push(Table { sheet, layout, lines });
        }
    }
    Ok(tables)
}

fn is_header(line: &Line, known: &Headers) -> bool {
    let fields = known.fields(line);
    let has_names = fields.contains(&Field::Name) || fields.contains(&Field::Input);
    fields.iter().filter(|field| field.is_timing()).count() >= if has_names { 1 } else { 2 }
}

/// A header of two rows leaves cells of the second empty. A repeated one may put a title in place of `Move`.
fn merged(above: &[String], line: &Line, is_stacked: bool, known: &Headers) -> Vec<String> {
    let fields = known.fields(line);
    let is_kept = |column: usize, old: &str| match line.cell(column) {
        "" if is_stacked => true,
        new if known.claim(new, column).is_some() => false,
        _ => known.claim(old, column).is_some_and(|claim| {
            claim.fields().first().is_some_and(|field| field.is_identity() && !fields.contains(field))
        }),
    };
    let width = if is_stacked { line.width().max(above.len()) } else { line.width() };
    let header = |column| match above.get(column) {
        Some(old) if is_kept(column, old) => String::clone(old),
        _ => line.cell(column).to_owned(),
    };
    (0..width).map(header).collect()
}
