//! CSV, and its like with other separators.

use std::iter;

use csv::{ReaderBuilder, StringRecord};
use encoding_rs::Encoding;
use framedata_lab::shared::unguarded;

use super::book::{Book, Line, Sheet};

const SEPARATORS: [u8; 4] = [b'|', b';', b'\t', b','];
/// The separator is the one that shows a header among this many lines.
const OPENING_LINES: usize = 100;
/// A last line that no text has. A quote that is never closed swallows it.
const END: &str = "\0";

/// A byte-order mark overrules `encoding`.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, String> {
    let (text, encoding, is_malformed) = encoding.decode(bytes);
    // UTF-16 without that mark is valid UTF-8, but for its zeros.
    let Some(fault) = text.find(|letter| letter == '\0' || is_malformed && letter == '\u{fffd}') else {
        return Ok(text.replace("\r\n", "\n").replace('\r', "\n"));
    };
    Err(format!(
        "is not {} text, from line {} on\n\
         help: name its encoding, as in `--encoding windows-1252`, `shift_jis` or `utf-16le`, or save it as \"CSV UTF-8\"",
        encoding.name(),
        1 + text[..fault].matches('\n').count()
    ))
}

pub fn read(text: &str, name: String, known_headers: &dyn Fn(&Line) -> usize, book: &mut Book) -> Result<(), String> {
    let text = format!("{text}\n{END}");
    let header = |separator| {
        lines(&text, separator, true).take(OPENING_LINES).map(|line| (known_headers(&line), line.width())).max()
    };
    let separator = SEPARATORS.into_iter().max_by_key(|&separator| header(separator)).unwrap_or(b',');

    // A quote opens a cell that runs to the next one, unless more rows fit the header if it is only a mark.
    let width = header(separator).unwrap_or_default().1;
    let fit = |text, has_quoting| {
        let widths = lines(text, separator, has_quoting).map(|line| line.width());
        // By their separators, of which a cell that is cut at its line break has no more.
        widths.filter(|&it| it <= width && 3 * it >= 2 * width).map(|it| it - 1).sum::<usize>()
    };
    let (marked, has_quoting) = (with_ditto_marks(&text, separator.into()), separator != b'\t');
    let is_marked = text.contains('"') && fit(&marked, has_quoting) > fit(&text, true);
    let all = if is_marked { lines(&marked, separator, has_quoting) } else { lines(&text, separator, true) };

    let (mut last, mut is_closed) = (0, false);
    let rows = all.filter(|line| {
        (last, is_closed) = (line.number, line.cell(0) == END);
        !is_closed
    });
    book.add(Sheet { name, separator: Some(separator), lines: Vec::new() }, rows)?;
    if is_closed { Ok(()) } else { Err(format!("has a quote in row {last} that is never closed")) }
}

/// With a ditto mark that opens nothing for each quote that stands alone.
fn with_ditto_marks(text: &str, separator: char) -> String {
    let ends = [separator, '\n'];
    let cells = text.split_inclusive(ends).map(|cell| cell.split_at(cell.trim_end_matches(ends).len()));
    cells.flat_map(|(cell, end)| [if cell.trim() == "\"" { "〃" } else { cell }, end]).collect()
}

/// Those that are not empty.
fn lines(text: &str, separator: u8, has_quoting: bool) -> impl Iterator<Item = Line> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).quoting(has_quoting).has_headers(false).flexible(true);
    let (mut reader, mut number) = (builder.from_reader(text.as_bytes()), 0);
    let all = iter::from_fn(move || {
        // The reader passes over empty lines, which a spreadsheet counts.
        let rest = &text.as_bytes()[reader.position().byte() as usize..];
        number += 1 + rest.iter().take_while(|&&byte| byte == b'\n').count();
        let mut cells = StringRecord::new();
        let is_read = reader.read_record(&mut cells).expect("rows of any width are allowed, and the text is UTF-8");
        if cells.as_slice().contains('\'') {
            cells = cells.iter().map(unguarded).collect();
        }
        is_read.then_some(Line { number, cells, below_hidden: Default::default() })
    });
    all.filter(|line| line.filled().next().is_some())
}
