//! A fighter's block.

use std::sync::Arc;

use super::{BodySpec, MoveSpec};
use crate::Length;
use crate::schema::{Kind, Names, block};

block! {
    /// A fighter as written.
    pub struct FighterSpec("a fighter"), marked marks {
        /// The name to show. In `fighter!` it defaults to the item's: `BELL` gives "Bell".
        name: Option<String> = Kind::Text,
        /// The factor on the width of every hitbox. Default 1.
        reach: Option<Length> = Kind::Length(Length::STEP, Length::from_units(100)),
        /// Routes that must connect, each a list of moves under a name.
        combos: Option<Vec<(String, Vec<String>)>> =
            Kind::Map(&Kind::Name(Names::New), &Kind::List(&Kind::Name(Names::Moves), FighterSpec::MAX_COMBO)),
        /// Its own widths, heights, health, walks and jump, each in place of the rules'.
        body: Option<BodySpec> = Kind::Block(BodySpec::SCHEMA),
    }
    extra {
        /// What doc comments on the fighter would say.
        pub notes: String,
        /// The name of its constant in `fighter!`, by which the lab finds it too.
        pub constant: String,
        /// The fighter that this one starts as a copy of, bar the name and notes.
        pub like: Option<Arc<FighterSpec>>,
        /// Its block for each of the rules' slots.
        pub slots: Vec<(String, MoveSpec)>,
        /// Its own moves, each written `move key { .. }`.
        pub moves: Vec<(String, MoveSpec)>,
        /// The own moves of `like` that it does without, each written `move key: none`.
        pub removed: Vec<String>,
    }
}

impl FighterSpec {
    pub(crate) const MAX_COMBO: usize = 64;

    /// The key and meaning of `like`, whose value only a front end can look up.
    #[doc(hidden)]
    pub const LIKE: crate::schema::Word = crate::schema::Word {
        key: "like",
        doc: "An earlier fighter of the same `fighter!` block to start as a copy of.",
    };

    /// Says that a reported mistake may have hidden any field that its moves do not write.
    #[doc(hidden)]
    pub fn mark_unwritten_unreadable(&mut self) {
        for (_, block) in self.slots.iter_mut().chain(&mut self.moves) {
            block.mark_unwritten_unreadable();
        }
    }

    /// Every key of a fighter's block that is no move.
    #[doc(hidden)]
    pub fn keys() -> Vec<&'static str> {
        let mut keys = Self::SCHEMA.keys();
        keys.push(Self::LIKE.key);
        keys
    }
}
