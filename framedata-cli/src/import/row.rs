//! One row's cells by field, and the notes that keep what a move cannot hold.

use std::collections::{BTreeMap, BTreeSet};

use framedata_lab::shared::MECHANICS;

use super::field::Field;
use super::layout::Table;
use super::notation::{Fit, Reading, Token, date, tokens};
use super::reason::Remark;
use super::sheet::Line;
use super::text::{excerpt, folded, is_blank, normalized, one_line};

/// What the lab's own export has in place of a placeholder.
pub const UNKNOWN: &str = "?";

pub struct Row<'s> {
    pub table: &'s Table<'s>,
    pub line: &'s Line,
    /// How many hits its move is known to have.
    pub hit_count: usize,
    /// What the notes say of each of these cells.
    kept: BTreeMap<Field, String>,
    pub remarks: BTreeSet<Remark>,
}

impl<'s> Row<'s> {
    pub fn new(table: &'s Table<'s>, line: &'s Line) -> Self {
        Self { table, line, hit_count: 1, kept: BTreeMap::new(), remarks: BTreeSet::new() }
    }

    pub fn has_column(&self, field: Field) -> bool {
        self.table.layout.has(field)
    }

    /// `None` if it is empty.
    pub fn text(&self, field: Field) -> Option<&'s str> {
        Some(self.line.cell(self.table.layout.column(field)?)).filter(|cell| !cell.is_empty())
    }

    /// `None` also for a dash or `N/A`.
    pub fn cell(&self, field: Field) -> Option<&'s str> {
        self.text(field).filter(|cell| !is_blank(cell))
    }

    /// The filled cells that no field takes, each after its header.
    pub fn others(&self) -> impl Iterator<Item = (&'s str, &'s str)> + use<'s> {
        let layout = &self.table.layout;
        let unread = self.line.filled().filter(|&(column, _)| layout.fields.get(column) == Some(&None));
        unread.map(|(column, cell)| (layout.headers[column].as_str(), cell))
    }

    /// The cell of a column that only the lab's own export has.
    pub fn exported(&self, key: &str) -> Option<&'s str> {
        let layout = &self.table.layout;
        let column = layout.exported.get(&layout.is_export().then(|| folded(key))?)?;
        Some(self.line.cell(*column)).filter(|cell| !cell.is_empty())
    }

    /// Whether the lab's own export has a placeholder there.
    pub fn is_unknown(&self, field: Field) -> bool {
        self.table.layout.is_export() && self.cell(field) == Some(UNKNOWN)
    }

    /// What its move is called.
    pub fn name(&self) -> Option<&'s str> {
        self.text(Field::Name).or(self.text(Field::Input))
    }

    /// Whether a separator in a cell has pushed the later ones from under their headers.
    pub fn overflows(&self) -> bool {
        self.table.sheet.separator.is_some() && self.line.filled().any(|(at, _)| at >= self.table.layout.fields.len())
    }

    /// What `reader` makes of a cell, with no trace in the notes.
    pub fn peek<T>(&self, field: Field, reader: impl FnOnce(&[Token<'_>]) -> Option<T>) -> Option<T> {
        reader(&tokens(&self.with_plain_digits(field, normalized(self.cell(field)?))))
    }

    /// A cell goes into the notes unless its value is all that it says. A date has no value.
    pub fn read<T>(
        &mut self,
        field: Field,
        reader: impl FnOnce(&[Token<'_>]) -> Option<Reading<T>>,
    ) -> Option<Reading<T>> {
        let mut is_date = false;
        let reading = self.peek(field, |cell| {
            is_date = date::is_date(cell);
            reader(cell).filter(|_| !is_date)
        });
        self.remarks.extend(is_date.then_some(Remark::Date));
        if reading.as_ref().is_none_or(|reading| reading.fit != Fit::Whole) {
            self.keep(field);
        }
        reading
    }

    /// Without a thousands separator, and with a point for a decimal comma. Other commas separate hits.
    fn with_plain_digits(&self, field: Field, cell: String) -> String {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let parts = cell.split_once([',', '.', ' ', '\u{a0}', '\u{202f}', '\'']);
        let Some((left, right)) = parts.filter(|(left, right)| {
            is_digits(left.trim_start_matches(['+', '-'])) && is_digits(right.trim_end_matches('%'))
        }) else {
            return cell;
        };
        let (has_comma, separator) = (cell.contains(','), self.table.sheet.separator);
        let is_grouped = right.len() == 3 && left.len() <= 2 && !left.starts_with('0');
        let lists_hits = self.hit_count > 1 || self.cell(Field::Level).is_some_and(|level| level.contains([',', '*']));
        let joint = match field {
            Field::Damage | Field::Chip | Field::Stun if is_grouped => "",
            Field::Range if is_grouped && has_comma && separator == Some(b',') => "",
            Field::Range if has_comma => ".",
            Field::Damage | Field::Chip if has_comma && separator == Some(b';') && !lists_hits => ".",
            _ if has_comma && separator == Some(b';') && right.bytes().all(|digit| digit == b'0') => ".",
            _ => return cell,
        };
        format!("{left}{joint}{right}")
    }

    pub fn keep(&mut self, field: Field) {
        if let Some(cell) = self.cell(field).filter(|_| !self.is_unknown(field)) {
            self.kept.entry(field).or_insert_with(|| cell.to_owned());
        }
    }

    pub fn keep_as(&mut self, field: Field, text: String) {
        self.kept.insert(field, text);
    }

    /// A line for each cell: first the sheet's own notes, and then those that have been kept.
    pub fn notes(&self) -> String {
        let mut lines = Vec::new();
        for (column, cell) in self.line.filled().filter(|(_, cell)| !is_blank(cell)) {
            match self.table.layout.fields.get(column) {
                Some(Some(Field::Notes)) => lines.push(one_line(cell)),
                Some(Some(field)) if field.is_prose() => lines.push(labelled(*field, cell)),
                _ => {}
            }
        }
        for (heading, _) in MECHANICS {
            lines.extend(self.exported(heading).map(|words| format!("{heading}: {}", one_line(words))));
        }
        lines.extend(self.kept.iter().map(|(&field, text)| labelled(field, text)));
        lines.join("\n")
    }

    /// Every cell but the fighter's, for a comment.
    pub fn transcript(&self) -> String {
        let layout = &self.table.layout;
        let entry = |(column, cell): (usize, &str)| match (layout.fields.get(column), layout.headers.get(column)) {
            (Some(Some(Field::Fighter)), _) => None,
            (Some(Some(field)), _) => Some(format!("{}: {}", field.key(), one_line(cell))),
            (_, Some(header)) if !header.is_empty() => {
                Some(format!("{}: {}", excerpt(header).to_lowercase(), one_line(cell)))
            }
            _ => Some(one_line(cell)),
        };
        self.line.filled().filter_map(entry).collect::<Vec<_>>().join(" | ")
    }
}

fn labelled(field: Field, cell: &str) -> String {
    format!("{}: {}", field.label(), one_line(cell))
}
