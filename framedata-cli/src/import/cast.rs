//! Gathers the rows by fighter.

use std::collections::{HashMap, HashSet};

use super::convert::{Converter, Reason, Row, numbers_frames, one_line};
use super::keys::{Keys, key};
use super::layout::{Field, Table};
use super::notation::{is_blank, normalized};
use super::sheet::Line;
use framedata::Class;
use framedata::spec::{Cancel, MoveSpec};

const FEW_ROWS: usize = 10;
const ROWS_PER_SLIP: usize = 100;

/// A fighter's part of the sheets.
#[derive(Default)]
pub struct Member<'s> {
    pub name: &'s str,
    pub entries: Vec<Entry<'s>>,
    /// Rows of one cell, by the position of the entry below them.
    pub titles: HashMap<usize, Vec<&'s str>>,
    keys: Keys,
}

/// A row that is meant as a move.
pub struct Entry<'s> {
    pub row: Row<'s>,
    pub key: String,
    pub verdict: Result<Box<MoveSpec>, Reason>,
}

/// In the order in which they first appear. A name is the same in any letter case, and however its accents are stored.
pub fn gather<'s>(tables: &'s [Table<'s>], converter: &mut Converter<'s>) -> Vec<Member<'s>> {
    let (mut cast, mut positions) = (Vec::<Member<'s>>::new(), HashMap::new());
    for tables in tables.chunk_by(|one, other| std::ptr::eq(one.sheet, other.sheet)) {
        let rows = || tables.iter().flat_map(|table| table.lines.iter().map(move |line| Row::new(table, line)));
        // A name stands beside its first row, or else alone above it. Where it stands beside, a lone cell is a title.
        let has_headings = rows().all(|row| row.text(Field::Fighter).is_none() || title(row.line).is_some());
        let (mut name, mut titles, mut last) = (tables[0].sheet.name.trim(), Vec::new(), None);
        for table in tables {
            let numbers_frames = numbers_frames(table);
            for row in table.lines.iter().map(|line| Row::new(table, line)) {
                match (title(row.line), row.text(Field::Fighter)) {
                    // A formula that is filled down past the last move gives 0.
                    (Some("" | "0"), _) => {}
                    (Some(_), Some(heading)) if has_headings => name = heading,
                    (Some(title), _) => titles.push(title),
                    (None, own_name) => {
                        name = own_name.unwrap_or(name);
                        let position = *positions.entry(normalized(&one_line(name))).or_insert(cast.len());
                        if position == cast.len() {
                            cast.push(Member { name, ..Member::default() });
                        }
                        cast[position].add_titles(&mut titles);
                        cast[position].add(row, converter, numbers_frames);
                        last = Some(position);
                    }
                }
            }
        }
        if let Some(position) = last {
            cast[position].add_titles(&mut titles);
        }
    }
    refuse_slips(&mut cast);
    cast.iter_mut().for_each(Member::finish);
    cast
}

/// A few rows that contradict themselves are slips. Many mean that the sheet measures its stun or totals in its own way.
fn refuse_slips(cast: &mut [Member<'_>]) {
    let rows: usize = cast.iter().map(|member| member.entries.len()).sum();
    let entries = cast.iter_mut().flat_map(|member| &mut member.entries);
    let slips: Vec<_> = entries.filter(|entry| entry.verdict.is_ok() && entry.row.contradiction.is_some()).collect();
    if slips.len() <= FEW_ROWS.max(rows / ROWS_PER_SLIP) {
        for Entry { row, verdict, .. } in slips {
            if let Some(reason) = row.contradiction.take() {
                *verdict = Err(reason);
            }
        }
    }
}

/// What a line says if it has just one cell. That is nothing for a rule of dashes.
fn title(line: &Line) -> Option<&str> {
    let mut cells = line.filled().map(|(_, cell)| cell).filter(|cell| !is_blank(cell.trim_matches(':')));
    let first = cells.next().unwrap_or_default();
    cells.next().is_none().then_some(first)
}

impl<'s> Member<'s> {
    pub fn moves_mut(&mut self) -> impl Iterator<Item = &mut MoveSpec> {
        self.entries.iter_mut().filter_map(|entry| entry.verdict.as_deref_mut().ok())
    }

    fn add_titles(&mut self, titles: &mut Vec<&'s str>) {
        if !titles.is_empty() {
            self.titles.entry(self.entries.len()).or_default().append(titles);
        }
    }

    fn add(&mut self, mut row: Row<'s>, converter: &mut Converter<'s>, numbers_frames: bool) {
        let input = row.text(Field::Input);
        // Spelt in ASCII, a name in Japanese or Chinese says less than its input does.
        let is_telling = |name: &&str| name.chars().all(|letter| letter < '⺀') || !input.is_some_and(str::is_ascii);
        let name = row.exported("key").or(row.text(Field::Name).filter(is_telling)).or(input);
        let key = self.keys.distinct(key(name.unwrap_or_default(), "m"));
        let verdict = converter.convert(&mut row, &key, numbers_frames).map(Box::new);
        self.entries.push(Entry { row, key, verdict });
    }

    /// Adds what needs the other moves, and then the notes.
    fn finish(&mut self) {
        let moves = self.entries.iter().filter(|entry| entry.verdict.is_ok());
        let keys: HashSet<_> = moves.map(|entry| entry.key.clone()).collect();
        for Entry { row, verdict, .. } in &mut self.entries {
            if let Ok(spec) = verdict {
                spec.cancels = cancels(row, &keys);
                spec.notes = row.notes();
            }
        }
    }
}

/// Moves by key in the lab's own export. In other sheets, only specials and supers are known by name.
fn cancels(row: &mut Row<'_>, keys: &HashSet<String>) -> Option<Vec<Cancel>> {
    let (cell, mut cancels) = (row.cell(Field::Cancels)?.to_lowercase(), Vec::new());
    let mut seen = HashSet::new();
    let words = cell.split([' ', ',', '|', '/', ';', '\n']).map(str::trim);
    for word in words.filter(|&word| !word.is_empty() && seen.insert(word)) {
        let cancel = match word {
            _ if row.table.layout.is_export => Some(key(word, "m")).filter(|key| keys.contains(key)).map(Cancel::Move),
            "sp" | "special" | "specials" => Some(Cancel::Any(Class::Special)),
            "su" | "super" | "supers" => Some(Cancel::Any(Class::Super)),
            _ => None,
        };
        match cancel {
            Some(cancel) => cancels.push(cancel),
            None => row.keep(Field::Cancels),
        }
    }
    (!cancels.is_empty()).then_some(cancels)
}
