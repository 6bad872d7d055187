//! The small values that specs and finished moves have in common.

use crate::Length;

/// Declares an enum whose variants are words of the language.
macro_rules! words {
    ($(#[$attribute:meta])+ $name:ident { $(#[doc = $meaning:literal] $variant:ident = $key:literal,)+ }) => {
        $(#[$attribute])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(#[doc = $meaning] $variant,)+
        }

        impl $name {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The word as it is written in a block.
            #[must_use]
            pub const fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)+
                }
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(self.key())
            }
        }

        #[cfg(feature = "std")]
        impl $name {
            #[doc(hidden)]
            pub const WORDS: &[$crate::schema::Word] =
                &[$($crate::schema::Word { key: $key, doc: $meaning.trim_ascii() }),+];
        }

        #[cfg(feature = "std")]
        impl $crate::schema::Value for $name {
            fn blank() -> Self {
                Self::ALL[0]
            }
            fn view(&self) -> $crate::schema::View<'_> {
                $crate::schema::View::Choice(*self as usize)
            }
            fn target(&mut self) -> $crate::schema::Target<'_> {
                $crate::schema::Target::Choice(self)
            }
        }

        #[cfg(feature = "std")]
        impl $crate::schema::Choice for $name {
            fn choose(&mut self, index: usize) {
                *self = Self::ALL[index];
            }
        }
    };
}
#[cfg(any(feature = "std", feature = "squad"))]
pub(crate) use words;

words! {
    /// What kind of move it is. The rules give each class its defaults.
    Class {
        /// A fast, weak normal attack.
        Light = "light",
        /// A normal attack of middling speed and damage.
        Medium = "medium",
        /// A slow, strong normal attack.
        Heavy = "heavy",
        /// A special move.
        Special = "special",
        /// A super move, usually paid for with meter.
        Super = "super",
        /// A throw.
        Throw = "throw",
        /// No attack: a dash, a taunt, a change of stance.
        Utility = "utility",
    }
}

words! {
    /// How the fighter stands during a move.
    Stance {
        /// Upright, on the ground.
        Standing = "standing",
        /// Low, on the ground.
        Crouching = "crouching",
        /// In the air. Such a move never punishes, and nothing links into it.
        Airborne = "airborne",
    }
}

words! {
    /// What has come of a move so far, which decides the cancels that are open.
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
    Contact {
        /// Its latest hit landed.
        Hit = "hit",
        /// Its latest hit was blocked, or absorbed by armour.
        Block = "block",
        /// It has touched nothing.
        Whiff = "whiff",
    }
}

words! {
    /// How a hit can catch a defender who is in an attack.
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
    Counter {
        /// In its startup or active frames, which adds `counter_hit`.
        Hit = "counter",
        /// In its recovery, which adds `punish_counter`.
        Punish = "punish",
    }
}

words! {
    /// Whom a projectile's hitstop freezes.
    ProjectileHitstop {
        /// The whole match, as any other hit does.
        Both = "both",
        /// The defender and that projectile alone, so it adds to the move's advantage.
        Defender = "defender",
    }
}

/// What a move is doing on one of its frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Before the first active frame.
    Startup,
    /// A hit is out.
    Active,
    /// Between two hits.
    Gap,
    /// After the last active frame.
    Recovery,
    /// Any frame of a utility move.
    Utility,
}

/// A rectangle, relative to a fighter that faces right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hitbox {
    /// From the fighter's origin forward to the near edge.
    pub x: Length,
    /// From the feet up to the lower edge.
    pub y: Length,
    /// The width.
    pub w: Length,
    /// The height.
    pub h: Length,
}

impl Hitbox {
    /// From the fighter's origin forward to the far edge.
    #[inline]
    #[must_use]
    pub const fn reach(self) -> Length {
        self.x.plus(self.w)
    }

    /// From the feet up to the upper edge.
    #[inline]
    #[must_use]
    pub const fn top(self) -> Length {
        self.y.plus(self.h)
    }
}

/// The flight of a hitbox that leaves the fighter on the move's first active frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Projectile {
    /// How far it flies each frame.
    pub speed: Length,
    /// How many frames it flies after the one it appears on.
    pub life: i32,
}

impl Projectile {
    /// How far it flies in all.
    #[inline]
    #[must_use]
    pub const fn flight(self) -> Length {
        self.speed.times(self.life)
    }
}
