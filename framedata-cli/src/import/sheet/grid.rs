//! A workbook's sheet as it is shown: merged cells spread, and hidden ones gone.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat_n;
use std::mem::take;
use std::ops::Range;

use calamine::Data;
use csv::StringRecord;

use super::book::{Book, Line, Sheet, UNCALCULATED};
use super::package::{CELL_BYTES, allow};

/// A row and a column, each from 0.
pub type Place = [u64; 2];

#[derive(Default)]
pub struct Grid {
    rows: BTreeMap<u64, BTreeMap<u64, String>>,
    /// Stretches of rows, and of columns.
    pub hidden: [Vec<Range<u64>>; 2],
    /// The first and the last cell of each.
    pub merges: Vec<[Place; 2]>,
}

impl Grid {
    /// `weight` is that of the workbook's cells so far.
    pub fn put(&mut self, [row, column]: Place, value: &Data, weight: &mut u64) -> Result<(), String> {
        let text = text(value);
        if !text.trim().is_empty() {
            weigh(&text, weight)?;
            self.rows.entry(row).or_default().insert(column, text);
        }
        Ok(())
    }

    pub fn add_to(mut self, book: &mut Book, name: String, weight: &mut u64) -> Result<(), String> {
        self.spread_merges(weight)?;
        let [is_row_hidden, is_column_hidden] = self.hidden.map(any_holds);
        let (mut hidden_rows, mut hidden_columns, mut uncalculated) = (0, BTreeSet::new(), 0);
        let mut below_hidden = BTreeSet::new();
        let lines = self.rows.into_iter().filter_map(|(row, texts)| {
            if is_row_hidden(row) {
                hidden_rows += 1;
                below_hidden.extend(texts.into_keys().map(|column| column as usize));
                return None;
            }
            let mut cells = StringRecord::new();
            for (column, text) in texts {
                if is_column_hidden(column) {
                    hidden_columns.insert(column);
                } else {
                    uncalculated += usize::from(text == UNCALCULATED);
                    cells.extend(repeat_n("", column as usize - cells.len()).chain([text.as_str()]));
                }
            }
            (!cells.is_empty()).then(|| Line { number: row as usize + 1, cells, below_hidden: take(&mut below_hidden) })
        });
        book.add(Sheet { name, separator: None, lines: Vec::new() }, lines)?;
        book.passed_over.hidden_rows += hidden_rows;
        book.passed_over.hidden_columns += hidden_columns.len();
        book.passed_over.uncalculated += uncalculated;
        Ok(())
    }

    /// Down each row that has cells of its own, and not across: a title over all columns is still one cell.
    fn spread_merges(&mut self, weight: &mut u64) -> Result<(), String> {
        for &[[top, left], [bottom, right]] in &self.merges {
            let text = self.rows.get(&top).and_then(|cells| cells.get(&left)).cloned().unwrap_or_default();
            for cells in self.rows.range_mut(top..=bottom.max(top)).map(|(_, cells)| cells) {
                weigh(&text, weight)?;
                while let Some((&covered, _)) = cells.range(left..=right.max(left)).next() {
                    cells.remove(&covered);
                }
                cells.extend((!text.is_empty()).then(|| (left, text.clone())));
            }
        }
        Ok(())
    }
}

fn weigh(text: &str, weight: &mut u64) -> Result<(), String> {
    *weight += CELL_BYTES + text.len() as u64;
    allow(*weight)
}

fn any_holds(mut ranges: Vec<Range<u64>>) -> impl Fn(u64) -> bool {
    ranges.sort_by_key(|range| range.start);
    for index in 1..ranges.len() {
        ranges[index].end = ranges[index].end.max(ranges[index - 1].end);
    }
    move |at| ranges[..ranges.partition_point(|range| range.start <= at)].last().is_some_and(|range| at < range.end)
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
