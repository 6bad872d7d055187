//! Workbooks with the least that their formats need. A sheet is its name and a CSV text without quotes.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A cell that a workbook holds as the date 7 June 2025.
pub const DATE: &str = "DATE";

pub fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |text: &str| match text {
        DATE => r#"<c s="1"><v>45815</v></c>"#.into(),
        _ if text.parse::<f64>().is_ok() => format!("<c><f>{text}+0</f><v>{text}</v></c>"),
        _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let sheets: Vec<_> = sheets.iter().map(|&(name, text)| (name, rows(text, "row", cell))).collect();
    zipped(&xlsx_parts(&sheets))
}

/// Each sheet comes with the XML of its rows.
pub fn xlsx_parts(sheets: &[(&str, String)]) -> Vec<(String, String)> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut parts, mut names, mut links) = (Vec::new(), String::new(), String::new());
    for (index, (name, rows)) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="{name}" r:id="r{index}"/>"#);
        links += &format!(r#"<Relationship Id="r{index}" Type="{kind}/worksheet" Target="worksheets/{index}.xml"/>"#);
        parts.push((
            format!("xl/worksheets/{index}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let book = format!(r#"<Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>"#);
    let formats = r#"<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>"#;
    let rest = [
        ("_rels/.rels", format!("<Relationships>{book}</Relationships>")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{kind}"><sheets>{names}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml", format!("<styleSheet>{formats}</styleSheet>")),
    ];
    parts.extend(rest.map(|(name, text)| (name.to_owned(), text)));
    parts
}

pub fn ods(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |text: &str| match text {
        DATE => r#"<table:table-cell office:value-type="date" office:date-value="2025-06-07"/>"#.into(),
        _ if text.parse::<f64>().is_ok() => format!(r#"<table:table-cell office:value="{text}"/>"#),
        _ => format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#),
    };
    // Office suites fill a sheet up with empty cells.
    let filler = r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    let table = |&(name, text): &(&str, &str)| {
        format!(r#"<table:table table:name="{name}">{}{filler}</table:table>"#, rows(text, "table:table-row", cell))
    };
    ods_of(&sheets.iter().map(table).collect::<String>())
}

pub fn ods_of(tables: &str) -> Vec<u8> {
    let parts = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", tables),
    ];
    zipped(&parts.map(|(name, text)| (name.to_owned(), text.to_owned())))
}

fn rows(text: &str, tag: &str, cell: impl Fn(&str) -> String) -> String {
    text.lines().map(|row| format!("<{tag}>{}</{tag}>", row.split(',').map(&cell).collect::<String>())).collect()
}
