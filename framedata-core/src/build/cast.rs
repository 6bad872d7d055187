//! Which moves a fighter has, and the blocks written for each.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::Extent;
use super::rule_set::Game;
use super::stack::{Layer, Origin};
use crate::schema::{Names, Scope, check_block};
use crate::spec::{FighterSpec, MoveSpec};
use crate::wording::nearest;
use crate::{Place, Problem, Tag};

pub(super) const MAX_MOVES: usize = 1_024;

#[derive(Clone)]
pub(super) struct Member<'s> {
    pub key: &'s str,
    pub slot: Option<usize>,
    /// Its blocks in the fighters that this one is `like`, oldest first, and then in this one. None: it is missing.
    pub layers: Vec<Layer<'s>>,
    /// Whether a mistake in how it is declared has been reported.
    pub is_spoilt: bool,
}

/// A fighter's moves, by id.
#[derive(Clone)]
pub(super) struct Cast<'s> {
    pub game: &'s Game,
    pub members: Vec<Member<'s>>,
    ids: BTreeMap<&'s str, usize>,
    /// Keys that a reported mistake leaves without a move. Naming one is no further mistake.
    strays: BTreeSet<&'s str>,
    /// Whether moves may have been lost, so that no absence proves anything.
    pub is_partial: bool,
}

impl<'s> Cast<'s> {
    /// The slots, with no blocks yet.
    pub fn new(game: &'s Game, spec: &FighterSpec, extent: Extent) -> Self {
        let is_wanted = |key: &str| extent == Extent::Fighter || spec.slots.iter().any(|(slot, _)| slot == key);
        let mut cast = Self { game, members: vec![], ids: BTreeMap::new(), strays: BTreeSet::new(), is_partial: false };
        for (slot, (key, _)) in game.spec.slots.iter().enumerate().filter(|(_, (key, _))| is_wanted(key)) {
            cast.add(key, Some(slot));
        }
        cast
    }

    pub fn id(&self, key: &str) -> Option<usize> {
        self.ids.get(key).copied()
    }

    /// Takes in a fighter's blocks. Those that are here already become its parent's.
    pub fn extend(&mut self, spec: &'s FighterSpec, problems: &mut Vec<Problem>) {
        self.is_partial |= spec.marks.unreadable & FighterSpec::MOVES_LOST != 0;
        for member in &mut self.members {
            member.layers.iter_mut().for_each(|layer| layer.origin = Origin::Parent(member.key));
        }
        spec.removed.iter().for_each(|key| self.remove(key, problems));

        let mut blocks = Vec::with_capacity(spec.slots.len() + spec.moves.len());
        for (key, block) in &spec.moves {
            if self.members.len() == MAX_MOVES && self.id(key).is_none() {
                let message = format!("`{key}` is one move too many: the limit is {MAX_MOVES} a fighter");
                problems.push(Problem::new(Tag::Field, message).at(Place::at(&**key).key()));
                self.is_partial = true;
                break;
            }
            blocks.push((self.admit_own(key, problems), key, block));
        }
        // Past the limit, one of these is no slot, and that is reported.
        self.is_partial |= spec.slots.len() > MAX_MOVES + 1;
        for (key, block) in spec.slots.iter().take(MAX_MOVES + 1) {
            blocks.push((self.admit_slot(key, spec, problems), key, block));
        }
        for (id, key, block) in blocks {
            self.lay(id, key, block, problems);
        }
        if spec.like.is_none() && !self.is_partial {
            problems.extend(self.missing_slots());
        }
    }

    fn add(&mut self, key: &'s str, slot: Option<usize>) -> usize {
        let id = *self.ids.entry(key).or_insert(self.members.len());
        if id == self.members.len() {
            self.members.push(Member { key, slot, layers: Vec::new(), is_spoilt: false });
        }
        id
    }

