//! Walks a tree beside its fields' declarations, and says for each name which names belong there.

use framedata_core::Class;
use framedata_core::schema::{Field, Kind, Names, Schema, Word};

use super::hover;
use super::shadow::{Definition, NOTHING, Shadow};
use crate::syntax::{Block, Form, Name, Node};

/// The module of the moves and `any`.
pub const CANCELS: &str = "cancels";

/// The module of the names that are declared in the rules or the fighter.
pub fn module_of(names: Names) -> &'static str {
    match names {
        Names::New => NOTHING,
        Names::Levels => "levels",
        Names::Clips => "clips",
        Names::Numbers => "numbers",
        Names::Windows => "windows",
        Names::Slots => "slots",
        Names::Moves => "moves",
    }
}

pub fn definition_of(field: &Field) -> Definition {
    Definition::new(field.key, hover::field(field))
}

impl Shadow {
    /// A block of the fields of `schema`, under the field `key`.
    pub fn fields(&mut self, body: &Block, schema: &Schema, key: &str) {
        let refused = self.refused.get(key).cloned().unwrap_or_default();
        let mut module = schema.noun.replace(|letter: char| !letter.is_alphabetic(), "_");
        if !refused.is_empty() {
            module = format!("{module}_in_{key}");
        }
        self.define(&module, || schema.fields.iter().filter(|field| !refused.contains(&field.key)).map(definition_of));
        for entry in &body.entries {
            self.mention(&module, &entry.key);
            if let Some(field) = schema.fields.iter().find(|field| field.key == entry.key.text) {
                self.value(&entry.value, &field.kind, field.key);
            }
        }
        self.vacancy(&module);
    }

    /// The value of the field `key`.
    pub fn value(&mut self, node: &Node, kind: &Kind, key: &'static str) {
        match (&node.form, kind) {
            (Form::Block(body), Kind::Block(schema) | Kind::Shorthand(schema)) => {
                self.fields(body, schema, key);
            }
            (Form::Block(body), Kind::Map(keys, values)) => {
                for entry in &body.entries {
                    self.name(Some(&entry.key), keys, key);
                    self.value(&entry.value, values, key);
                }
                self.name(None, keys, key);
            }
            (Form::List(items), Kind::List(kind, _) | Kind::OneOrMany(kind)) => {
                items.iter().for_each(|item| self.value(item, kind, key));
                self.name(None, kind, key);
            }
            (_, Kind::OneOrMany(kind)) => self.value(node, kind, key),
            (Form::Any(class), Kind::Cancel) => self.any(node, Some(class)),
            (Form::Name(name), Kind::Cancel) if name == "any" => self.any(node, None),
            (Form::Name(name), _) => {
                self.name(Some(&Name { text: name.clone(), span: node.at.first }), kind, key);
            }
            (Form::Missing, _) => self.name(None, kind, key),
            _ => {}
        }
    }

    fn any(&mut self, node: &Node, class: Option<&Name>) {
        self.mention(CANCELS, &Name { text: "any".to_owned(), span: node.at.first });
        self.name(class, &Kind::Choice(Class::WORDS), "class");
    }

    /// A name, or the place for one, where a value of `kind` belongs.
    fn name(&mut self, name: Option<&Name>, kind: &Kind, key: &'static str) {
        let module = match kind {
            Kind::Name(names) => module_of(*names),
            Kind::Cancel => CANCELS,
            // The name of a constant is Rust's to complete.
            Kind::Path => return,
            Kind::Choice(words) | Kind::NamedFrames(words, _) => {
                self.choices(key, words.iter());
                key
            }
            _ => NOTHING,
        };
        match name {
            Some(name) => self.mention(module, name),
            None => self.vacancy(module),
        }
    }

    /// The words that the field `key` takes.
    pub fn choices<'w>(&mut self, key: &str, words: impl Iterator<Item = &'w Word>) {
        self.define(key, || words.map(|word| Definition::new(word.key, word.doc)));
    }
}
