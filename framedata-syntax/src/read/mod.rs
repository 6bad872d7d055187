//! Fills a spec in from the tree, as its fields' declarations say. Ranges and names are the core's to check.

mod fighter;
mod mismatch;
mod numbers;
mod placeholders;
pub mod waivers;

use std::borrow::Borrow;

use framedata_core::schema::{self, Field, FieldSet, Kind, Names, Schema, Target, View, Word};
use framedata_core::spec::{BodySpec, Cancel, CancelSpec, MoveSpec};
use framedata_core::wording::{choose_from, listed, nearest};
use framedata_core::{Class, Problem, Tag};

pub use self::fighter::{Earlier, fighter};
use self::mismatch::wrong_kind;
use self::numbers::{number, range, whole_number};
use crate::attribute::Meaning;
use crate::item::spell_path;
use crate::{Block, Entry, Errors, Form, Name, Node, SpanRange};

/// Reads a block's entries into `spec`. `owner` is where a missing field is reported. Returns whether `spec` is usable.
pub fn block(body: &Block<'_>, owner: SpanRange, spec: &mut dyn schema::Block, errors: &mut Errors) -> bool {
    let is_usable = entries(&body.entries, body.is_damaged, owner, spec, errors);
    if body.first_mark.is_some() && spec.placeholders().is_some() {
        placeholders::note(&body.entries, spec);
    }
    is_usable
}

/// As [`block`], for some of a block's entries.
fn entries<'t>(
    entries: &[impl Borrow<Entry<'t>>],
    is_damaged: bool,
    owner: SpanRange,
    spec: &mut dyn schema::Block,
    errors: &mut Errors,
) -> bool {
    let schema @ &Schema { fields, required, .. } = spec.schema();
    let [mut written, mut cleared, mut unreadable] = [FieldSet::EMPTY; 3];
    // The fields that a mistake may have been meant as.
    let mut perhaps_meant = schema.every_field().when(is_damaged);
    for entry in entries {
        if errors.is_full() {
            return false;
        }
        let entry = entry.borrow();
        let Some(index) = spec.index_of(entry.key.text) else {
            perhaps_meant |= unknown_field(entry, spec, errors);
            continue;
        };
        let bit = FieldSet::only(index);
        refuse_decoration(entry, errors);
        if written.intersects(bit) {
            errors.push(entry.key.span, Problem::repeated(fields[index].key));
            unreadable |= bit;
        } else if !required.intersects(bit) && entry.value.is_none() {
            cleared |= bit;
        } else if !field(&entry.value, index, spec, errors) {
            unreadable |= bit;
        }
        written |= bit;
    }
    unreadable |= perhaps_meant - written;
    unreadable |= missing_fields(spec, written | unreadable, owner, errors);
    match spec.marks_mut() {
        Some(marks) => (marks.cleared, marks.unreadable) = (cleared, unreadable),
        None => return unreadable.is_empty(),
    }
    true
}

/// Reads the field at `index`. Returns whether all of it could be read.
fn field(node: &Node<'_>, index: usize, spec: &mut dyn schema::Block, errors: &mut Errors) -> bool {
    let Field { key, kind, .. } = &spec.schema().fields[index];
    // There, a lost key would pass for an inherited one.
    let has_lost_keys = |view| match view {
        View::Block(keys) => !keys.marks().unwrap_or_default().unreadable.is_empty() && keys.schema().is_merged(),
        _ => false,
    };
    spec.field_mut(index).is_some_and(|target| value(node, kind, key, target, errors))
        && !(matches!(kind, Kind::Block(_)) && has_lost_keys(spec.field(index)))
}

fn unknown_field(entry: &Entry<'_>, spec: &dyn schema::Block, errors: &mut Errors) -> FieldSet {
    let (Name { text, span }, schema) = (&entry.key, spec.schema());
    let meant = nearest(text, &schema.keys());
    // A key without a colon has been reported already.
    if !matches!(entry.value.form, Form::Broken) {
        let mut problem = Problem::new(Tag::Field, format!("`{text}` is no field of {}", schema.noun));
        if meant.is_none() && schema.noun == MoveSpec::SCHEMA.noun {
            problem = problem.note(
                "a game's own data goes in a move's `numbers { .. }` or `windows { .. }`, by names from the rules",
            );
        }
        let help = into_body(text).filter(|_| schema.field("body").is_some());
        errors.push(*span, problem.help(help.unwrap_or_else(|| choose_from(text, &schema.keys()))));
    }
    meant.map_or(schema.every_field(), |key| spec.bit(key))
}

/// The help for a key of a `body` that stands outside it.
fn into_body(key: &str) -> Option<String> {
    BodySpec::SCHEMA.field(key).map(|_| format!("move it into the body: `body {{ {key}: .. }}`"))
}

fn missing_fields(
    spec: &dyn schema::Block,
    accounted_for: FieldSet,
    owner: SpanRange,
    errors: &mut Errors,
) -> FieldSet {
    let schema = spec.schema();
    let missing = schema.required - accounted_for;
    if !missing.is_empty() {
        let keys = listed(missing.positions().map(|position| schema.fields[position].key), "and");
        errors.push(
            owner,
            Problem::new(Tag::Field, format!("{} must have {keys}", schema.noun)).help(format!("add {keys}")),
        );
    }
    missing
}

