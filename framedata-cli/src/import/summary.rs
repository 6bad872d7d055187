//! What the command says when it is done.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use framedata_core::wording::listed;

use super::cast::Member;
use super::convert::{Counting, Reason, one_line};
use super::layout::{Layout, Table, folded};
use super::output::Module;
use super::sheet::Sheet;
use framedata_lab::shared::counted;

/// How the sheets were understood: a line for each thing, however many tables it holds for.
pub fn reading(sheets: &[Sheet], tables: &[Table<'_>]) -> Vec<String> {
    let (mut read, mut unread) = (Vec::new(), Vec::new());
    for Layout { headers, fields, is_export, .. } in tables.iter().map(|table| &table.layout) {
        for (header, field) in headers.iter().map(|header| one_line(header)).zip(fields) {
            match field {
                Some(field) if folded(&header) == folded(field.key()) => read.push(format!("`{header}`")),
                Some(field) => read.push(format!("`{header}` as {}", field.key())),
                None if header.is_empty() || *is_export => {}
                None => unread.push(format!("`{header}`")),
            }
        }
    }
    let with_table: HashSet<_> = tables.iter().map(|table| std::ptr::from_ref(table.sheet)).collect();
    let passed = sheets.iter().filter(|&sheet| !with_table.contains(&std::ptr::from_ref(sheet)));
    let passed = passed.map(|sheet| format!("`{}`", one_line(&sheet.name))).collect();

    let lists = [("Columns read", read), ("Columns not read", unread), ("Sheets without frame data", passed)];
    let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
    let mut lines: Vec<_> = lists.map(|(label, list)| format!("{label}: {}", once_each(list).join(", "))).collect();
    lines.extend(once_each(tables.iter().flat_map(|table| table.layout.doubts.clone()).collect()));
    lines
}

/// What was not taken straight from the cells.
pub fn decisions(cast: &[Member<'_>], counting: Counting, module: &Module) -> Vec<String> {
    let mut lines = Vec::new();
    if counting.stun > 0 {
        lines.push("The sheet's stun counts the frame of contact, so the module's is one frame less".into());
    }
    if counting.total > 0 {
        lines.push(
            "The sheet's totals are one frame more than the module's: its startup may leave out the first active frame"
                .into(),
        );
    }
    if !module.placeholders.is_empty() {
        lines.push(format!("Placeholders, in the rules' `defaults`: {}", listed(&module.placeholders, "and")));
    }
    let moves = cast.iter().flat_map(|member| &member.entries).filter(|entry| entry.verdict.is_ok());
    let remarks = tally(moves.flat_map(|entry| entry.row.remarks.iter().copied()));
    if !remarks.is_empty() {
        lines.push("Moves to look at:".into());
    }
    lines.extend(remarks.into_iter().map(|(remark, count)| format!("{count:>7}  {}", remark.sentence())));
    let mut reasons = cast.iter().flat_map(|member| &member.entries).filter_map(|entry| entry.verdict.as_ref().err());
    if reasons.any(|reason| matches!(reason, Reason::Lacks(_) | Reason::Unreadable(_))) {
        lines.push("Where a row gives no number, `--assume` can, as in `--assume active=1`".into());
    }
    lines.extend(module.refusals.iter().cloned());
    lines
}

/// The rows read, written and left as comments, by reason.
pub fn count(cast: &[Member<'_>]) -> String {
    let verdicts = || cast.iter().flat_map(|member| &member.entries).map(|entry| &entry.verdict);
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
