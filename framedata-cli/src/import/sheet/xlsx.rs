//! `.xlsx`. The library reads the values, and the XML says what is hidden, merged or not calculated.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, DataType, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use quick_xml::events::{BytesStart, Event};

use super::book::{Book, UNCALCULATED};
use super::grid::{Grid, Place};
use super::package::{Package, allow, attribute, count, damaged};

pub fn read(package: &mut Package<'_>, book: &mut Book) -> Result<(), String> {
    let Contents { parts, awaits_calculation } = contents(package)?;
    let (mut workbook, mut weight) = (Xlsx::new(Cursor::new(package.bytes)).map_err(damaged)?, 0);
    for (sheet, part) in workbook.sheets_metadata().to_vec().into_iter().zip(parts) {
        book.passed_over.hidden_sheets += usize::from(sheet.visible != SheetVisible::Visible);
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let (mut grid, cells) = outline(package, &part)?;
        let mut values = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        for (place, has_formula) in cells {
            let value = match values.next_cell() {
                Ok(cell) => cell.map_or(Data::Empty, |cell| cell.get_value().clone().into()),
                // One that the library does not know, such as `#SPILL!`.
                Err(XlsxError::CellError(error)) => Data::String(error),
                Err(error) => return Err(damaged(error)),
            };
            // A program that cannot calculate saves 0, and asks the spreadsheet to.
            let is_unknown = has_formula && (value == Data::Empty || awaits_calculation && value.as_f64() == Some(0.0));
            grid.put(place, &if is_unknown { Data::String(UNCALCULATED.into()) } else { value }, &mut weight)?;
        }
        grid.add_to(book, sheet.name, &mut weight)?;
    }
    Ok(())
}

struct Contents {
    /// That of each sheet.
    parts: Vec<String>,
    awaits_calculation: bool,
}

fn contents(package: &mut Package<'_>) -> Result<Contents, String> {
    let mut main = String::new();
    package.elements("_rels/.rels", |_, link| {
        if attribute(link, "Type").is_some_and(|kind| kind.ends_with("/officeDocument")) {
            main = attribute(link, "Target").unwrap_or_default();
        }
    })?;
    let (folder, file) = main.split_at(main.rfind('/').map_or(0, |slash| slash + 1));
    let mut targets = HashMap::new();
    package.elements(&format!("{folder}_rels/{file}.rels"), |_, link| {
        let path = attribute(link, "Target").map(|it| if it.starts_with('/') { it } else { format!("{folder}{it}") });
        targets.insert(attribute(link, "Id"), path.unwrap_or_default());
    })?;

    let (strings, mut declared) = (format!("{folder}sharedStrings.xml"), 0);
    if package.has(&strings) {
        package.elements(&strings, |_, element| declared = count(element, "uniqueCount").max(declared))?;
        allow(declared.saturating_mul(size_of::<String>() as u64))?;
    }
    let mut contents = Contents { parts: Vec::new(), awaits_calculation: false };
    package.elements(&main, |name, element| match name {
        "sheet" => contents.parts.push(targets.remove(&attribute(element, "id")).unwrap_or_default()),
        "calcPr" => contents.awaits_calculation = is_set(element, "fullCalcOnLoad"),
        _ => {}
    })?;
    Ok(contents)
}

/// A sheet without its values, and for each cell its place and whether it has a formula.
fn outline(package: &mut Package<'_>, part: &str) -> Result<(Grid, Vec<(Place, bool)>), String> {
    let (mut grid, mut cells, mut next, mut is_past_cells) = (Grid::default(), Vec::new(), [0, 0], false);
    package.walk(part, |event| {
        match event {
            Event::End(end) if end.local_name().as_ref() == "row" => next = [next[0] + 1, 0],
            Event::End(end) => is_past_cells |= end.local_name().as_ref() == "sheetData",
            Event::Start(element) => match element.local_name().as_ref() {
                "mergeCell" => {
                    if let Some((first, last)) = attribute(element, "ref").unwrap_or_default().split_once(':') {
                        grid.merges.push([place(first)?, place(last)?]);
                    }
                }
                _ if is_past_cells => {}
                "col" if is_hidden(element, "width") => {
                    grid.hidden[1].push(count(element, "min") - 1..count(element, "max"));
                }
                "row" => {
                    next = attribute(element, "r").map_or(Ok(next), |row| place(&format!("A{row}")))?;
                    grid.hidden[0].extend(is_hidden(element, "ht").then_some(next[0]..next[0] + 1));
                }
                "c" => {
                    let own = attribute(element, "r").map_or(Ok(next), |name| place(&name))?;
                    cells.push((own, false));
                    next[1] = own[1] + 1;
                }
                "f" => cells.last_mut().into_iter().for_each(|(_, has_formula)| *has_formula = true),
                _ => {}
            },
            _ => {}
        }
        Ok(())
    })?;
    Ok((grid, cells))
}

fn is_set(element: &BytesStart<'_>, flag: &str) -> bool {
    matches!(attribute(element, flag).as_deref(), Some("1" | "true"))
}

fn is_hidden(element: &BytesStart<'_>, size: &str) -> bool {
    is_set(element, "hidden") || attribute(element, size).is_some_and(|size| size.parse() == Ok(0.0))
}

/// Of a name such as `B7`.
fn place(name: &str) -> Result<Place, String> {
    let digits = name.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    let letters = name[..name.len() - digits.len()].bytes().map(|letter| letter.to_ascii_uppercase() - b'A');
    match (digits.parse::<u32>(), letters.len()) {
        (Ok(row @ 1..), 1..=3) => {
            Ok([row.into(), letters.fold(0, |sum, it| 26 * sum + u64::from(it) + 1)].map(|it| it - 1))
        }
        _ => Err(damaged("a cell's place is not valid")),
    }
}
