//! Patch notes for people, as plain text or Markdown.

use std::io::{self, Write};

use serde_json::value::RawValue;

use super::balance::Shift;
use super::changes::{Change, Kind, Part};
use super::effects::{JoinChange, Label, PunishChange};
use super::values::{UNKNOWN, ValueChange};
use super::{Notes, headlines};
use crate::caveats::{BY_FRAMES, NO_KNOWN_PUNISH};
use crate::output::plain;
use crate::report::text::{counted, markdown};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Text,
    Markdown,
}

pub fn write(notes: &Notes<'_>, style: Style, out: &mut dyn Write) -> io::Result<()> {
    if !notes.changed {
        return writeln!(out, "Nothing has changed.");
    }
    let mut page = Page { style, out };
    if let Some(shifts) = &notes.audit {
        page.audit(shifts, notes.is_all_audited)?;
    }
    page.section("What changed")?;
    for group in notes.changes.chunk_by(|a, b| a.fighter == b.fighter) {
        page.heading(&style.text(group[0].fighter.as_deref().unwrap_or("The cast")))?;
        group.iter().try_for_each(|change| page.change(change))?;
    }

    writeln!(page.out)?;
    page.section("What follows")?;
    if notes.links.is_empty() && notes.cancels.is_empty() && notes.punishes.is_empty() {
        let known = if notes.has_placeholders { "known to be " } else { "" };
        return writeln!(page.out, "\nNo link, cancel combo or punish is {known}gained or lost.");
    }
    page.joins("Links", &notes.links)?;
    page.joins("Cancel combos", &notes.cancels)?;
    page.punishes(&notes.punishes)
}

impl Style {
    fn text(self, text: &str) -> String {
        if self == Self::Text { plain(text) } else { markdown(text) }
    }

    fn label(self, Label { key, name }: Label<'_>) -> String {
        if name == key { self.text(key) } else { format!("{} ({})", self.text(name), self.text(key)) }
    }

    fn labels(self, labels: &[Label<'_>]) -> String {
        labels.iter().map(|&label| self.label(label)).collect::<Vec<_>>().join(", ")
    }

    fn value(self, field: &str, json: Option<&RawValue>) -> String {
        let Some(json) = json.map(RawValue::get) else { return "none".into() };
        match (field, json.parse::<i32>()) {
            ("on_block" | "on_hit" | "knockdown" | "launch", Ok(1..)) => format!("+{json}"),
            _ if json == UNKNOWN => "?".into(),
            (_, Ok(_)) => json.into(),
            ("name" | "input" | "notes", _) => self.text(json),
            _ => self.text(&json.replace(['"', '[', ']'], "").replace(',', ", ")),
        }
    }
}

struct Page<'a> {
    style: Style,
    out: &'a mut dyn Write,
}

