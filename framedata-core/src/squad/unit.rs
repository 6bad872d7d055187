//! A unit: what it does, in frames counted from its arrival.

use super::Movement;
use crate::vocabulary::words;

words! {
    /// Which enemies an attack hits.
    Target {
        /// Each hit lands once on each enemy.
        All = "all",
        /// Each hit lands on one enemy, the same for the whole squad.
        Single = "single",
    }
}

/// One attack of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack<'a> {
    /// The effect delay: frames from arrival until the attack starts.
    pub delay: i32,
    /// The frame of each hit, counted from the attack's start, in order.
    pub hits: &'a [i32],
    /// Which enemies it hits.
    pub target: Target,
}

/// When the game looks for a buff.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BuffCheck {
    /// Once, as an attack starts.
    #[default]
    AtStart,
    /// As each hit lands.
    PerHit,
    /// As each hit lands, if it sparks.
    OnSpark,
}

/// A buff that a unit gives to the whole squad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Buff<'a> {
    /// Its name. Buffs of one name are the same buff, whichever unit gives it.
    pub name: &'a str,
    /// The effect delay: frames from arrival until it is applied.
    pub delay: i32,
    /// When the game looks for it.
    pub check: BuffCheck,
}

/// One heal of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Heal<'a> {
    /// The effect delay: frames from arrival until the heal starts.
    pub delay: i32,
    /// The frame of each tick, counted from the heal's start, in order.
    pub ticks: &'a [i32],
}

/// What `unit!` expands to.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnitSpec<'a> {
    /// Its name in charts.
    pub name: &'a str,
    /// How it gets to the enemy.
    pub movement: Movement,
    /// Its attacks.
    pub attacks: &'a [Attack<'a>],
    /// The buffs that it gives.
    pub buffs: &'a [Buff<'a>],
    /// Its heals.
    pub heals: &'a [Heal<'a>],
    /// Frames from arrival until it turns back. `None`: until its last hit, buff or tick.
    pub animation: Option<i32>,
}

/// A checked unit, as `unit!` defines it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit<'a>(&'a UnitSpec<'a>);

impl<'a> Unit<'a> {
    /// For `unit!`, which has checked the spec.
    #[doc(hidden)]
    #[must_use]
    pub const fn from_checked(spec: &'a UnitSpec<'a>) -> Self {
        Self(spec)
    }

    /// Its name in charts.
    #[must_use]
    pub const fn name(self) -> &'a str {
        self.0.name
    }

    /// How it gets to the enemy.
    #[must_use]
    pub const fn movement(self) -> Movement {
        self.0.movement
    }

    /// Its attacks, as written.
    #[must_use]
    pub const fn attacks(self) -> &'a [Attack<'a>] {
        self.0.attacks
    }

    /// The buffs that it gives, as written.
    #[must_use]
    pub const fn buffs(self) -> &'a [Buff<'a>] {
        self.0.buffs
    }

    /// Its heals, as written.
    #[must_use]
    pub const fn heals(self) -> &'a [Heal<'a>] {
        self.0.heals
    }

    /// Frames from arrival until it turns back.
    #[must_use]
    pub const fn animation(self) -> i32 {
        match self.0.animation {
            Some(frames) => frames,
            None => self.last_event(),
        }
    }

    /// Frames from arrival until its last hit, buff or tick.
    pub(super) const fn last_event(self) -> i32 {
        const fn later(last: i32, delay: i32, frames: &[i32]) -> i32 {
            match frames {
                [.., frame] if delay + *frame > last => delay + *frame,
                _ => last,
            }
        }

        let UnitSpec { mut attacks, mut buffs, mut heals, .. } = *self.0;
        let mut last = 0;
        while let [attack, rest @ ..] = attacks {
            (last, attacks) = (later(last, attack.delay, attack.hits), rest);
        }
        while let [buff, rest @ ..] = buffs {
            (last, buffs) = (later(last, buff.delay, &[0]), rest);
        }
        while let [heal, rest @ ..] = heals {
            (last, heals) = (later(last, heal.delay, heal.ticks), rest);
        }
        last
    }
}
