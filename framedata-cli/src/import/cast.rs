//! Gathers the rows by fighter.

use std::collections::HashMap;

use super::field::Field;
use super::layout::Table;
use super::row::Row;
use super::sheet::Line;
use super::text::{folded, is_among, is_blank, normalized, one_line};

/// For rows whose fighter is named only in a hidden one.
const UNNAMED: &str = "Unnamed";
/// How a row begins that sums up the others.
const FOOTERS: &str = "total totals grandtotal sum average averages avg mean median 合計 平均";

/// Rows of one cell, by the position of the row below them.
pub type Titles<'s> = HashMap<usize, Vec<&'s str>>;

/// A fighter's part of the sheets.
#[derive(Default)]
pub struct Member<'s> {
    pub name: &'s str,
    /// Those that are meant as moves.
    pub rows: Vec<Row<'s>>,
    pub titles: Titles<'s>,
}

/// In the order in which they first appear. A name is the same in any letter case, and however its accents are stored.
pub fn gather<'s>(tables: &'s [Table<'s>]) -> Vec<Member<'s>> {
    let (mut cast, mut positions) = (Vec::<Member<'s>>::new(), HashMap::new());
    for tables in tables.chunk_by(|one, other| std::ptr::eq(one.sheet, other.sheet)) {
        let rows = || tables.iter().flat_map(|table| table.lines.iter().map(move |line| Row::new(table, line)));
        // A name stands beside its first row, or else alone above it. Where it stands beside, a lone cell is a title.
        let has_headings = rows().all(|row| row.text(Field::Fighter).is_none() || title(row.line).is_some());
        let (mut name, mut titles, mut last) = (tables[0].sheet.name.trim(), Vec::new(), None);
        for row in rows() {
            if row.table.layout.column(Field::Fighter).is_some_and(|column| row.line.below_hidden.contains(&column)) {
                name = UNNAMED;
            }
            match (title(row.line), row.text(Field::Fighter)) {
                // A formula that is filled down past the last move gives 0.
                (Some("" | "0"), _) => {}
                _ if row.line.filled().next().is_some_and(|(_, first)| is_among(&folded(first), FOOTERS)) => {}
                (Some(_), Some(heading)) if has_headings => name = heading,
                (Some(title), _) => titles.push(title),
                (None, own_name) => {
                    name = own_name.unwrap_or(name);
                    let position = *positions.entry(normalized(&one_line(name))).or_insert(cast.len());
                    if position == cast.len() {
                        cast.push(Member { name, ..Member::default() });
                    }
                    cast[position].add_titles(&mut titles);
                    cast[position].rows.push(row);
                    last = Some(position);
                }
            }
        }
        if let Some(position) = last {
            cast[position].add_titles(&mut titles);
        }
    }
    cast
}

/// What a line says if it has just one cell. That is nothing for a rule of dashes.
fn title(line: &Line) -> Option<&str> {
    let mut cells = line.filled().map(|(_, cell)| cell).filter(|cell| !is_blank(cell.trim_matches(':')));
    let first = cells.next().unwrap_or_default();
    cells.next().is_none().then_some(first)
}

impl<'s> Member<'s> {
    fn add_titles(&mut self, titles: &mut Vec<&'s str>) {
        if !titles.is_empty() {
            self.titles.entry(self.rows.len()).or_default().append(titles);
        }
    }
}