/// Doc comments may stand anywhere; `move` and other attributes only on a fighter's moves.
fn refuse_decoration(entry: &Entry<'_>, errors: &mut Errors) {
    if let Some(keyword) = entry.move_keyword {
        errors.push(
            keyword,
            Problem::new(Tag::Field, "`move` belongs only before a fighter's own move").help("remove it"),
        );
    }
    for attribute in &entry.attributes {
        if !matches!(attribute.meaning, Meaning::Doc(_)) {
            let problem = Problem::new(Tag::Syntax, format!("`{}` takes no attribute", entry.key.text));
            errors.push(attribute.span, problem.help("remove it"));
        }
    }
}

/// Reads one value into `target`. Returns whether all of it could be read.
fn value(node: &Node<'_>, kind: &Kind, key: &str, target: Target<'_>, errors: &mut Errors) -> bool {
    match (&node.form, target, kind) {
        (Form::Number(_), Target::Int(int), _) => whole_number(node, key, errors).map(|read| *int = read).is_some(),
        (Form::Number(text), Target::Length(length), _) => {
            number(text, node, key, errors).map(|it| *length = it).is_some()
        }
        (Form::Name(name), Target::Int(int), Kind::NamedFrames(words, counts)) => {
            word(name, key, node.at, words, Tag::Field, errors).map(|at| *int = counts[at]).is_some()
        }
        (Form::Path(path), Target::Text(text), Kind::Path) => {
            text.push_str(&spell_path(path));
            true
        }
        (Form::Name(name), Target::Text(text), Kind::Name(_) | Kind::Path) => {
            text.push_str(name);
            true
        }
        (Form::Text(string), Target::Text(text), Kind::Text) => {
            text.push_str(string);
            true
        }
        (&Form::Name(name @ ("true" | "false")), Target::Flag(flag), _) => {
            *flag = name == "true";
            true
        }
        (Form::Name(name), Target::Choice(choice), Kind::Choice(words)) => {
            word(name, key, node.at, words, Tag::Field, errors).map(|index| choice.choose(index)).is_some()
        }
        (&Form::Name(name), Target::Cancel(cancel), _) => {
            *cancel = Cancel::Move(name.to_owned());
            true
        }
        (Form::Any(class), Target::Cancel(cancel), _) => {
            word(class.text, "any", class.span.into(), Class::WORDS, Tag::UnknownCancel, errors)
                .map(|index| *cancel = Cancel::Any(Class::ALL[index]))
                .is_some()
        }
        (Form::Rest, Target::Cancel(cancel), Kind::Cancel) => {
            *cancel = Cancel::Inherited;
            true
        }
        (Form::Block(body), Target::Cancel(cancel), Kind::Cancel) => {
            let mut window = CancelSpec::default();
            let is_read = block(body, node.at, &mut window, errors);
            *cancel = Cancel::Window(window);
            is_read
        }
        (Form::Range(first, last), Target::Frames(frames), _) => {
            range(first, last.as_deref(), key, errors).map(|read| *frames = read).is_some()
        }
        (Form::Block(body), Target::Block(spec), _) => {
            let is_usable = block(body, node.at, spec, errors);
            if node.mark.is_some() {
                placeholders::note_every_field(spec);
            }
            is_usable
        }
        (Form::Block(body), Target::Map(entries), Kind::Map(keys, values)) => {
            map(body, key, keys, values, entries, errors)
        }
        (Form::List(nodes), Target::List(items), Kind::List(kind, _) | Kind::OneOrMany(kind)) => {
            list(nodes, kind, key, items, errors)
        }
        (_, Target::List(items), Kind::OneOrMany(kind)) => list(std::slice::from_ref(node), kind, key, items, errors),
        (_, Target::Block(spec), Kind::Shorthand(schema)) => {
            spec.field_mut(0).is_some_and(|first| value(node, &schema.fields[0].kind, key, first, errors))
        }
        (Form::Missing | Form::Broken, ..) => false,
        _ => {
            errors.push(node.at, wrong_kind(node, kind, key));
            false
        }
    }
}

fn list(nodes: &[Node<'_>], kind: &Kind, key: &str, items: &mut dyn schema::List, errors: &mut Errors) -> bool {
    let mut is_whole = true;
    for node in nodes {
        if !value(node, kind, key, items.push_blank(), errors) {
            items.drop_last();
            is_whole = false;
        }
    }
    is_whole
}

fn map(
    body: &Block<'_>,
    owner: &str,
    keys: &Kind,
    values: &Kind,
    entries: &mut dyn schema::Map,
    errors: &mut Errors,
) -> bool {
    let mut is_whole = !body.is_damaged;
    for entry in &body.entries {
        refuse_decoration(entry, errors);
        let (name, (key_target, value_target)) = (entry.key.text, entries.push_blank());
        let key = Node::new(Form::Name(name), entry.key.span.into());
        let is_read = !matches!(entry.value.form, Form::Broken) && value(&key, keys, owner, key_target, errors);
        // A number of 0, or no window, is as good as none.
        let is_dropped = entry.value.is_none() && matches!(keys, Kind::Name(Names::Numbers | Names::Windows));
        if !(is_read && (is_dropped || value(&entry.value, values, name, value_target, errors))) {
            entries.drop_last();
            is_whole = false;
        }
    }
    is_whole
}

/// The position of `name` among `words`.
fn word(name: &str, key: &str, at: SpanRange, words: &[Word], tag: Tag, errors: &mut Errors) -> Option<usize> {
    let position = Word::position(words, name);
    if position.is_none() && !errors.is_full() {
        let help = choose_from(name, &Word::keys(words));
        errors.push(at, Problem::new(tag, format!("`{key}` cannot take `{name}`")).help(help));
    }
    position
}
