//! The shadow of a `rules!` block, and the names that it gives to its fighters' shadows.

use framedata_core::schema::Names;
use framedata_core::spec::{MoveField, RulesSpec};
use framedata_core::{Stance, Tag};
use proc_macro2::TokenStream;

use super::hover;
use super::shadow::{Definition, Shadow};
use super::walk::module_of;
use crate::syntax::{Block, Form};
use crate::tokens::Span;

/// Each kind of name that rules declare, and the fields that do so.
const DECLARATIONS: [(Names, &[&str]); 5] = [
    (Names::Levels, &["levels", "unblockable"]),
    (Names::Clips, &["clips"]),
    (Names::Numbers, &["numbers"]),
    (Names::Windows, &["windows"]),
    (Names::Slots, &["slots"]),
];

/// The shadow of a game's rules. It must be emitted before their items and errors.
pub fn rules(body: &Block, spec: &RulesSpec) -> TokenStream {
    super::shadow(|shadow| {
        shadow.choices("waivable", Tag::WAIVABLE.iter().map(|tag| tag.word()));
        let grounded = Stance::WORDS.iter().filter(|word| word.key != Stance::Airborne.key());
        shadow.choices("light_links_medium", grounded);
        shadow.refused.insert("slots", vec![MoveField::Like.key()]);
        shadow.refused.insert("defaults", vec![MoveField::Like.key(), MoveField::Class.key()]);
        shadow.fields(body, RulesSpec::SCHEMA, "");
        for (names, fields) in DECLARATIONS {
            let written = declarations(body, fields);
            let definitions = || {
                written
                    .iter()
                    .map(|(name, span)| Definition::new(name, hover::declared(names, name, spec)).at(Some(*span)))
            };
            shadow.define(module_of(names), definitions);
            if names == Names::Slots {
                shadow.moves(definitions().collect());
            }
        }
    })
}

impl Shadow {
    /// Defines the names that `rules` declare, for a block that is written under them.
    pub fn game(&mut self, rules: &RulesSpec) {
        for (names, _) in DECLARATIONS {
            self.define(module_of(names), || definitions(rules, names));
        }
    }
}

pub fn definitions(rules: &RulesSpec, names: Names) -> impl Iterator<Item = Definition> {
    let declared = rules.declared(names).into_iter();
    declared.map(move |name| Definition::new(name, hover::declared(names, name, rules)))
}

/// The names in the lists or blocks of `fields`. The tree has those too that a mistake keeps out of the spec.
fn declarations<'b>(body: &'b Block, fields: &[&str]) -> Vec<(&'b str, Span)> {
    let mut names = Vec::new();
    for entry in body.entries.iter().filter(|entry| fields.contains(&entry.key.text.as_str())) {
        match &entry.value.form {
            Form::List(items) => names.extend(items.iter().filter_map(|item| match &item.form {
                Form::Name(name) => Some((name.as_str(), item.at.first)),
                _ => None,
            })),
            Form::Block(block) => {
                names.extend(block.entries.iter().map(|it| (it.key.text.as_str(), it.key.span)));
            }
            _ => {}
        }
    }
    names
}
