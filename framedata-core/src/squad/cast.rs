//! One trip of one member to the enemy and back, and the buffs that it applies there.

use core::iter;

use super::{Buff, BuffCheck, Position, Squad, TimedAttack, TimedHit, Unit};

/// One trip of a member to the enemy and back. A member that recasts makes two.
///
/// Frames count from the first swipe, or from the start of its `wait`. They are signed: with cut-in on, a teleporter can start before frame 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast<'a> {
    pub(super) squad: Squad<'a>,
    member: usize,
    unit: Unit<'a>,
    start: i32,
    arrival: i32,
    is_recast: bool,
}

impl<'a> Cast<'a> {
    pub(super) const fn first(squad: Squad<'a>, member: usize) -> Option<Self> {
        let swipe = squad.swipes()[member];
        let Some(unit) = swipe.unit else { return None };
        let start = unit.movement().start(member, squad.cut_in()) + squad.waited(member);
        let arrival = start + unit.movement().way_out(swipe.position);
        Some(Self { squad, member, unit, start, arrival, is_recast: false })
    }

    /// The member's second trip, if this is its first and it recasts.
    #[must_use]
    pub const fn recast(self) -> Option<Self> {
        if self.is_recast || !self.squad.swipes()[self.member].recast {
            return None;
        }
        let Some(start) = self.home() else { return None };
        Some(Self { start, arrival: start + (self.arrival - self.start), is_recast: true, ..self })
    }

    /// Its index in [`Squad::swipes`].
    #[must_use]
    pub const fn member(self) -> usize {
        self.member
    }

    /// Who makes the trip.
    #[must_use]
    pub const fn unit(self) -> Unit<'a> {
        self.unit
    }

    /// Where the member stands.
    #[must_use]
    pub const fn position(self) -> Position {
        self.squad.swipes()[self.member].position
    }

    /// Whether this is the member's second trip.
    #[must_use]
    pub const fn is_recast(self) -> bool {
        self.is_recast
    }

    /// The frame on which it sets off.
    #[must_use]
    pub const fn start(self) -> i32 {
        self.start
    }

    /// The frame on which it has finished moving. Effect delays count from here.
    #[must_use]
    pub const fn arrival(self) -> i32 {
        self.arrival
    }

    /// The frame on which it turns back.
    #[must_use]
    pub const fn turn(self) -> i32 {
        self.arrival + self.unit.animation()
    }

    /// The frame on which it is back in position. Unknown for a teleporter against one enemy.
    #[must_use]
    pub const fn home(self) -> Option<i32> {
        match self.unit.movement().way_home(self.position(), self.squad.enemies()) {
            Some(frames) => Some(self.turn() + frames),
            None => None,
        }
    }

    /// Its attacks, as written.
    pub fn attacks(self) -> impl Iterator<Item = TimedAttack<'a>> + Clone {
        (0..self.unit.attacks().len()).map(move |index| TimedAttack::new(self, index))
    }

    /// The buffs that it applies, as written.
    pub fn buffs(self) -> impl Iterator<Item = TimedBuff<'a>> + Clone {
        self.unit.buffs().iter().map(move |&buff| TimedBuff { cast: self, buff })
    }

    /// The frame of each tick of its heals, in order.
    pub fn heal_frames(self) -> impl Iterator<Item = i32> + use<'a> {
        in_order(self.unit.heals().iter().map(move |heal| (self.arrival + heal.delay, heal.ticks)))
    }
}

/// A buff, on the frame on which a cast applies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedBuff<'a> {
    cast: Cast<'a>,
    buff: Buff<'a>,
}

impl<'a> TimedBuff<'a> {
    /// The cast that applies it.
    #[must_use]
    pub const fn cast(self) -> Cast<'a> {
        self.cast
    }

    /// The buff's name.
    #[must_use]
    pub const fn name(self) -> &'a str {
        self.buff.name
    }

    /// When the game looks for it.
    #[must_use]
    pub const fn check(self) -> BuffCheck {
        self.buff.check
    }

    /// The frame on which it is applied.
    #[must_use]
    pub const fn frame(self) -> i32 {
        self.cast.arrival + self.buff.delay
    }

    /// Whether it is in time for the whole attack: applied before the attack starts or, if it is checked hit by hit,
    /// before the first hit lands.
    #[must_use]
    pub const fn reaches(self, attack: TimedAttack<'_>) -> bool {
        self.late_by(attack.start(), attack.first_hit()) <= 0
    }

    /// Whether it counts for this hit: it is in time, and the hit sparks if the buff needs that.
    #[must_use]
    pub const fn counts_for(self, hit: TimedHit) -> bool {
        self.late_by(hit.attack_start, hit.frame()) <= 0
            && (hit.sparks() || !matches!(self.buff.check, BuffCheck::OnSpark))
    }

    /// How many frames earlier it would have to come, for a hit of an attack that starts on `attack_start`.
    pub(super) const fn late_by(self, attack_start: i32, hit: i32) -> i32 {
        let checked = match self.buff.check {
            BuffCheck::AtStart => attack_start,
            BuffCheck::PerHit | BuffCheck::OnSpark => hit,
        };
        self.frame() + 1 - checked
    }
}

/// Merges tracks, each a start and ordered frames counted from it, without allocating.
pub(super) fn in_order<'a>(tracks: impl Iterator<Item = (i32, &'a [i32])> + Clone) -> impl Iterator<Item = i32> {
    let first_after = move |done: i32| {
        let next = |(start, frames): (i32, &[i32])| {
            Some(start + frames.get(frames.partition_point(|frame| start + frame <= done))?)
        };
        let frame = tracks.clone().filter_map(next).min()?;
        let repeats = tracks.clone().map(|(start, frames)| {
            frames.partition_point(|f| start + f <= frame) - frames.partition_point(|f| start + f < frame)
        });
        Some((frame, repeats.sum()))
    };
    iter::successors(first_after(i32::MIN), move |&(frame, _)| first_after(frame))
        .flat_map(|(frame, repeats)| iter::repeat_n(frame, repeats))
}
