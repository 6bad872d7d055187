//! One hit of an attack.

use core::fmt;

use super::Fighter;
use super::layout::{HitView, LevelView};
use crate::{Hitbox, Named, Rules, Untyped};

/// One stretch of active frames, which lands at most once.
///
/// ```
/// let kick = roster::ASH.named("wheel_kick");
/// assert_eq!(Vec::from_iter(kick.hits().map(|hit| (hit.first_frame(), hit.damage()))), [(12, 40), (21, 60)]);
/// ```
pub struct Hit<'a, R> {
    pub(super) fighter: Fighter<'a, R>,
    pub(super) record: HitView<'a>,
}

copy_handle!(Hit);

impl<'a, R> Hit<'a, R> {
    /// Its position among its move's hits, from 0. An engine keeps it to land each hit once.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.record.index() as usize
    }

    /// The move's frame on which it comes out. For a projectile's later hit, that is if the first touches at once.
    #[inline]
    #[must_use]
    pub const fn first_frame(self) -> i32 {
        self.record.first_frame()
    }

    /// The move's last frame on which it is out.
    #[inline]
    #[must_use]
    pub const fn last_frame(self) -> i32 {
        self.first_frame() + self.active() - 1
    }

    /// How many frames it is out.
    #[inline]
    #[must_use]
    pub const fn active(self) -> i32 {
        self.record.active()
    }

    /// The damage that it deals, before scaling.
    #[inline]
    #[must_use]
    pub const fn damage(self) -> i32 {
        self.record.damage()
    }

    /// The damage that it deals when blocked.
    #[inline]
    #[must_use]
    pub const fn chip(self) -> i32 {
        self.record.chip()
    }

    /// How long it freezes the match, or the defender alone if that is the rules' [way](Fighter::projectile_hitstop).
    #[inline]
    #[must_use]
    pub const fn hitstop(self) -> i32 {
        self.record.hitstop()
    }

    /// The frames after it is blocked that the defender cannot act; 0 if it cannot be blocked.
    #[inline]
    #[must_use]
    pub const fn blockstun(self) -> i32 {
        self.record.blockstun()
    }

    /// The frames after it lands that the defender can be hit again; 0 for a knockdown without any.
    #[inline]
    #[must_use]
    pub const fn hitstun(self) -> i32 {
        self.record.hitstun()
    }

    /// Its box, with the width scaled by the fighter's reach.
    #[inline]
    #[must_use]
    pub const fn hitbox(self) -> Hitbox {
        Hitbox { x: self.record.x(), y: self.record.y(), w: self.record.w(), h: self.record.h() }
    }

    /// The name of its level in the rules.
    #[must_use]
    pub const fn level_key(self) -> &'a str {
        self.level_record().name().of_text(self.fighter.text)
    }

    /// Whether a guard stops it: a crouching one, or else a standing one.
    #[inline]
    #[must_use]
    pub const fn is_stopped_by_guard(self, is_crouching: bool) -> bool {
        self.level_record().is_stopped(is_crouching)
    }

    #[inline]
    pub(crate) const fn needs_a_crouching_guard(self) -> bool {
        let level = self.level_record();
        !level.is_stopped_standing() && level.is_stopped_crouching()
    }

    #[inline]
    const fn level_record(self) -> LevelView<'a> {
        LevelView(&self.fighter.list(self.fighter.header().levels())[self.record.level() as usize])
    }
}

impl<R: Rules> Hit<'_, R> {
    /// How it must be blocked, if it can be.
    #[inline]
    #[must_use]
    pub const fn level(self) -> R::Level {
        R::Level::ALL[self.record.level() as usize]
    }
}

impl<'a> Hit<'a, Untyped> {
    /// How it must be blocked, if it can be.
    #[must_use]
    pub const fn level(self) -> &'a str {
        self.level_key()
    }
}

impl<R> PartialEq for Hit<'_, R> {
    fn eq(&self, other: &Self) -> bool {
        self.record.0 == other.record.0
    }
}

impl<R> Eq for Hit<'_, R> {}

impl<R> fmt::Debug for Hit<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hit")
            .field("level", &self.level_key())
            .field("index", &self.index())
            .field("first_frame", &self.first_frame())
            .field("active", &self.active())
            .field("damage", &self.damage())
            .field("chip", &self.chip())
            .field("hitstop", &self.hitstop())
            .field("blockstun", &self.blockstun())
            .field("hitstun", &self.hitstun())
            .field("hitbox", &self.hitbox())
            .finish()
    }
}
