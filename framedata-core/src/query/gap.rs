//! The frames for which a blocking defender is free: between two moves, or between two hits of one.

use core::fmt;

use crate::contact::{Attempt, Position, Way};
use crate::fighter::copy_handle;
use crate::{Aim, Hit, Length, Move, Target};

/// The frames on which a defender who has blocked one hit is free before the next arrives.
///
/// See [`Move::gap`] and [`Move::holes`].
pub struct Gap<'a, R> {
    pub(super) first: Aim<'a, R>,
    /// How far away `first` is started; `None` for point blank, whoever defends.
    from: Option<Length>,
    /// How the second move follows; `None` in a hole.
    way: Option<Way>,
    pub(super) second: Move<'a, R>,
    /// The hit that closes it.
    pub(super) closing: Hit<'a, R>,
    /// The frame of `first` that `second` takes as its first.
    pub(super) second_start: i32,
    /// The frame of `first` on which the defender is first free.
    pub(super) opens_on: i32,
    frames: i32,
    distance: Length,
    /// How far apart the fighters are when `second` strikes.
    contact: Length,
}

copy_handle!(Gap);

impl<'a, R> Move<'a, R> {
    /// The gap before `second` once this is blocked at point blank: by a cancel if there is one, or else by a link.
    ///
    /// `None` if this cannot be blocked, or `second` cannot follow it, be paid for, or reach after the pushback.
    #[must_use]
    pub fn gap(self, second: Self) -> Option<Gap<'a, R>> {
        self.aim().gaps(second, None).next()
    }

    /// Each way for `second` to follow when this is started `distance` away and blocked: the cancel, then the link.
    pub fn gaps_at(self, second: Self, distance: Length) -> impl Iterator<Item = Gap<'a, R>> + Clone {
        self.aim().gaps(second, Some(distance))
    }

    /// The gaps inside it when it is blocked at point blank: where the blockstun of one hit ends before the next.
    pub fn holes(self) -> impl Iterator<Item = Gap<'a, R>> + Clone {
        self.aim().holes(None)
    }
}

impl<'a, R> Aim<'a, R> {
    /// See [`Move::gaps_at`]. Without a `distance`, it is started at point blank.
    pub fn gaps(self, second: Move<'a, R>, distance: Option<Length>) -> impl Iterator<Item = Gap<'a, R>> + Clone {
        [Way::Cancel, Way::Link].into_iter().filter_map(move |way| self.gap_by(way, second, distance))
    }

    /// See [`Move::holes`]. Without a `distance`, it is started at point blank.
    pub fn holes(self, distance: Option<Length>) -> impl Iterator<Item = Gap<'a, R>> + Clone {
        let contact = self.closed(distance.unwrap_or(self.point_blank()));
        let blocked = self.blocked_hits(contact).filter(move |_| self.attack.is_blockable());
        blocked.clone().zip(blocked.skip(1)).filter_map(move |(before, closing)| {
            let opens_on = before.first_frame() + before.blockstun() + 1;
            (closing.first_frame() >= opens_on).then_some(Gap {
                first: self,
                from: distance,
                way: None,
                second: self.attack,
                closing,
                second_start: 1,
                opens_on,
                frames: closing.first_frame() - opens_on,
                distance: contact,
                contact,
            })
        })
    }

