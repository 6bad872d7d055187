//! CSV, and its like with other separators.

use std::iter;

use csv::{ReaderBuilder, StringRecord};

use super::{Line, MAX_ROWS, Sheet, too_many_rows};
use framedata_lab::shared::unguarded;

const SEPARATORS: [u8; 4] = [b'|', b';', b'\t', b','];
/// The separator is the one that shows a header among this many lines.
const OPENING_LINES: usize = 100;
/// A last line that no text has. A quote that is never closed swallows it.
const END: &str = "\0";

pub fn read(bytes: &[u8], name: &str, known_headers: &dyn Fn(&Line) -> usize) -> Result<Sheet, String> {
    let text = format!("{}\n{END}", decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n"));
    let fit = |&separator: &u8| {
        lines(&text, separator).take(OPENING_LINES).map(|line| (known_headers(&line), line.width())).max()
    };
    let separator = SEPARATORS.into_iter().max_by_key(fit).unwrap_or(b',');

    let mut lines: Vec<_> = lines(&text, separator).take(MAX_ROWS + 2).collect();
    match lines.pop() {
        _ if lines.len() > MAX_ROWS => Err(too_many_rows()),
        Some(last) if last.cell(0) != END => Err(format!("has a quote in row {} that is never closed", last.number)),
        _ => Ok(Sheet { name: name.to_owned(), separator: Some(separator), lines }),
    }
}

fn decode(bytes: &[u8]) -> Result<&str, String> {
    // UTF-16 without a byte-order mark is valid UTF-8, but for its zeros.
    let fault = match str::from_utf8(bytes) {
        Ok(text) => match text.find(END) {
            None => return Ok(text.trim_start_matches('\u{feff}')),
            Some(zero) => zero,
        },
        Err(error) => error.valid_up_to(),
    };
    let line = 1 + bytes[..fault].iter().filter(|&&byte| byte == b'\n').count();
    Err(format!("is not UTF-8 text, from line {line} on; save it as \"CSV UTF-8\" or as `.xlsx`"))
}

/// Those that are not empty.
fn lines(text: &str, separator: u8) -> impl Iterator<Item = Line> {
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut number = 0;
    let all = iter::from_fn(move || {
        // The reader passes over empty lines, which a spreadsheet counts.
        let rest = &text.as_bytes()[reader.position().byte() as usize..];
        number += 1 + rest.iter().take_while(|&&byte| byte == b'\n').count();
        let mut cells = StringRecord::new();
        let is_read = reader.read_record(&mut cells).expect("rows of any width are allowed, and the text is UTF-8");
        if cells.as_slice().contains('\'') {
            cells = cells.iter().map(unguarded).collect();
        }
        is_read.then_some(Line { number, cells })
    });
    all.filter(|line| line.filled().next().is_some())
}
