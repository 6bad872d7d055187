//! Values on one line.

use std::collections::BTreeSet;

use framedata_core::schema::{Block, Field, FieldSet, Kind, List, Map, View};
use framedata_core::spec::{Cancel, Frames};

use super::text::string;

/// A field that a block has to write.
pub(super) struct Entry<'s> {
    pub field: &'static Field,
    pub view: View<'s>,
    pub value: String,
}

/// The placeholders at and beneath one value, by their paths from there. The empty path is the value's own.
#[derive(Default)]
pub(super) struct Marked<'s>(Vec<&'s str>);

impl<'s> Marked<'s> {
    pub fn of(placeholders: &'s BTreeSet<String>) -> Self {
        Self(placeholders.iter().map(String::as_str).collect())
    }

    pub fn under(&self, step: &str) -> Self {
        let split = self.0.iter().map(|path| path.split_once('.').unwrap_or((path, "")));
        Self(split.filter(|(first, _)| *first == step).map(|(_, rest)| rest).collect())
    }

    /// What follows the value.
    pub fn sign(&self) -> &'static str {
        if self.0.contains(&"") { "?" } else { "" }
    }

    /// Brackets and braces are left out only where no mark needs them.
    fn has_none_inside(&self) -> bool {
        self.0.iter().all(|path| path.is_empty())
    }
}

/// A field that cannot be absent, such as a list in the rules, is left out where it is as in `blank`.
pub(super) fn entries<'s>(block: &'s dyn Block, blank: Option<&dyn Block>, marked: &Marked<'_>) -> Vec<Entry<'s>> {
    let (schema, mut entries) = (block.schema(), Vec::new());
    let cleared = block.marks().unwrap_or_default().cleared;
    let own = block.placeholders().map(Marked::of);
    for index in (block.written() | cleared).positions() {
        let (field, unwritten) = (&schema.fields[index], blank.map_or(View::Absent, |blank| blank.field(index)));
        let marked = own.as_ref().unwrap_or(marked).under(field.key);
        let value = match (block.field(index), &unwritten) {
            _ if cleared.intersects(FieldSet::only(index)) => "none".to_owned(),
            (View::Block(inner), View::Block(blank)) => inline_block(inner, Some(*blank), &marked) + marked.sign(),
            (view, _) => inline(view, &field.kind, &marked),
        };
        let is_implied = match unwritten {
            View::Absent => false,
            View::Block(_) => value == "{}",
            unwritten => value == inline(unwritten, &field.kind, &Marked::default()),
        };
        if !is_implied || schema.required.intersects(FieldSet::only(index)) {
            entries.push(Entry { field, view: block.field(index), value });
        }
    }
    entries
}

pub(super) fn inline_block(block: &dyn Block, blank: Option<&dyn Block>, marked: &Marked<'_>) -> String {
    braced(entries(block, blank, marked).into_iter().map(|entry| format!("{}: {}", entry.field.key, entry.value)))
}

pub(super) fn map_entries(map: &dyn Map, keys: &Kind, values: &Kind, marked: &Marked<'_>) -> Vec<(String, String)> {
    let entry = |(key, value)| {
        let key = unmarked(key, keys, &Marked::default());
        let value = inline(value, values, &marked.under(&key));
        (key, value)
    };
    (0..map.count()).map(|index| entry(map.entry(index))).collect()
}

fn inline(view: View<'_>, kind: &Kind, marked: &Marked<'_>) -> String {
    unmarked(view, kind, marked) + marked.sign()
}

/// Without the value's own `?`.
fn unmarked(view: View<'_>, kind: &Kind, marked: &Marked<'_>) -> String {
    match (view, kind) {
        (View::Int(int), _) => int.to_string(),
        (View::Length(length), _) => length.to_string(),
        (View::Flag(flag), _) => flag.to_string(),
        (View::Text(text), Kind::Text) => string(text),
        (View::Text(name), _) => name.to_owned(),
        (View::Choice(index), Kind::Choice(words)) => words[index].key.to_owned(),
        (View::Frames(Frames { first, last: Some(last) }), _) => format!("{first}..={last}"),
        (View::Frames(Frames { first, last: None }), _) => format!("{first}.."),
        (View::Cancel(Cancel::Move(key)), _) => key.clone(),
        (View::Cancel(Cancel::Any(class)), _) => format!("any {class}"),
        (View::Cancel(Cancel::Window(window)), _) => inline_block(window, None, marked),
        (View::Cancel(Cancel::Inherited), _) => "..".to_owned(),
        (View::List(list), Kind::OneOrMany(item)) if list.count() == 1 && marked.has_none_inside() => {
            unmarked(list.item(0), item, marked)
        }
        (View::List(list), Kind::List(item, _) | Kind::OneOrMany(item)) => bracketed(list, item, marked),
        (View::Map(map), Kind::Map(keys, values)) => {
            braced(map_entries(map, keys, values, marked).into_iter().map(|(key, value)| format!("{key}: {value}")))
        }
        (View::Block(block), Kind::Shorthand(schema)) if is_first_field_alone(block) && marked.has_none_inside() => {
            unmarked(block.field(0), &schema.fields[0].kind, marked)
        }
        (View::Block(block), _) => inline_block(block, None, marked),
        (View::Absent | View::Choice(_) | View::Cancel(_) | View::List(_) | View::Map(_), _) => "none".to_owned(),
    }
}

fn is_first_field_alone(block: &dyn Block) -> bool {
    block.written() | block.marks().unwrap_or_default().cleared == FieldSet::only(0)
}

fn bracketed(list: &dyn List, item: &Kind, marked: &Marked<'_>) -> String {
    let item = |index: usize| inline(list.item(index), item, &marked.under(&index.to_string()));
    format!("[{}]", (0..list.count()).map(item).collect::<Vec<_>>().join(", "))
}

fn braced(entries: impl Iterator<Item = String>) -> String {
    match entries.collect::<Vec<_>>().join(", ") {
        entries if entries.is_empty() => "{}".to_owned(),
        entries => format!("{{ {entries} }}"),
    }
}