    fn blocked_hits(self, contact: Length) -> impl Iterator<Item = Hit<'a, R>> + Clone {
        self.attack.hits().filter(move |&hit| self.touch(hit, contact, true).is_ok())
    }

    fn gap_by(self, way: Way, second: Move<'a, R>, from: Option<Length>) -> Option<Gap<'a, R>> {
        let (first, fighter) = (self.attack, self.attack.fighter);
        let is_timed = if way == Way::Cancel { first.can_cancel_into(second) } else { first.on_block().is_some() };
        if !is_timed || !first.is_blockable() || !fighter.owns(second) {
            return None;
        }
        let blocked =
            Position::after_first(self, from.unwrap_or(self.point_blank()), fighter.full_meter(), true).ok()?;
        let next = second.against(self.target);
        let entry = Attempt::new(&blocked, first, next).by(way, 1).ok()?;

        let (opens_on, contact) = (blocked.defender_free(first), entry.position.contact);
        let (closing, arrival) = next.closing_hit(contact, entry.position.arrival, opens_on - (entry.start - 1))?;
        Some(Gap {
            first: self,
            from,
            way: Some(way),
            second,
            closing,
            second_start: entry.start,
            opens_on,
            frames: entry.start - 1 + arrival - opens_on,
            distance: blocked.settled(fighter).distance,
            contact,
        })
    }

    /// The first hit to land on a defender who is free from the frame `free`, and its frame. A throw that is over by
    /// then is given with its `arrival`.
    fn closing_hit(self, contact: Length, arrival: i32, free: i32) -> Option<(Hit<'a, R>, i32)> {
        let lands = |hit: Hit<'a, R>| {
            let touch = self.touch(hit, contact, true).ok()?;
            let frame = touch.first.max(arrival).max(if self.attack.needs_a_free_defender(hit) { free } else { 0 });
            (frame <= touch.last).then_some((hit, frame))
        };
        self.attack.hits().find_map(lands).or_else(|| Some((self.attack.hit(0)?, arrival)))
    }
}

impl<'a, R> Gap<'a, R> {
    /// How many frames the defender is free; negative if they never are.
    #[must_use]
    pub const fn frames(self) -> i32 {
        self.frames
    }

    /// The move that closes it; for a hole, the move that has it.
    #[must_use]
    pub const fn second(self) -> Move<'a, R> {
        self.second
    }

    /// The hit of [`second`](Self::second) that closes it.
    #[must_use]
    pub const fn closing_hit(self) -> Hit<'a, R> {
        self.closing
    }

    /// The frame on which [`second`](Self::second) starts, if the first move starts on frame 1. Hitstop is not counted.
    ///
    /// It is the earliest, unless the move has to wait for a projectile to land first.
    #[must_use]
    pub const fn start_frame(self) -> i32 {
        self.second_start
    }

    /// The defender's first free frame, counted as [`start_frame`](Self::start_frame) is.
    #[must_use]
    pub const fn opens_on(self) -> i32 {
        self.opens_on
    }

    /// Whether the second move cuts the first short, rather than waiting for its recovery.
    #[must_use]
    pub const fn is_cancel(self) -> bool {
        matches!(self.way, Some(Way::Cancel))
    }

    /// Whether it is between two hits of one move.
    #[must_use]
    pub const fn is_hole(self) -> bool {
        self.way.is_none()
    }

    /// How far apart the fighters stand after the first move's pushback.
    #[must_use]
    pub const fn distance(self) -> Length {
        self.distance
    }

    /// The [holes](Move::holes) of both its moves, where this string puts them.
    pub fn holes(self) -> impl Iterator<Item = Self> + Clone {
        let second = self.second.against(self.first.target).holes(Some(self.contact + self.second.advance()));
        self.first.holes(self.from).chain(second).filter(move |_| !self.is_hole())
    }

    /// Whether the defender stays in blockstun from the first hit of the first move to the last of the second.
    #[must_use]
    pub fn is_true_blockstring(self) -> bool {
        self.frames < 0 && self.second.is_blockable() && self.holes().next().is_none()
    }

    /// How far away its first move is started.
    pub(super) fn start_distance(self) -> Length {
        self.from.unwrap_or(self.first.point_blank())
    }

    /// The same string against another body.
    pub(super) fn against(self, target: Target) -> Option<Self> {
        let first = self.first.attack.against(target);
        match self.way {
            _ if target == self.first.target => Some(self),
            Some(way) => first.gap_by(way, self.second, self.from),
            None => first.holes(self.from).find(|hole| hole.closing == self.closing),
        }
    }
}

impl<R> fmt::Debug for Gap<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Gap")
            .field("first", &self.first.attack.key())
            .field("second", &self.second.key())
            .field("is_cancel", &self.is_cancel())
            .field("frames", &self.frames)
            .field("distance", &self.distance)
            .finish_non_exhaustive()
    }
}
