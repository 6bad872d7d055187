//! A fighter's rows, each with what has become of it.

use framedata::spec::MoveSpec;

use crate::import::cast::Titles;
use crate::import::reason::Reason;
use crate::import::row::Row;
use crate::import::text::one_line;

pub struct Fighter<'s> {
    pub name: &'s str,
    pub entries: Vec<Entry<'s>>,
    pub titles: Titles<'s>,
}

pub struct Entry<'s> {
    pub row: Row<'s>,
    pub key: String,
    pub verdict: Result<Box<MoveSpec>, Reason>,
}

impl Fighter<'_> {
    pub fn moves(&self) -> impl Iterator<Item = (&str, &MoveSpec)> {
        self.entries.iter().filter_map(|entry| Some((entry.key.as_str(), entry.verdict.as_deref().ok()?)))
    }

    /// The names of the rows that are no moves, after those that the lab's own export lists.
    pub fn left_out(&self) -> Vec<String> {
        let listed = self.entries.iter().filter_map(|entry| entry.row.exported("left_out"));
        let rows = self.entries.iter().filter(|entry| entry.verdict.is_err()).map(|entry| &entry.row);
        let names = rows.map(|row| row.name().map_or_else(|| format!("Row {}", row.line.number), one_line));
        listed.flat_map(|list| list.split(" | ")).map(String::from).chain(names).collect()
    }

    pub(super) fn add_notes(&mut self) {
        for Entry { row, verdict, .. } in &mut self.entries {
            verdict.iter_mut().for_each(|spec| spec.notes = row.notes());
        }
    }
}
