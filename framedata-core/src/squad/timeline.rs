//! A squad's whole turn: every cast, and the buffs that come too late.

use core::iter;
use core::ops::RangeInclusive;

use super::{Cast, Squad, TimedAttack, TimedBuff, TimedHit};

/// Everything that a squad does, from [`Squad::timeline`]. Nothing here allocates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline<'a> {
    squad: Squad<'a>,
}

/// A buff that no member applies in time for the whole of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LateBuff<'a> {
    /// The application that comes nearest.
    pub buff: TimedBuff<'a>,
    /// The attack that it does not [reach](TimedBuff::reaches).
    pub attack: TimedAttack<'a>,
    /// How many frames earlier it would have to come.
    pub frames: i32,
    /// How many of the attack's hits it is too late for: all, unless it is checked hit by hit.
    pub hits_missed: usize,
}

impl<'a> Timeline<'a> {
    pub(super) const fn new(squad: Squad<'a>) -> Self {
        Self { squad }
    }

    /// Every cast in swipe order, a member's recast straight after its first. Placeholders have none.
    pub fn casts(self) -> impl Iterator<Item = Cast<'a>> + Clone {
        (0..self.squad.swipes().len())
            .flat_map(move |member| iter::successors(self.squad.cast(member), |cast| cast.recast()))
    }

    /// Every attack, in the order of [`casts`](Self::casts).
    pub fn attacks(self) -> impl Iterator<Item = TimedAttack<'a>> + Clone {
        self.casts().flat_map(Cast::attacks)
    }

    /// Every application of a buff, in the order of [`casts`](Self::casts).
    pub fn buffs(self) -> impl Iterator<Item = TimedBuff<'a>> + Clone {
        self.casts().flat_map(Cast::buffs)
    }

    /// The name of each buff, once.
    pub fn buff_names(self) -> impl Iterator<Item = &'a str> + Clone {
        let names = self.buffs().map(TimedBuff::name);
        let earlier = names.clone();
        names
            .enumerate()
            .filter(move |&(index, name)| !earlier.clone().take(index).any(|seen| seen == name))
            .map(|(_, name)| name)
    }

    /// Whether any member applies this buff [in time](TimedBuff::reaches) for the attack.
    #[must_use]
    pub fn reaches(self, buff: &str, attack: TimedAttack<'_>) -> bool {
        self.named(buff).any(|buff| buff.reaches(attack))
    }

    /// Whether this buff, from any member, [counts](TimedBuff::counts_for) for the hit.
    #[must_use]
    pub fn counts_for(self, buff: &str, hit: TimedHit) -> bool {
        self.named(buff).any(|buff| buff.counts_for(hit))
    }

    /// Which buffs come too late for which attacks, buff by buff.
    pub fn late_buffs(self) -> impl Iterator<Item = LateBuff<'a>> {
        self.buff_names().flat_map(move |name| self.attacks().filter_map(move |attack| self.late(name, attack)))
    }

    /// From frame 0, or an earlier start, to the last frame on which anything happens.
    #[must_use]
    pub fn frames(self) -> RangeInclusive<i32> {
        let end = |cast: Cast<'_>| cast.home().unwrap_or(cast.turn()).max(cast.arrival() + cast.unit().last_event());
        self.casts().map(Cast::start).fold(0, i32::min)..=self.casts().map(end).fold(0, i32::max)
    }

    fn named(self, name: &str) -> impl Iterator<Item = TimedBuff<'a>> {
        self.buffs().filter(move |buff| buff.name() == name)
    }

    fn late(self, name: &str, attack: TimedAttack<'a>) -> Option<LateBuff<'a>> {
        let (frames, buff) = self
            .named(name)
            .map(|buff| (buff.late_by(attack.start(), attack.first_hit()), buff))
            .min_by_key(|&(frames, _)| frames)
            .filter(|&(frames, _)| frames > 0)?;
        let (start, hits) = attack.track();
        let hits_missed = hits.partition_point(|hit| self.named(name).all(|b| b.late_by(start, start + hit) > 0));
        Some(LateBuff { buff, attack, frames, hits_missed })
    }
}
