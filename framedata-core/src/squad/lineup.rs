//! A squad: who swipes when and from where, and how many of its hits spark.

use super::{Cast, MAX_MEMBERS, Movement, Position, TimedAttack, Timeline, Unit};

/// One member of a squad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swipe<'a> {
    /// Who swipes. `None` is a placeholder: it delays later swipes, but its own timing does not matter.
    pub unit: Option<Unit<'a>>,
    /// Where it stands.
    pub position: Position,
    /// Whether it goes once more as soon as it is home.
    pub recast: bool,
    /// The frames that the player holds back before this swipe, which delay it and every later one.
    pub wait: i32,
}

impl Swipe<'_> {
    /// Fills the array of a squad of under six.
    pub(super) const UNUSED: Self = Self { unit: None, position: Position::TopLeft, recast: false, wait: 0 };

    /// For `squad!`: whether its hits depend on how far away the enemy stands.
    #[doc(hidden)]
    #[must_use]
    pub const fn needs_way_out(self) -> bool {
        matches!(self.unit, Some(unit) if matches!(unit.movement(), Movement::Moving(_)))
    }

    /// For `squad!`: whether its hits depend on a way home from a lone enemy.
    #[doc(hidden)]
    #[must_use]
    pub const fn needs_way_home(self) -> bool {
        self.recast && matches!(self.unit, Some(unit) if unit.movement().way_home(self.position, 1).is_none())
    }
}

/// What `squad!` expands to.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SquadSpec<'a, 's> {
    /// Its name in the lab.
    pub name: &'a str,
    /// Whether the game's cut-in setting is on.
    pub cut_in: bool,
    /// How many enemies it faces, from 1 to 6.
    pub enemies: u32,
    /// Its 1 to 6 members, in swipe order.
    pub swipes: &'s [Swipe<'a>],
}

/// A checked squad, as `squad!` defines it.
///
/// A `member` is an index into [`swipes`](Self::swipes), so 0 swipes first. A placeholder has no hits, and neither has
/// an index past the end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Squad<'a> {
    name: &'a str,
    cut_in: bool,
    enemies: u32,
    len: usize,
    swipes: [Swipe<'a>; MAX_MEMBERS],
}

/// Hits counted once for each enemy that they land on.
#[derive(Clone, Copy)]
struct Tally {
    landed: u32,
    sparked: u32,
}

impl<'a> Squad<'a> {
    /// For `squad!`, which has checked the spec.
    #[doc(hidden)]
    #[must_use]
    pub const fn from_checked(spec: &SquadSpec<'a, '_>) -> Self {
        let mut swipes = [Swipe::UNUSED; MAX_MEMBERS];
        let len = spec.swipes.len();
        swipes.split_at_mut(len).0.copy_from_slice(spec.swipes);
        Self { name: spec.name, cut_in: spec.cut_in, enemies: spec.enemies, len, swipes }
    }

    /// Its name in the lab.
    #[must_use]
    pub const fn name(&self) -> &'a str {
        self.name
    }

    /// Whether the game's cut-in setting is on.
    #[must_use]
    pub const fn cut_in(&self) -> bool {
        self.cut_in
    }

    /// How many enemies it faces.
    #[must_use]
    pub const fn enemies(&self) -> u32 {
        self.enemies
    }

    /// Its members, in swipe order.
    #[must_use]
    pub const fn swipes(&self) -> &[Swipe<'a>] {
        self.swipes.split_at(self.len).0
    }

    /// The frames that the player has held back by the swipe of `member`.
    pub(super) const fn waited(&self, member: usize) -> i32 {
        self.swipes[member].wait + if member > 0 { self.waited(member - 1) } else { 0 }
    }

    /// When everything happens.
    #[must_use]
    pub const fn timeline(self) -> Timeline<'a> {
        Timeline::new(self)
    }

    /// When a member sets off, arrives and is home. `None` for a placeholder.
    #[must_use]
    pub const fn cast(self, member: usize) -> Option<Cast<'a>> {
        if member < self.len { Cast::first(self, member) } else { None }
    }

    /// The frame of each hit of a member, in order, over all its attacks and its recast.
    pub fn hit_frames(self, member: usize) -> impl Iterator<Item = i32> + use<'a> {
        let casts = core::iter::successors(self.cast(member), |cast| cast.recast());
        super::cast::in_order(casts.flat_map(Cast::attacks).map(TimedAttack::track))
    }

    /// How many hits land. An all-target hit counts once for each enemy.
    #[must_use]
    pub const fn landed_hits(self) -> u32 {
        self.tally(0, self.len).landed
    }

    /// How many of the [landed hits](Self::landed_hits) spark: a hit of another attack lands on the same enemy on the
    /// same frame.
    #[must_use]
    pub const fn sparked_hits(self) -> u32 {
        self.tally(0, self.len).sparked
    }

    /// One member's part of [`landed_hits`](Self::landed_hits).
    #[must_use]
    pub const fn landed_hits_of(self, member: usize) -> u32 {
        self.tally(member, member.saturating_add(1)).landed
    }

    /// One member's part of [`sparked_hits`](Self::sparked_hits).
    #[must_use]
    pub const fn sparked_hits_of(self, member: usize) -> u32 {
        self.tally(member, member.saturating_add(1)).sparked
    }

    /// The share of each member's hits that spark, from 0 to 1, averaged over the members that attack.
    #[must_use]
    pub const fn mean_share(self) -> f64 {
        let (mut sum, mut attackers, mut member) = (0.0, 0, 0);
        while member < self.len {
            let Tally { landed, sparked } = self.tally(member, member + 1);
            if landed > 0 {
                sum += sparked as f64 / landed as f64;
                attackers += 1;
            }
            member += 1;
        }
        if attackers == 0 { 0.0 } else { sum / attackers as f64 }
    }

    /// Counts the hits of the members `from..to`.
    const fn tally(self, from: usize, to: usize) -> Tally {
        let mut tally = Tally { landed: 0, sparked: 0 };
        let mut next = TimedAttack::first_from(self, from);
        while let Some(attack) = next {
            if attack.cast().member() >= to {
                break;
            }
            tally.landed += attack.landed_hits();
            tally.sparked += attack.sparked_hits();
            next = attack.next_in_squad();
        }
        tally
    }
}

impl core::fmt::Debug for Squad<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Squad")
            .field("name", &self.name)
            .field("cut_in", &self.cut_in)
            .field("enemies", &self.enemies)
            .field("swipes", &self.swipes())
            .finish()
    }
}