impl Page<'_> {
    fn section(&mut self, title: &str) -> io::Result<()> {
        match self.style {
            Style::Text => writeln!(self.out, "{title}\n{}", "=".repeat(title.len())),
            Style::Markdown => writeln!(self.out, "## {title}"),
        }
    }

    fn heading(&mut self, title: &str) -> io::Result<()> {
        match self.style {
            Style::Text => writeln!(self.out, "\n{title}"),
            Style::Markdown => writeln!(self.out, "\n### {title}\n"),
        }
    }

    fn item(&mut self, depth: usize, line: &str) -> io::Result<()> {
        let bullet = if self.style == Style::Text { "  " } else { "- " };
        writeln!(self.out, "{}{bullet}{line}", "  ".repeat(depth))
    }

    fn audit(&mut self, shifts: &[Shift<'_>], is_all_audited: bool) -> io::Result<()> {
        let style = self.style;
        self.section("Infinites, damage and reversals")?;
        if shifts.is_empty() {
            let has = if is_all_audited { "has" } else { "is known to have" };
            writeln!(self.out, "\nNo infinite, most damage, fastest move or reversal {has} changed.")?;
        }
        for shift in shifts {
            self.heading(&style.text(shift.fighter))?;
            headlines::lines(shift).iter().try_for_each(|(depth, line)| self.item(*depth, &style.text(line)))?;
        }
        if !shifts.is_empty() && !is_all_audited {
            writeln!(self.out, "\nWhat rests on a placeholder, or is left out, is not counted.")?;
        }
        writeln!(self.out)
    }

    fn change(&mut self, change: &Change) -> io::Result<()> {
        let style = self.style;
        let subject = change.part.as_ref().map(|part| match part {
            Part::Move { key, name } => style.label(Label { key, name }),
            Part::Combo { key } => format!("combo {}", style.text(key)),
        });
        let line = match (change.change, &subject) {
            (Kind::Changed, _) => subject.clone(),
            (Kind::Added, Some(subject)) => Some(format!("{subject}: added")),
            (Kind::Removed, Some(subject)) => Some(format!("{subject}: removed")),
            (Kind::Added, None) => Some("joins the cast".into()),
            (Kind::Removed, None) => Some("leaves the cast".into()),
            (Kind::CombosReordered, _) => Some("the combos come in a new order".into()),
            (Kind::Reordered, _) if change.fighter.is_none() => Some("the fighters come in a new order".into()),
            (Kind::Reordered, _) => Some("the moves come in a new order, which changes their ids".into()),
        };
        line.iter().try_for_each(|line| self.item(0, line))?;
        for ValueChange { field, old, new } in &change.values {
            let (old, new) = (style.value(field, old.as_deref()), style.value(field, new.as_deref()));
            self.item(usize::from(subject.is_some()), &format!("{}: {old} → {new}", style.text(field)))?;
        }
        Ok(())
    }

    fn joins(&mut self, title: &str, changes: &[JoinChange<'_>]) -> io::Result<()> {
        let style = self.style;
        if !changes.is_empty() {
            self.heading(title)?;
        }
        for group in changes.chunk_by(|a, b| a.fighter == b.fighter) {
            self.item(0, &style.text(group[0].fighter))?;
            for change in group {
                let pair = format!("{} into {}", style.label(change.first), style.label(change.second));
                let line = match (change.old_window, change.new_window) {
                    (Some(old), Some(new)) => {
                        format!("retimed: {pair}, window {old} → {}", counted(new, "frame"))
                    }
                    (None, Some(new)) => {
                        format!("gained: {pair}, window {}", counted(new, "frame"))
                    }
                    (_, None) => format!("lost: {pair}"),
                };
                self.item(1, &if change.by_frames_alone { format!("{line}, {BY_FRAMES}") } else { line })?;
            }
        }
        Ok(())
    }

    fn punishes(&mut self, changes: &[PunishChange<'_>]) -> io::Result<()> {
        let style = self.style;
        if !changes.is_empty() {
            self.heading("Punishes")?;
        }
        for group in changes.chunk_by(|a, b| (a.attacker, a.blocked.key) == (b.attacker, b.blocked.key)) {
            self.item(0, &format!("{}'s {}, blocked", style.text(group[0].attacker), style.label(group[0].blocked)))?;
            for change in group {
                let lists = [("gains", &change.gained), ("loses", &change.lost)];
                let lists = lists.iter().filter(|(_, labels)| !labels.is_empty());
                let mut parts: Vec<_> =
                    lists.map(|(verb, labels)| format!("{verb} {}", style.labels(labels))).collect();
                match (change.was_punishable, change.is_punishable) {
                    (true, false) if change.may_be_punishable => parts.push(format!("it now has {NO_KNOWN_PUNISH}")),
                    (true, false) => parts.push("it is now safe".into()),
                    (false, true) => parts.push("it is now punishable".into()),
                    _ => {}
                }
                parts.extend(change.by_frames_alone.then(|| BY_FRAMES.into()));
                self.item(1, &format!("{} {}", style.text(change.defender), parts.join("; ")))?;
            }
        }
        Ok(())
    }
}
