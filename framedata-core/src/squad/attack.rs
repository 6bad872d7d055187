//! An attack in its place on the timeline, and which of its hits spark.

use super::{Attack, Cast, MAX_HITS, Squad, Target};

/// An attack of one cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedAttack<'a> {
    cast: Cast<'a>,
    index: usize,
}

impl<'a> TimedAttack<'a> {
    pub(super) const fn new(cast: Cast<'a>, index: usize) -> Self {
        Self { cast, index }
    }

    /// The cast that makes it.
    #[must_use]
    pub const fn cast(self) -> Cast<'a> {
        self.cast
    }

    /// Its index in [`Unit::attacks`](super::Unit::attacks).
    #[must_use]
    pub const fn index(self) -> usize {
        self.index
    }

    /// Which enemies it hits.
    #[must_use]
    pub const fn target(self) -> Target {
        self.written().target
    }

    /// The frame on which it starts, and its damage is worked out.
    #[must_use]
    pub const fn start(self) -> i32 {
        self.cast.arrival() + self.written().delay
    }

    /// Its hits, in order.
    pub fn hits(self) -> impl Iterator<Item = TimedHit> + ExactSizeIterator + Clone + use<'a> {
        let ((attack_start, frames), landed) = (self.track(), self.enemies_hit());
        frames.iter().zip(self.sparks()).map(move |(frame, sparked)| TimedHit {
            attack_start,
            frame: attack_start + frame,
            landed,
            sparked,
        })
    }

    /// How many hits it lands. An all-target hit counts once for each enemy.
    #[must_use]
    pub const fn landed_hits(self) -> u32 {
        self.written().hits.len() as u32 * self.enemies_hit()
    }

    /// How many of its [landed hits](Self::landed_hits) spark.
    #[must_use]
    pub const fn sparked_hits(self) -> u32 {
        let sparks = self.sparks();
        let (mut sum, mut hit) = (0, self.written().hits.len());
        while hit > 0 {
            hit -= 1;
            sum += sparks[hit];
        }
        sum
    }

    const fn written(self) -> Attack<'a> {
        self.cast.unit().attacks()[self.index]
    }

    /// Whether the two are one attack. A recast's attack is another.
    pub(super) const fn is(self, other: Self) -> bool {
        other.index == self.index
            && other.cast.member() == self.cast.member()
            && other.cast.is_recast() == self.cast.is_recast()
    }

    /// Its start, and its hits' frames counted from there.
    pub(super) const fn track(self) -> (i32, &'a [i32]) {
        (self.start(), self.written().hits)
    }

    pub(super) const fn first_hit(self) -> i32 {
        self.start() + self.written().hits[0]
    }

    const fn enemies_hit(self) -> u32 {
        match self.target() {
            Target::All => self.cast.squad.enemies(),
            Target::Single => 1,
        }
    }

    /// How many enemies both attacks hit.
    pub(super) const fn enemies_shared(self, other: Self) -> u32 {
        match other.target() {
            Target::All => self.enemies_hit(),
            Target::Single => 1,
        }
    }

    /// For each hit, the number of enemies on which it sparks.
    const fn sparks(self) -> [u32; MAX_HITS] {
        let mut sparks = [0; MAX_HITS];
        let mut next = Self::first_from(self.cast.squad, 0);
        while let Some(other) = next {
            next = other.next_in_squad();
            if other.is(self) {
                continue;
            }
            let shared = self.enemies_shared(other);
            let mut meetings = Meetings::new(self.track(), other.track());
            while let Some(hit) = meetings.next_hit() {
                if sparks[hit] < shared {
                    sparks[hit] = shared;
                }
            }
        }
        sparks
    }

    /// The first attack of `member` or, if it has none, of a later one. A `const fn` cannot use an iterator, so this
    /// and [`Self::next_in_squad`] stand in for one.
    pub(super) const fn first_from(squad: Squad<'a>, mut member: usize) -> Option<Self> {
        while member < squad.swipes().len() {
            match squad.cast(member) {
                Some(cast) if !cast.unit().attacks().is_empty() => return Some(Self::new(cast, 0)),
                _ => member += 1,
            }
        }
        None
    }

    pub(super) const fn next_in_squad(self) -> Option<Self> {
        if self.index + 1 < self.cast.unit().attacks().len() {
            Some(Self::new(self.cast, self.index + 1))
        } else if let Some(recast) = self.cast.recast() {
            Some(Self::new(recast, 0))
        } else {
            Self::first_from(self.cast.squad, self.cast.member() + 1)
        }
    }
}

/// Finds the hits of one attack that land on the same frame as a hit of another.
pub(super) struct Meetings<'a> {
    own: &'a [i32],
    other: &'a [i32],
    /// How much later the other attack starts.
    lag: i32,
    passed: usize,
}

impl<'a> Meetings<'a> {
    pub(super) const fn new(own: (i32, &'a [i32]), other: (i32, &'a [i32])) -> Self {
        Self { own: own.1, other: other.1, lag: other.0 - own.0, passed: 0 }
    }

    /// The index of the next such hit.
    pub(super) const fn next_hit(&mut self) -> Option<usize> {
        while let ([own, own_rest @ ..], [other, other_rest @ ..]) = (self.own, self.other) {
            if *other + self.lag < *own {
                self.other = other_rest;
                continue;
            }
            self.own = own_rest;
            self.passed += 1;
            if *other + self.lag == *own {
                return Some(self.passed - 1);
            }
        }
        None
    }
}

/// One hit of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimedHit {
    pub(super) attack_start: i32,
    frame: i32,
    landed: u32,
    sparked: u32,
}

impl TimedHit {
    /// The frame on which it lands.
    #[must_use]
    pub const fn frame(self) -> i32 {
        self.frame
    }

    /// How many enemies it lands on.
    #[must_use]
    pub const fn landed(self) -> u32 {
        self.landed
    }

    /// On how many enemies it sparks. An all-target hit that meets only single-target hits sparks on one.
    #[must_use]
    pub const fn sparked(self) -> u32 {
        self.sparked
    }

    /// Whether it sparks on any enemy.
    #[must_use]
    pub const fn sparks(self) -> bool {
        self.sparked > 0
    }
}
