//! Where and when one attack can land.

use crate::contact::{Stretch, Strike, Target};
use crate::{Length, Move};

/// Some distances, both ends included.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub near: Length,
    pub far: Length,
}

impl Span {
    #[inline]
    pub fn at(distance: Length) -> Self {
        Self { near: distance, far: distance }
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Option<Self> {
        let (near, far) = (self.near.max(other.near), self.far.min(other.far));
        (near <= far).then_some(Self { near, far })
    }

    #[inline]
    pub fn hull(self, other: Self) -> Self {
        Self { near: self.near.min(other.near), far: self.far.max(other.far) }
    }
}

pub(super) struct Profile<'a, R> {
    pub strike: Strike<'a, R>,
    /// Where every one of its hits lands.
    pub reach: Span,
    /// Whether a defender can be too close or too low for it, and be knocked into it while it is out.
    may_land_late: bool,
}

impl<'a, R> Profile<'a, R> {
    pub fn new(attack: Move<'a, R>, target: Target) -> Option<Self> {
        // A body is at its tallest standing, as it is after a knockdown.
        let strike = attack.strike(target.crouching_if(false));
        let near = strike.attack.hits().map(|hit| strike.near_edge(hit)).max()?.max(strike.point_blank());
        let far = strike.attack.hits().map(|hit| strike.far_edge(hit)).min()?;
        let may_land_late = attack.strike(target).touch(attack.hit(0)?, strike.point_blank(), false).is_err();
        strike.first_miss(near, false).is_none().then_some(Self { strike, reach: Span { near, far }, may_land_late })
    }

    /// The frames on which its first hit overlaps a defender who is within its reach.
    pub fn touch(&self, contact: Length) -> Stretch {
        self.strike
            .attack
            .hit(0)
            .and_then(|hit| self.strike.touch(hit, contact, false).ok())
            .expect("it is within reach")
    }

    /// The soonest and the latest frame on which it first touches within `span`.
    pub fn arrivals(&self, span: Span) -> (i32, i32) {
        let (soonest, latest) = (self.touch(span.near), self.touch(span.far));
        (soonest.first, if self.may_land_late { latest.last } else { latest.first })
    }

    /// Where it might first touch on a frame from `first` to `last`.
    pub fn arriving(&self, first: i32, last: i32) -> Option<Span> {
        let attack = self.strike.attack;
        let furthest_by = |frame: i32| {
            let unflown = attack.projectile().map(|shot| shot.speed * (attack.last_threat() - frame).max(0));
            (frame >= attack.startup()).then(|| self.reach.far - unflown.unwrap_or_default())
        };
        let too_soon = furthest_by(first - 1).filter(|_| !self.may_land_late);
        let near = too_soon.map_or(self.reach.near, |contact| contact + Length::from_raw(1));
        Span { near, far: furthest_by(last)? }.intersection(self.reach)
    }
}
