//! One row's cells by field, and the notes that keep what a move cannot hold.

use std::collections::{BTreeMap, BTreeSet};

use super::{Reason, Remark};
use crate::import::layout::{Field, Table, folded};
use crate::import::notation::{Reading, Token, date, is_blank, normalized, tokens};
use crate::import::sheet::Line;
use framedata_lab::shared::MECHANICS;

pub struct Row<'s> {
    pub table: &'s Table<'s>,
    pub line: &'s Line,
    /// How many hits its move is known to have.
    pub hit_count: usize,
    /// What to add to each cell that goes into the notes.
    kept: BTreeMap<Field, String>,
    assumed: Vec<String>,
    pub remarks: BTreeSet<Remark>,
    /// A disagreement among its cells that nothing about the move explains.
    pub contradiction: Option<Reason>,
}

impl<'s> Row<'s> {
    pub fn new(table: &'s Table<'s>, line: &'s Line) -> Self {
        let (kept, assumed, remarks) = Default::default();
        Self { table, line, hit_count: 1, kept, assumed, remarks, contradiction: None }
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
        let key = self.table.layout.is_export.then(|| folded(key))?;
        self.others().find(|(header, _)| folded(header) == key).map(|(_, cell)| cell)
    }

    /// Whether its cells are as they were typed, and under their own headers.
    pub fn check_cells(&self) -> Result<(), Reason> {
        let fields = &self.table.layout.fields;
        for (column, cell) in self.line.filled() {
            let is_date = match fields.get(column) {
                None if self.table.sheet.separator.is_some() => return Err(Reason::Overflow),
                Some(Some(Field::Name | Field::Input)) => date::is_whole_date,
                Some(Some(field)) if field.is_number() => date::is_date,
                _ => continue,
            };
            if let Some(field) = fields[column].filter(|_| is_date(&tokens(&normalized(cell)))) {
                return Err(Reason::Date(field));
            }
        }
        Ok(())
    }

    /// What `reader` makes of a cell, with no trace in the notes.
    pub fn peek<T>(&self, field: Field, reader: impl FnOnce(&[Token<'_>]) -> Option<T>) -> Option<T> {
        reader(&tokens(&self.with_plain_digits(field, normalized(self.cell(field)?))))
    }

    /// A cell goes into the notes unless its value is all that it says.
    pub fn read<T>(&mut self, field: Field, reader: impl FnOnce(&[Token<'_>]) -> Option<Reading<T>>) -> Option<T> {
        let reading = self.peek(field, reader);
        if !reading.as_ref().is_some_and(|reading| reading.is_whole) {
            self.keep(field);
        }
        reading.map(|reading| reading.value)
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
        if self.cell(field).is_some() {
            self.kept.entry(field).or_default();
        }
    }

    pub fn keep_with(&mut self, field: Field, comment: String) {
        self.kept.insert(field, comment);
    }

    pub fn is_kept(&self, field: Field) -> bool {
        self.kept.contains_key(&field)
    }

    /// What holds for a whole column is said once, above the rules.
    pub fn assume(&mut self, field: Field, value: i32) -> i32 {
        self.remarks.insert(Remark::Assumed);
        if self.has_column(field) {
            self.note_assumed(field, value);
        }
        value
    }

    pub fn note_assumed(&mut self, field: Field, value: i32) {
        self.assumed.push(format!("{} {value}", field.key()));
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
        for (&field, comment) in &self.kept {
            lines.push(labelled(field, self.text(field).unwrap_or_default()) + comment);
        }
        if !self.assumed.is_empty() {
            lines.push(format!("Assumed: {}", self.assumed.join(", ")));
        }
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

/// The start of a text that is repeated for each row, or that only has to be recognised.
pub fn excerpt(text: &str) -> String {
    one_line(&text.chars().take(60).collect::<String>())
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
