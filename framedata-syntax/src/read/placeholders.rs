//! Notes the path of each value that ends in `?`.

use std::borrow::Borrow;

use framedata_core::schema::{Block, Kind, Schema, Written, written_at};
use framedata_core::spec::CancelSpec;

use crate::{Entry, Form, Node};

/// Adds the marks among `entries` to `spec`, which has been read from them, if it is a block that keeps its own.
pub fn note<'t>(entries: &[impl Borrow<Entry<'t>>], spec: &mut dyn Block) {
    let mut paths = Vec::new();
    of_entries(entries, spec.schema(), "", &mut paths);
    // A mistake may have lost the value.
    paths.retain(|path| written_at(spec, path) == Written::Value);
    if let Some(placeholders) = spec.placeholders_mut() {
        placeholders.extend(paths);
    }
}

/// A `?` behind a move's block stands for one on each field that it writes.
pub fn note_every_field(spec: &mut dyn Block) {
    let (fields, written) = (spec.schema().fields, spec.written());
    if let Some(placeholders) = spec.placeholders_mut() {
        placeholders.extend(written.positions().map(|position| fields[position].key.to_owned()));
    }
}

fn of_entries<'t>(entries: &[impl Borrow<Entry<'t>>], schema: &Schema, prefix: &str, paths: &mut Vec<String>) {
    for Entry { key, value, .. } in entries.iter().map(Borrow::borrow) {
        if let Some(field) = schema.field(key.text) {
            of_value(value, &field.kind, format!("{prefix}{}", field.key), paths);
        }
    }
}

fn of_value(node: &Node<'_>, kind: &Kind, path: String, paths: &mut Vec<String>) {
    inside(node, kind, &path, paths);
    paths.extend(node.mark.map(|_| path));
}

/// A path names the brackets and braces that can be left out, too.
fn inside(node: &Node<'_>, kind: &Kind, path: &str, paths: &mut Vec<String>) {
    match (&node.form, kind) {
        (Form::List(items), Kind::List(kind, _) | Kind::OneOrMany(kind)) => {
            for (index, item) in items.iter().enumerate() {
                of_value(item, kind, format!("{path}.{index}"), paths);
            }
        }
        (_, Kind::OneOrMany(kind)) => inside(node, kind, &format!("{path}.0"), paths),
        (Form::Block(body), Kind::Block(schema) | Kind::Shorthand(schema)) => {
            of_entries(&body.entries, schema, &format!("{path}."), paths);
        }
        (_, Kind::Shorthand(Schema { fields: [first, ..], .. })) => {
            inside(node, &first.kind, &format!("{path}.{}", first.key), paths);
        }
        (Form::Block(body), Kind::Cancel) => of_entries(&body.entries, CancelSpec::SCHEMA, &format!("{path}."), paths),
        (Form::Block(body), Kind::Map(_, kind)) => {
            for entry in &body.entries {
                of_value(&entry.value, kind, format!("{path}.{}", entry.key.text), paths);
            }
        }
        _ => {}
    }
}
