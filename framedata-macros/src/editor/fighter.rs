//! The shadow of a fighter, whose keys are fields, slots and own moves side by side.

use std::collections::BTreeMap;

use framedata_core::Draft;
use framedata_core::schema::{Kind, Names};
use framedata_core::spec::{FighterSpec, MoveField, MoveSpec, RulesSpec};
use proc_macro2::TokenStream;

use super::shadow::{Definition, NOTHING, Shadow};
use super::walk::{CANCELS, definition_of, module_of};
use super::{hover, rules};
use crate::syntax::{Block, Entry, Form, Item, Name};
use crate::tokens::Span;

const KEYS: &str = "a_fighter";
const FIGHTERS: &str = "fighters";
const INHERITED: &str = "inherited_moves";
const SLOT: &str = "a_slot";
const COMBOS: &str = "combos";

/// The fighters of one `fighter!` block so far, which a later one can be `like`.
#[derive(Default)]
pub struct Roster(Vec<Member>);

struct Member {
    name: String,
    /// A `{` stands for a fighter or a move that another fighter names, since a key would show both hovers.
    brace: Option<Span>,
    move_braces: BTreeMap<String, Span>,
}

impl Roster {
    /// The shadow of the next fighter. It must be emitted before the fighter's constant.
    pub fn shadow(&mut self, item: &Item<'_>, body: &Block, rules: &RulesSpec, draft: Option<&Draft>) -> TokenStream {
        super::shadow(|shadow| {
            let slots = rules.declared(Names::Slots);
            let is_slot = |key: &str| slots.contains(&key);
            let is_move = |entry: &Entry| entry.own.is_some() || is_slot(&entry.key.text);
            shadow.refused.insert(SLOT, vec![MoveField::Class.key(), MoveField::Stance.key()]);
            for entry in &body.entries {
                shadow.fighter_entry(entry, is_move(entry));
            }
            shadow.vacancy(KEYS);
            if shadow.is_cut_short() {
                return;
            }

            let mut move_braces = self.parent(body).map(|parent| parent.move_braces.clone()).unwrap_or_default();
            shadow.define(INHERITED, || {
                let own = move_braces.keys().filter(|key| !is_slot(key));
                own.map(|key| Definition::new(key, "A move of the fighter that this one is `like`."))
            });
            let mut homes = move_braces.clone();
            for entry in body.entries.iter().filter(|entry| is_move(entry)) {
                homes.insert(entry.key.text.clone(), entry.key.span);
                if let Form::Block(Block { open: Some(brace), .. }) = entry.value.form {
                    move_braces.insert(entry.key.text.clone(), brace);
                } else if entry.value.is_none() {
                    homes.remove(&entry.key.text);
                    move_braces.remove(&entry.key.text);
                }
            }
            let own = homes.keys().map(String::as_str).filter(|key| !is_slot(key));
            let moves = slots
                .iter()
                .copied()
                .chain(own)
                .map(|key| Definition::new(key, hover::solved_move(key, draft)).at(homes.get(key).copied()));
            shadow.moves(moves.collect());
            shadow.define(COMBOS, || combos(body, draft));
            shadow.define(KEYS, || keys(rules));
            shadow.define(FIGHTERS, || self.0.iter().map(Member::definition));
            shadow.game(rules);

            self.0.push(Member { name: item.name.text.clone(), brace: body.open, move_braces });
        })
    }

    fn parent(&self, body: &Block) -> Option<&Member> {
        let Form::Name(name) = value_of(body, FighterSpec::LIKE.key)? else { return None };
        self.0.iter().rfind(|member| member.name == *name)
    }
}

impl Member {
    fn definition(&self) -> Definition {
        Definition::new(&self.name, "An earlier fighter of this block.").at(self.brace)
    }
}

impl Shadow {
    fn fighter_entry(&mut self, entry: &Entry, is_move: bool) {
        // A move's key is the name of its definition, which has the hover.
        if is_move {
            self.vacancy(KEYS);
        } else if entry.key.text == "move" {
            self.vacancy(KEYS);
            return self.vacancy(INHERITED);
        } else {
            self.mention(KEYS, &entry.key);
        }
        if entry.own.is_some() {
            self.mention(INHERITED, &entry.key);
            return self.value(&entry.value, &Kind::Block(MoveSpec::SCHEMA), NOTHING);
        }
        let field = FighterSpec::SCHEMA.fields.iter().find(|field| field.key == entry.key.text);
        let is_like = entry.key.text == FighterSpec::LIKE.key;
        match (field, &entry.value.form) {
            (Some(field), _) => self.value(&entry.value, &field.kind, field.key),
            (_, Form::Name(name)) if is_like => {
                self.mention(FIGHTERS, &Name { text: name.clone(), span: entry.value.at.first });
            }
            (_, Form::Missing) if is_like => self.vacancy(FIGHTERS),
            (_, Form::Block(block)) => self.fields(block, MoveSpec::SCHEMA, SLOT),
            _ => {}
        }
    }

    /// Defines the names that `like`, `combos` and `cancels` take.
    pub fn moves(&mut self, moves: Vec<Definition>) {
        self.define(module_of(Names::Moves), || moves);
        self.define(CANCELS, || [Definition::new("any", hover::ANY)]);
        self.include(CANCELS, module_of(Names::Moves));
    }
}

fn keys(rules: &RulesSpec) -> impl Iterator<Item = Definition> {
    let fields = FighterSpec::SCHEMA.fields.iter().map(definition_of);
    let like = Definition::new(FighterSpec::LIKE.key, FighterSpec::LIKE.doc);
    fields.chain([like]).chain(rules::definitions(rules, Names::Slots))
}

fn combos(body: &Block, draft: Option<&Draft>) -> Vec<Definition> {
    let Some(Form::Block(combos)) = value_of(body, COMBOS) else { return Vec::new() };
    let keys = combos.entries.iter().map(|entry| &entry.key);
    keys.map(|key| Definition::new(&key.text, hover::combo(&key.text, draft)).at(Some(key.span))).collect()
}

fn value_of<'b>(body: &'b Block, key: &str) -> Option<&'b Form> {
    let entry = body.entries.iter().find(|entry| entry.own.is_none() && entry.key.text == key)?;
    Some(&entry.value.form)
}
