//! A move's layers, and which of them each field comes from.

use std::fmt;

use crate::schema::FieldSet;
use crate::spec::{MoveField, MoveSpec};
use crate::{Class, Place, Problem};

/// The set of these [`MoveField`]s.
macro_rules! fields {
    ($($field:ident),+) => { const { $($crate::spec::MoveField::$field.bit())|+ } };
}
pub(super) use fields;

/// Every field, for a move of which nothing can be known.
pub(super) const EVERY_FIELD: FieldSet = FieldSet::MAX;

const BLOCK_GROUP: FieldSet = fields!(OnBlock, Recovery, WhiffRecovery);
const HIT_GROUP: FieldSet = fields!(Hitstun, OnHit, Knockdown);
const ACTIVE_GROUP: FieldSet = fields!(Active, Hits);

/// Where a block is written.
#[derive(Clone, Copy)]
pub(super) enum Origin<'s> {
    Defaults(Class),
    Slot(&'s str),
    /// A move of a fighter that this one is `like`.
    Parent(&'s str),
    /// A move of the fighter being built.
    Own(&'s str),
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Defaults(class) => write!(f, "the rules' defaults for `{class}`"),
            Self::Slot(key) => write!(f, "the rules' slot `{key}`"),
            Self::Parent(key) => write!(f, "`{key}` of the fighter that this one is `like`"),
            Self::Own(key) => write!(f, "`{key}`, through `like`"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layer<'s> {
    pub spec: &'s MoveSpec,
    pub origin: Origin<'s>,
    /// The fields that it gives. In a [`Stack`], only those that no later layer replaces.
    pub written: FieldSet,
    /// The fields that a reported mistake has spoilt.
    pub unknown: FieldSet,
}

pub(super) struct Stack<'s> {
    pub key: &'s str,
    layers: Vec<Layer<'s>>,
    blank: &'s MoveSpec,
    /// The fields that have a value.
    pub present: FieldSet,
    /// The fields that some layer sets, clears or replaces with their group.
    decided: FieldSet,
    pub unknown: FieldSet,
    /// The fields that come from the move's own block in the fighter being built.
    pub own: FieldSet,
}

impl<'s> Stack<'s> {
    pub fn new(key: &'s str, blank: &'s MoveSpec) -> Self {
        Self { key, layers: Vec::new(), blank, present: 0, decided: 0, unknown: 0, own: 0 }
    }

    pub fn push(&mut self, layer: Layer<'s>) {
        self.clear(with_groups(layer.written) | layer.spec.marks.cleared);
        self.unknown |= with_groups(layer.unknown);
        self.present |= layer.written;
        if let Origin::Own(_) = layer.origin {
            self.own = layer.written;
        }
        self.layers.push(layer);
    }

    /// Lays another move's fields on top, bar those in `except`.
    pub fn push_all(&mut self, other: &Self, except: FieldSet) {
        self.clear(other.decided & !except);
        self.unknown |= other.unknown & !except;
        self.present |= other.present & !except;
        for layer in &other.layers {
            if layer.written & !except != 0 {
                self.layers.push(Layer { written: layer.written & !except, ..*layer });
            }
        }
    }

    /// Fills in what no layer has decided.
    pub fn push_beneath(&mut self, layer: Layer<'s>) {
        let written = layer.written & !self.decided;
        self.present |= written;
        self.layers.push(Layer { written, ..layer });
    }

    pub fn clear(&mut self, fields: FieldSet) {
        let mut layers = self.layers.as_mut_slice();
        while let [layer, rest @ ..] = layers {
            layer.written &= !fields;
            layers = rest;
        }
        self.decided |= fields;
        self.present &= !fields;
        self.unknown &= !fields;
        self.own &= !fields;
    }

    #[inline(always)]
    pub fn has(&self, fields: FieldSet) -> bool {
        self.present & fields != 0
    }

    /// The block that `field` comes from, or an empty one.
    #[inline(always)]
    pub fn source(&self, field: MoveField) -> &'s MoveSpec {
        if self.present & field.bit() == 0 {
            return self.blank;
        }
        match self.layer_of(field.bit()) {
            Some(layer) => layer.spec,
            None => self.blank,
        }
    }

    fn layer_of(&self, field: FieldSet) -> Option<&Layer<'s>> {
        let mut layers = self.layers.as_slice();
        while let [layer, rest @ ..] = layers {
            if layer.written & field != 0 {
                return Some(layer);
            }
            layers = rest;
        }
        None
    }

    /// Puts `problem` on the first of `fields` that the move writes itself, or else on its key.
    /// It says where each inherited one before that comes from.
    pub fn blame(&self, mut problem: Problem, fields: &[MoveField]) -> Problem {
        for field in fields {
            if self.own & field.bit() != 0 {
                return problem.at(Place::at(self.key).then(field.key()));
            }
            if let Some(layer) = self.layer_of(field.bit()) {
                problem = problem.note(format!("`{}` comes from {}", field.key(), layer.origin));
            }
        }
        problem.at(Place::at(self.key).key())
    }

    /// Puts `problem` at a place inside `field`, if the move writes that itself.
    pub fn blame_inside(&self, problem: Problem, field: MoveField, inside: Place) -> Problem {
        let mut problem = self.blame(problem, &[field]);
        if !problem.place.is_key {
            problem.place.is_key = inside.is_key;
            problem.place.steps.append(&mut { inside.steps });
        }
        problem
    }
}

/// The value of a move's field, from whichever layer gives it.
macro_rules! value {
    ($stack:expr, $variant:ident.$field:ident) => {
        $stack.source($crate::spec::MoveField::$variant).$field
    };
}
pub(super) use value;

/// Writing one member of a group replaces them all, but `whiff_recovery` alone keeps the rest of its group.
fn with_groups(mut fields: FieldSet) -> FieldSet {
    if fields & fields!(OnBlock, Recovery) != 0 {
        fields |= BLOCK_GROUP;
    }
    if fields & HIT_GROUP != 0 {
        fields |= HIT_GROUP;
    }
    if fields & ACTIVE_GROUP != 0 {
        fields |= ACTIVE_GROUP;
    }
    fields
}