    fn remove(&mut self, key: &'s str, problems: &mut Vec<Problem>) {
        let problem = match self.id(key) {
            Some(id) if self.members[id].slot.is_none() => {
                self.members.remove(id);
                self.ids.remove(key);
                self.ids.values_mut().filter(|later| **later > id).for_each(|later| *later -= 1);
                return;
            }
            Some(id) => {
                self.members[id].is_spoilt = true;
                Problem::new(Tag::Field, format!("`{key}` is a slot of the rules, so it cannot be removed"))
            }
            None if self.is_partial => return,
            None => Problem::new(Tag::Field, format!("there is no move `{key}` to remove"))
                .note("`move key: none` removes an own move of the fighter that this one is `like`"),
        };
        let own_keys = self.members.iter().filter(|member| member.slot.is_none()).map(|member| member.key);
        let help = nearest(key, own_keys).map_or("remove this entry".to_owned(), |near| format!("write `{near}`"));
        problems.push(problem.help(help).at(Place::at(key).key()));
    }

    fn admit_own(&mut self, key: &'s str, problems: &mut Vec<Problem>) -> Option<usize> {
        let id = self.add(key, None);
        let problem = if self.members[id].slot.is_some() {
            Problem::new(Tag::Field, format!("`{key}` is a slot of the rules, not a move of the fighter's own"))
                .help("remove the `move` before it")
        } else if key == "none" {
            Problem::new(Tag::Field, "`none` cannot be a name: it clears a field").help("choose another name")
        } else {
            return Some(id);
        };
        problems.push(problem.at(Place::at(key).key()));
        Some(id)
    }

    fn admit_slot(&mut self, key: &'s str, spec: &FighterSpec, problems: &mut Vec<Problem>) -> Option<usize> {
        let id = self.id(key);
        if id.is_some_and(|id| self.members[id].slot.is_some()) {
            return id;
        }
        let written: BTreeSet<_> = spec.slots.iter().take(MAX_MOVES).map(|(key, _)| key.as_str()).collect();
        let slots = self.members.iter().filter(|member| member.slot.is_some() && !member.is_spoilt);
        let unwritten = slots.map(|member| member.key).filter(|slot| !written.contains(slot));
        let meant = if id.is_some() { None } else { nearest(key, unwritten) };
        let help = match meant {
            Some(meant) => format!("write `{meant}`"),
            None => format!("write `move {key}` for a move of the fighter's own"),
        };
        problems.push(
            Problem::new(Tag::Field, format!("the rules have no slot `{key}`")).help(help).at(Place::at(key).key()),
        );
        if let Some(id) = meant.and_then(|meant| self.id(meant)).or(id) {
            self.members[id].is_spoilt = true;
        }
        self.strays.insert(key);
        None
    }

    /// Whether some block could not be given to a move, so that checks over all moves prove nothing.
    pub fn has_strays(&self) -> bool {
        self.is_partial || !self.strays.is_empty()
    }

    fn lay(&mut self, id: Option<usize>, key: &'s str, spec: &'s MoveSpec, problems: &mut Vec<Problem>) {
        let Some(id) = id else { return };
        if self.members[id].layers.last().is_some_and(|layer| matches!(layer.origin, Origin::Own(_))) {
            return problems.push(Problem::repeated(key).at(Place::at(key).key()));
        }
        let before = problems.len();
        let (written, faulty) = check_block(spec, self, problems);
        Problem::nest(&mut problems[before..], key);
        let layer = Layer { spec, origin: Origin::Own(key), written: written & !faulty, unknown: faulty };
        self.members[id].layers.push(layer);
    }

    fn missing_slots(&self) -> impl Iterator<Item = Problem> {
        self.members.iter().filter(|member| member.layers.is_empty() && !member.is_spoilt).map(|member| {
            Problem::new(Tag::MissingSlot, format!("the slot `{}` has no block", member.key))
                .note("the rules give every fighter this move")
                .help(format!("add `{} {{ .. }}`", member.key))
        })
    }
}

impl Scope for Cast<'_> {
    fn allows(&self, names: Names, name: &str) -> bool {
        match names {
            Names::Moves => self.ids.contains_key(name) || self.is_partial || self.strays.contains(name),
            _ => self.game.allows(names, name),
        }
    }

    fn names(&self, names: Names) -> Vec<&str> {
        match names {
            Names::Moves => self.members.iter().map(|member| member.key).collect(),
            _ => self.game.names(names),
        }
    }
}
