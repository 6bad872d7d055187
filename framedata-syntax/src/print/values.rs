//! Values on one line.

use framedata_core::schema::{Block, Field, FieldSet, Kind, List, Map, View};
use framedata_core::spec::{Cancel, Frames};

use super::text::string;

/// A field that a block has to write.
pub(super) struct Entry<'s> {
    pub field: &'static Field,
    pub view: View<'s>,
    pub value: String,
}

/// A field that cannot be absent, such as a list in the rules, is left out where it is as in `blank`.
pub(super) fn entries<'s>(block: &'s dyn Block, blank: Option<&dyn Block>) -> Vec<Entry<'s>> {
    let (schema, mut entries) = (block.schema(), Vec::new());
    let cleared = block.marks().unwrap_or_default().cleared;
    for index in (block.written() | cleared).positions() {
        let (field, unwritten) = (&schema.fields[index], blank.map_or(View::Absent, |blank| blank.field(index)));
        let value = match (block.field(index), &unwritten) {
            _ if cleared.intersects(FieldSet::only(index)) => "none".to_owned(),
            (View::Block(inner), View::Block(blank)) => inline_block(inner, Some(*blank)),
            (view, _) => inline(view, &field.kind),
        };
        let is_implied = match unwritten {
            View::Absent => false,
            View::Block(_) => value == "{}",
            unwritten => value == inline(unwritten, &field.kind),
        };
        if !is_implied || schema.required.intersects(FieldSet::only(index)) {
            entries.push(Entry { field, view: block.field(index), value });
        }
    }
    entries
}

pub(super) fn inline_block(block: &dyn Block, blank: Option<&dyn Block>) -> String {
    braced(entries(block, blank).into_iter().map(|entry| format!("{}: {}", entry.field.key, entry.value)))
}

pub(super) fn map_entries(map: &dyn Map, keys: &Kind, values: &Kind) -> impl Iterator<Item = (String, String)> {
    (0..map.count()).map(|index| map.entry(index)).map(|(key, value)| (inline(key, keys), inline(value, values)))
}

fn inline(view: View<'_>, kind: &Kind) -> String {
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
        (View::Cancel(Cancel::Window(window)), _) => inline_block(window, None),
        (View::Cancel(Cancel::Inherited), _) => "..".to_owned(),
        (View::List(list), Kind::OneOrMany(item)) if list.count() == 1 => inline(list.item(0), item),
        (View::List(list), Kind::List(item, _) | Kind::OneOrMany(item)) => bracketed(list, item),
        (View::Map(map), Kind::Map(keys, values)) => {
            braced(map_entries(map, keys, values).map(|(key, value)| format!("{key}: {value}")))
        }
        (View::Block(block), Kind::Shorthand(schema)) if is_first_field_alone(block) => {
            inline(block.field(0), &schema.fields[0].kind)
        }
        (View::Block(block), _) => inline_block(block, None),
        (View::Absent | View::Choice(_) | View::Cancel(_) | View::List(_) | View::Map(_), _) => "none".to_owned(),
    }
}

fn is_first_field_alone(block: &dyn Block) -> bool {
    block.written() | block.marks().unwrap_or_default().cleared == FieldSet::only(0)
}

fn bracketed(list: &dyn List, item: &Kind) -> String {
    let items: Vec<_> = (0..list.count()).map(|index| inline(list.item(index), item)).collect();
    format!("[{}]", items.join(", "))
}

fn braced(entries: impl Iterator<Item = String>) -> String {
    match entries.collect::<Vec<_>>().join(", ") {
        entries if entries.is_empty() => "{}".to_owned(),
        entries => format!("{{ {entries} }}"),
    }
}
