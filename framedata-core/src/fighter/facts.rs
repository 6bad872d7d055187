//! The things about a move that can be unknown.

use core::ops::{BitAnd, BitOr, BitOrAssign};

use crate::fields::move_fields;

macro_rules! declare_facts {
    ($($(#[doc = $doc:literal])+ $variant:ident $key:ident: $type:ty = $kind:expr $(; plain on $carrier:ident)?,)+) => {
        declare_facts! {
            all $($(#[doc = $doc])+ $variant $key,)+
            /// Its length in frames.
            Total total,
            /// Its length in frames when it has touched nothing.
            WhiffTotal whiff_total,
            /// The furthest distance from which it connects.
            MaxRange max_range,
            /// How far its first hitbox reaches.
            Reach reach,
            /// The idle frames before a hit.
            Gap gap,
            /// The near edge of a hitbox.
            X x,
            /// The lower edge of a hitbox.
            Y y,
            /// The width of a hitbox.
            W w,
            /// The height of a hitbox.
            H h,
        }
    };
    (all $($(#[doc = $doc:literal])+ $variant:ident $key:ident,)+) => {
        /// Something about a solved move that a placeholder can leave unknown: a field, or what is solved from them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Fact {
            $($(#[doc = $doc])+ $variant,)+
        }

        impl Fact {
            /// It starts with the move's fields, in the order of their table.
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that it is written or exported under.
            #[must_use]
            pub const fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($key),)+
                }
            }
        }
    };
}

move_fields!(declare_facts);

/// A set of [`Fact`]s.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts(pub(crate) u64);

impl Facts {
    pub const NONE: Self = Self(0);
    /// The keys of a hitbox.
    pub const SIDES: Self = Self::of(&[Fact::X, Fact::Y, Fact::W, Fact::H]);

    #[inline]
    pub const fn of(mut facts: &[Fact]) -> Self {
        let mut bits = 0;
        while let [fact, rest @ ..] = facts {
            (bits, facts) = (bits | 1 << *fact as u32, rest);
        }
        Self(bits)
    }

    #[inline]
    pub const fn has(self, fact: Fact) -> bool {
        self.0 >> fact as u32 & 1 == 1
    }

    #[inline]
    pub const fn has_any(self, facts: &[Fact]) -> bool {
        self.0 & Self::of(facts).0 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has the fact that goes by this key.
    pub fn has_key(self, key: &str) -> bool {
        self.iter().any(|fact| fact.key() == key)
    }

    pub fn set(&mut self, fact: Fact, is_member: bool) {
        self.0 = self.0 & !(1 << fact as u32) | u64::from(is_member) << fact as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = Fact> + Clone {
        Fact::ALL.iter().copied().filter(move |&fact| self.has(fact))
    }
}

impl BitOr for Facts {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Facts {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Facts {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
