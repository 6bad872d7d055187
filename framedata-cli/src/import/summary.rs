//! What the command says when it is done.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use framedata_lab::shared::counted;

use super::convert::Roster;
use super::layout::{Layout, Table};
use super::sheet::{Book, PassedOver};
use super::text::{folded, one_line};

pub struct Summary {
    pub lines: Vec<String>,
    /// The rows read, written and left as comments, by reason.
    pub count: String,
    /// How many are written.
    pub fighters: usize,
}

impl Summary {
    pub fn new(books: &[Book], tables: &[Table<'_>], roster: &Roster<'_>) -> Self {
        let fighters = roster.fighters.iter().filter(|fighter| fighter.moves().next().is_some()).count();
        Self { lines: [reading(books, tables), decisions(roster)].concat(), count: count(roster), fighters }
    }
}

/// How the sheets were understood: a line for each thing, however many tables it holds for.
pub fn reading(books: &[Book], tables: &[Table<'_>]) -> Vec<String> {
    let (mut read, mut unread) = (Vec::new(), Vec::new());
    for layout @ Layout { headers, fields, .. } in tables.iter().map(|table| &table.layout) {
        for (header, field) in headers.iter().map(|header| one_line(header)).zip(fields) {
            match field {
                Some(field) if folded(&header) == folded(field.key()) => read.push(format!("`{header}`")),
                Some(field) => read.push(format!("`{header}` as {}", field.key())),
                None if header.is_empty() || layout.is_export() => {}
                None => unread.push(format!("`{header}`")),
            }
        }
    }
    let with_table: HashSet<_> = tables.iter().map(|table| std::ptr::from_ref(table.sheet)).collect();
    let sheets = books.iter().flat_map(|book| &book.sheets);
    let passed = sheets.filter(|&sheet| !with_table.contains(&std::ptr::from_ref(sheet)));
    let passed = passed.map(|sheet| format!("`{}`", one_line(&sheet.name))).collect();

    let lists = [("Columns read", read), ("Columns not read", unread), ("Sheets without frame data", passed)];
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
    let mut lines: Vec<_> = lists.map(|(label, list)| format!("{label}: {}", once_each(list).join(", "))).collect();
    lines.extend(once_each(tables.iter().flat_map(|table| table.layout.doubts.clone()).collect()));
    lines.extend(passed_over(books));
    lines
}

/// Only how many, since a name would show what is hidden.
pub fn passed_over(books: &[Book]) -> Vec<String> {
    let sum = |count: fn(&PassedOver) -> usize| books.iter().map(|book| count(&book.passed_over)).sum::<usize>();
    let hidden = [
        (sum(|it| it.hidden_sheets), "hidden sheet"),
        (sum(|it| it.hidden_rows), "hidden row"),
        (sum(|it| it.hidden_columns), "hidden column"),
    ];
    let hidden: Vec<_> = hidden.into_iter().filter(|it| it.0 > 0).map(|(count, noun)| counted(count, noun)).collect();
    let mut lines = Vec::from_iter((!hidden.is_empty()).then(|| format!("Passed over: {}", hidden.join(", "))));
    if let count @ 1.. = sum(|it| it.uncalculated) {
        let formulas = counted(count, "formula");
        lines.push(format!("Never calculated, and so unknown: {formulas}; open the workbook and save it again"));
    }
    lines
}

/// What was not taken straight from the cells.
fn decisions(roster: &Roster<'_>) -> Vec<String> {
    let mut lines = Vec::new();
    if roster.counting.stun > 0 {
        lines.push("The sheet's stun counts the frame of contact, so the module's is one frame less".into());
    }
    if roster.counting.total > 0 {
        lines.push(
            "The sheet's totals are one frame more than the module's: its startup may leave out the first active frame"
                .into(),
        );
    }
    let moves = || roster.entries().filter_map(|entry| Some((&entry.row, entry.verdict.as_ref().ok()?)));
    if moves().next().is_some() {
        lines.push("Boxes, pushback and whatever else the sheet lacks are placeholders, which end in `?`".into());
    }
    let marks = moves().flat_map(|(_, spec)| &spec.placeholders).filter(|path| !path.contains('.'));
    let marks = tally(marks).into_iter().map(|(key, count)| format!("`{key}` {count}")).collect::<Vec<_>>();
    lines.extend((!marks.is_empty()).then(|| format!("Moves with a placeholder of their own: {}", marks.join(", "))));

    let remarks = tally(moves().flat_map(|(row, _)| row.remarks.iter().copied()));
    lines.extend((!remarks.is_empty()).then(|| "Moves to look at:".into()));
    lines.extend(remarks.into_iter().map(|(remark, count)| format!("{count:>7}  {}", remark.sentence())));
    let unwritten = roster.fighters.iter().filter(|fighter| fighter.moves().next().is_none());
    lines.extend(unwritten.map(|it| format!("`{}` is left as comments: no row of it is a move", one_line(it.name))));
    lines
}

fn count(roster: &Roster<'_>) -> String {
    let verdicts = || roster.entries().map(|entry| &entry.verdict);
    let mut reasons = Vec::from_iter(tally(verdicts().filter_map(|verdict| Some(verdict.as_ref().err()?.summary()))));
    reasons.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let (read, left) = (verdicts().count(), reasons.iter().map(|(_, count)| count).sum::<usize>());
    let mut text = format!("{} read, {} written, {left} left as comments", counted(read, "row"), read - left);
    for (reason, count) in reasons {
        let _ = write!(text, "\n{count:>7}  {reason}");
    }
    text
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

fn once_each(mut items: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
    items
}
