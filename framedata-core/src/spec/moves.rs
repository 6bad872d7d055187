//! A move's block.

use super::{Cancel, Frames, HitSpec, WindowSpec};
use crate::schema::{Block as _, FieldSet, Kind, Names, block};
use crate::{Class, Hitbox, Length, Projectile, Stance, Tag};

/// Declares [`MoveSpec`], and the enum by which layering tracks its fields.
macro_rules! move_fields {
    ($($(#[doc = $doc:literal])+ $variant:ident $field:ident: $type:ty = $kind:expr,)+) => {
        block! {
            /// One layer of a move: a fighter's own block, a slot's block in the rules, or a class's defaults.
            pub struct MoveSpec("a move"), marked marks {
                $($(#[doc = $doc])+ $field: Option<$type> = $kind,)+
            }
            extra {
                /// What doc comments on the move would say.
                pub notes: String,
                /// What `#[allow(..)]` on the move would say.
                pub waivers: Vec<Waiver>,
            }
        }

        /// A field of a [`MoveSpec`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum MoveField {
            $($(#[doc = $doc])+ $variant,)+
        }

        impl MoveField {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];
        }
    };
}

move_fields! {
    /// What kind of move it is, which picks its defaults. A slot's class is the rules' alone.
    Class class: Class = Kind::Choice(Class::WORDS),
    /// How the fighter stands. Default `standing`; a slot's stance is the rules' alone.
    Stance stance: Stance = Kind::Choice(Stance::WORDS),
    /// The animation: one of the rules' clips.
    Clip clip: String = Kind::Name(Names::Clips),
    /// How it must be blocked: one of the rules' levels.
    Level level: String = Kind::Name(Names::Levels),
    /// The number of the first active frame. Frame 1 is the move's first.
    Startup startup: i32 = Kind::SOME_FRAMES,
    /// How many frames the hitbox is out.
    Active active: i32 = Kind::SOME_FRAMES,
    /// The frames after contact that a blocking defender cannot act.
    Blockstun blockstun: i32 = Kind::SOME_FRAMES,
    /// How many frames before a blocking defender the attacker is free. The recovery is solved from it.
    OnBlock on_block: i32 = Kind::SIGNED_FRAMES,
    /// The frames after the last active one. Solved from `on_block`; write it to pin it, or on an unblockable move.
    Recovery recovery: i32 = Kind::SIGNED_FRAMES,
    /// The recovery when nothing was touched. Default: `recovery`.
    WhiffRecovery whiff_recovery: i32 = Kind::ANY_FRAMES,
    /// The frames after contact that a defender who is hit cannot act.
    Hitstun hitstun: i32 = Kind::SOME_FRAMES,
    /// How many frames before a defender who is hit the attacker is free.
    OnHit on_hit: i32 = Kind::SIGNED_FRAMES,
    /// In place of `on_hit`: how many frames before the defender is up the attacker is free.
    Knockdown knockdown: i32 = Kind::SIGNED_FRAMES,
    /// The damage of each hit.
    Damage damage: i32 = Kind::SIGNED_AMOUNT,
    /// Where it strikes: `{ x, y, w, h }`.
    Hitbox hitbox: Hitbox = Kind::Block(Hitbox::SCHEMA),
    /// The damage of each hit when it is blocked. Default 0.
    Chip chip: i32 = Kind::AMOUNT,
    /// How long each hit freezes both fighters. Default 0; it enters no formula.
    Hitstop hitstop: i32 = Kind::ANY_FRAMES,
    /// The meter that the move spends. Default 0.
    MeterCost meter_cost: i32 = Kind::AMOUNT,
    /// The meter that the move builds. Default 0.
    MeterGain meter_gain: i32 = Kind::AMOUNT,
    /// How far a block pushes the fighters apart. Default 0.
    BlockPushback block_pushback: Length = Kind::DISTANCE,
    /// How far a hit pushes the fighters apart. Default 0.
    HitPushback hit_pushback: Length = Kind::DISTANCE,
    /// How far the fighter moves forward before the first active frame, or over a whole utility move. Default 0.
    Advance advance: Length = Kind::SIGNED_LENGTH,
    /// Several hits in place of one. Each takes from the move whatever it leaves out.
    Hits hits: Vec<HitSpec> = Kind::List(&Kind::Block(HitSpec::SCHEMA), 64),
    /// Makes the hitbox fly off on the first active frame: `{ speed, life }`.
    Projectile projectile: Projectile = Kind::Block(Projectile::SCHEMA),
    /// What it can be cancelled into: moves by key, or a class, as in `any special`.
    Cancels cancels: Vec<Cancel> = Kind::List(&Kind::Cancel, 2048),
    /// Whether it can only be cancelled into. Some move must then name it in `cancels`.
    FollowUp follow_up: bool = Kind::Flag,
    /// The frames on which the fighter cannot be hit: `1..=8`.
    Invulnerable invulnerable: Frames = Kind::Frames,
    /// The game's own integers, by the names in the rules. Default 0.
    Numbers numbers: Vec<(String, i32)> = Kind::Map(&Kind::Name(Names::Numbers), &Kind::SIGNED_AMOUNT),
    /// The game's own stretches of frames, by the names in the rules: a range, `{ frames, x, y, w, h }`, or a list.
    Windows windows: Vec<(String, Vec<WindowSpec>)> =
        Kind::Map(&Kind::Name(Names::Windows), &Kind::OneOrMany(&Kind::Shorthand(WindowSpec::SCHEMA))),
    /// The whole length of a utility move.
    Duration duration: i32 = Kind::SOME_FRAMES,
    /// The name to show in tables.
    Name name: String = Kind::Text,
    /// The command to show in tables, such as `"236P"`.
    Input input: String = Kind::Text,
    /// Another move of this fighter to start from.
    Like like: String = Kind::Name(Names::Moves),
}

impl MoveField {
    /// The name that it is written under.
    #[must_use]
    pub const fn key(self) -> &'static str {
        MoveSpec::SCHEMA.fields[self as usize].key
    }

    #[inline(always)]
    pub(crate) const fn bit(self) -> FieldSet {
        1 << self as FieldSet
    }

    pub(crate) fn each(set: FieldSet) -> Vec<Self> {
        let mut fields = Vec::new();
        let mut rest = set & (MoveSpec::WAIVERS_LOST - 1);
        while rest != 0 {
            fields.push(Self::ALL[rest.trailing_zeros() as usize]);
            rest &= rest - 1;
        }
        fields
    }
}

impl MoveSpec {
    /// The same block with `field: none` written, so that nothing is inherited for it.
    #[must_use]
    pub fn clearing(mut self, field: MoveField) -> Self {
        self.marks.cleared |= field.bit();
        self
    }

    /// Says that a reported mistake may have hidden any field that is not written.
    #[doc(hidden)]
    pub fn doubt_unwritten(&mut self) {
        self.marks.unreadable |= !self.written() & (Self::WAIVERS_LOST - 1);
    }

    /// Says that a reported mistake may have hidden a waiver.
    #[doc(hidden)]
    pub fn doubt_waivers(&mut self) {
        self.marks.unreadable |= Self::WAIVERS_LOST;
    }

    pub(crate) const WAIVERS_LOST: FieldSet = 1 << MoveField::ALL.len();
}

/// Lets one move fail one check, if the rules list that as `waivable`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiver {
    /// The check.
    pub tag: Tag,
    /// Why the move is an exception.
    pub reason: String,
}
