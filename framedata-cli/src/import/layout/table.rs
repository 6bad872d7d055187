//! Splits a sheet at its header rows.

use super::{Field, Headers, Layout, folded};
use crate::import::notation::{is_blank, normalized};
use crate::import::sheet::{Line, Sheet};

/// The rows under one header.
pub struct Table<'s> {
    pub sheet: &'s Sheet,
    pub layout: Layout,
    pub lines: &'s [Line],
}

/// Whatever stands above the first header is passed over.
pub fn tables<'s>(sheet: &'s Sheet, known: &Headers) -> Result<Vec<Table<'s>>, String> {
    let Some(first) = sheet.lines.iter().position(|line| is_header(line, known)) else { return Ok(Vec::new()) };
    let (mut tables, mut headers, mut is_stacked) = (Vec::new(), Vec::new(), false);
    // A move can be named `Recovery`, but then its row has numbers.
    let starts_table = |line: &Line| !line.cells().any(is_number) && is_header(line, known);
    for group in sheet.lines[first..].chunk_by(|_, next| !starts_table(next)) {
        let [header, lines @ ..] = group else { continue };
        headers = merged(&headers, header, is_stacked, known);
        is_stacked = lines.is_empty() && !is_stacked;
        if !lines.is_empty() {
            let mut layout =
                Layout::new(headers.clone(), known).map_err(|why| format!("row {}: {why}", header.number))?;
            correct_by_cells(&mut layout, lines);
            tables.push(Table { sheet, layout, lines });
        }
    }
    Ok(tables)
}

/// Some games call `High` and `Low` a move's type, and some head the advantage on block `Guard`.
fn correct_by_cells(layout: &mut Layout, lines: &[Line]) {
    let is_level = |cell: &str| ["high", "mid", "low", "overhead"].contains(&folded(cell).as_str());
    reassign(layout, lines, [Field::Class, Field::Level], is_level);
    if layout.column(Field::Level).is_some_and(|column| folded(&layout.headers[column]) == "guard") {
        reassign(layout, lines, [Field::Level, Field::OnBlock], |cell| is_number(&normalized(cell)));
    }
}

/// Gives a column to a field that has none, if most of its cells fit that.
fn reassign(layout: &mut Layout, lines: &[Line], [from, to]: [Field; 2], fits: impl Fn(&str) -> bool) {
    let Some(column) = layout.column(from).filter(|_| !layout.has(to)) else { return };
    let cells = || lines.iter().map(|line| line.cell(column)).filter(|cell| !is_blank(cell));
    if 2 * cells().filter(|cell| fits(cell)).count() > cells().count() {
        layout.columns[from as usize] = None;
        layout.assign(column, to);
    }
}

fn is_header(line: &Line, known: &Headers) -> bool {
    let fields = known.fields(line);
    let has_names = fields.contains(&Field::Name) || fields.contains(&Field::Input);
    fields.iter().filter(|field| field.is_timing()).count() >= if has_names { 1 } else { 2 }
}

fn is_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['+', '-']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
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
