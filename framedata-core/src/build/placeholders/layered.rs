//! Which of the values that a move's layers leave it with are written as placeholders.

use super::is_marked;
use crate::build::hits;
use crate::build::stack::{Layer, Stack, fields};
use crate::schema::{Written, written_at};
use crate::spec::{HitSpec, MoveField};
use crate::{Fact, Facts};

/// The keys that a hit takes from the move if it leaves them out.
const SHARED: [MoveField; 7] = {
    use MoveField::{Active, Blockstun, Chip, Damage, Hitstop, Hitstun, Level};
    [Active, Damage, Chip, Hitstop, Level, Blockstun, Hitstun]
};

impl Layer<'_> {
    fn marks(&self, path: &str) -> bool {
        self.is_placeholder || is_marked(&self.spec.placeholders, path)
    }
}

impl MoveField {
    fn fact(self) -> Fact {
        Fact::ALL[self as usize]
    }
}

impl Stack<'_> {
    /// The fields that are kept as they are written, and have a `?` anywhere.
    pub(super) fn marked_fields(&self) -> Facts {
        let solved_apart = fields!(Hitbox, Hits, Projectile, Numbers, Windows, Like);
        let mut facts = Facts::NONE;
        for field in MoveField::each(self.present - solved_apart) {
            facts.set(field.fact(), self.layers_of(field.bit()).any(|layer| layer.marks(field.key())));
        }
        facts
    }

    /// Whether the `?` is on `hits` itself, so that not even their number is known.
    pub(super) fn are_hits_marked(&self) -> bool {
        self.layers_of(fields!(Hits)).any(|layer| layer.is_placeholder || layer.spec.placeholders.contains("hits"))
    }

    /// Whether one key of a merged `field` is marked in the last layer that writes it.
    pub(super) fn is_key_marked(&self, field: MoveField, key: &str) -> bool {
        let path = format!("{}.{key}", field.key());
        let writer = self.layers_of(field.bit()).rfind(|layer| written_at(layer.spec, &path) == Written::Value);
        writer.is_some_and(|layer| layer.marks(&path))
    }

    /// What is marked of each hit: in its own block, or else in what it takes `of_move`.
    pub(super) fn marked_hits(&self, mut of_move: Facts) -> Vec<Facts> {
        for side in Facts::SIDES.iter() {
            of_move.set(side, self.is_key_marked(MoveField::Hitbox, side.key()));
        }
        let layer = self.layers_of(fields!(Hits)).next_back();
        let of_hit = |(index, spec): (usize, &HitSpec)| {
            let marks = |path: &str| layer.is_some_and(|layer| layer.marks(&format!("hits.{index}.{path}")));
            let mut facts = Facts::NONE;
            let mut take = |fact: Fact, path: &str| {
                let is_own = written_at(spec, path) == Written::Value;
                facts.set(fact, if is_own { marks(path) } else { of_move.has(fact) });
            };
            for field in SHARED {
                take(field.fact(), field.key());
            }
            for side in Facts::SIDES.iter() {
                take(side, &format!("hitbox.{}", side.key()));
            }
            facts.set(Fact::Gap, index > 0 && marks("gap"));
            facts
        };
        hits::specs(self).iter().enumerate().map(of_hit).collect()
    }
}
