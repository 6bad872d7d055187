//! What might follow a move that lands anywhere in a span of distances.
//!
//! It tells the searches what is not worth trying. Every doubt goes the attacker's way: it may allow a step that
//! [`Route::then`] refuses, which costs time, but never the reverse.

use super::RouteLimits;
use crate::contact::{MOST_PROJECTILES, Stretch, Way};
use crate::{Aim, Fighter, Length, Move, Route, Target};

/// Some distances at contact, both ends included.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub near: Length,
    pub far: Length,
}

impl Span {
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

pub(super) struct Outlook<'a, R> {
    pub fighter: Fighter<'a, R>,
    pub point_blank: Length,
    /// The most meter that one move gains.
    pub most_gain: i32,
    /// The least meter that a move costs, of those that cost any.
    pub least_cost: Option<i32>,
    min_window: i32,
    /// For each move by id; `None` if it can never land every hit.
    profiles: Vec<Option<Profile<'a, R>>>,
    /// For each move by id, those that follow it under the best of conditions, the most to spare first.
    followers: Vec<Vec<Follower<'a, R>>>,
    /// The most pushback that earlier projectiles can have yet to give.
    most_in_flight: Length,
    /// For each move by id, the nearest contact at which an earlier projectile can still be in the air once it is out.
    crowded_from: Vec<Option<Length>>,
}

struct Profile<'a, R> {
    aim: Aim<'a, R>,
    /// Where every one of its hits lands.
    reach: Span,
    /// Whether a defender can be too close or too low for it, and be knocked into it while it is out.
    may_land_late: bool,
}

struct Follower<'a, R> {
    next: Move<'a, R>,
    /// The earliest frame that it can take as its first.
    start: i32,
    /// The frames that its startup has to spare, before a late landing or a counter-hit adds any.
    spare: i32,
}

/// A step that might be taken.
pub(super) struct Prospect<'a, R> {
    pub next: Move<'a, R>,
    /// Where it might land.
    pub span: Span,
    /// Whether some of its advance might be lost at point blank.
    pub may_be_stopped: bool,
}

impl<'a, R> Outlook<'a, R> {
    pub fn new(fighter: Fighter<'a, R>, target: Target, limits: RouteLimits, meter: i32) -> Self {
        let most_gain = fighter.moves().map(Move::meter_gain).max().unwrap_or(0);
        let profile = |it: Move<'a, R>| Profile::new(it, target);
        let profiles =
            fighter.moves().map(|it| profile(it).filter(|_| most_gain > 0 || it.meter_cost() <= meter)).collect();
        let pushbacks = fighter.moves().filter(|it| it.projectile().is_some()).map(Move::hit_pushback);
        let mut outlook = Self {
            fighter,
            point_blank: target.point_blank(fighter.push_width()),
            most_gain,
            least_cost: fighter.moves().map(Move::meter_cost).filter(|&cost| cost > 0).min(),
            min_window: limits.min_window,
            profiles,
            followers: Vec::new(),
            most_in_flight: pushbacks.max().unwrap_or_default() * (MOST_PROJECTILES as i32 - 1),
            crowded_from: vec![None; fighter.move_count()],
        };
        outlook.followers = fighter.moves().map(|last| outlook.followers_of(last, limits.counter.into())).collect();
        for shot in fighter.moves().filter(|it| it.projectile().is_some()) {
            outlook.crowd_followers(shot);
        }
        outlook
    }

    fn crowd_followers(&mut self, shot: Move<'a, R>) {
        let Some(profile) = &self.profiles[shot.id().index()] else { return };
        for &Follower { next, start, .. } in &self.followers[shot.id().index()] {
            // A link's `start` allows for its least window, and the link may be made sooner.
            let still_flying = profile.arriving(start + 1 - self.min_window + next.startup(), shot.last_threat());
            let from = still_flying.map(|span| span.near + shot.hit_pushback() - next.advance());
            let known = &mut self.crowded_from[next.id().index()];
            *known = known.iter().copied().chain(from).min();
        }
    }

    /// Where to halve a span. Two frames of a projectile's flight allow different moves, so the cut goes between them.
    pub fn middle(&self, it: Move<'a, R>, span: Span) -> Length {
        let middle = span.near + (span.far - span.near) / 2;
        let between_frames = self.profile(it).and_then(|profile| {
            let frame = profile.touch(middle).first;
            let ends = [frame, frame - 1].into_iter().filter_map(|frame| Some(profile.arriving(0, frame)?.far));
            ends.filter(|end| (span.near..span.far).contains(end)).min_by_key(|&end| (end - middle).abs())
        });
        between_frames.unwrap_or(middle)
    }

    fn followers_of(&self, last: Move<'a, R>, counter: i32) -> Vec<Follower<'a, R>> {
        let Some(profile) = self.profile(last).filter(|_| last.hitstun() > 0) else { return Vec::new() };
        let grace = counter + profile.arrivals(profile.reach).1 - last.startup();
        let follower = |next: Move<'a, R>| {
            // The move is over soonest if it does not touch in time to escape a short whiff.
            let soonest_end = if last.whiff_total() < last.total() { last.last_threat() } else { last.startup() };
            let cancel = last.starts_for(next, Way::Cancel, last.startup()).map(|starts| starts.first);
            let link = last.starts_for(next, Way::Link, soonest_end).map(|starts| starts.first + self.min_window - 1);
            let start = cancel.into_iter().chain(link).min()?;
            let spare = last.last_hit()?.first_frame() + last.hitstun() - (start - 1) - next.startup();
            (next.is_blockable() && self.profile(next).is_some() && spare + grace >= 0).then_some(Follower {
                next,
                start,
                spare,
            })
        };
        let mut followers: Vec<_> = self.fighter.moves().filter_map(follower).collect();
        followers.sort_by_key(|it| -it.spare);
        followers
    }

    fn profile(&self, it: Move<'a, R>) -> Option<&Profile<'a, R>> {
        self.profiles[it.id().index()].as_ref()
    }

    /// Where every hit of a move lands.
    pub fn reach(&self, it: Move<'a, R>) -> Option<Span> {
        Some(self.profile(it)?.reach)
    }

    /// The moves that follow `last` under the best of conditions.
    pub fn followers(&self, last: Move<'a, R>) -> impl Iterator<Item = Move<'a, R>> {
        self.fast_enough(last, i32::MAX / 2)
    }

    /// The moves that are fast enough to follow `route`.
    pub fn candidates(&self, route: &Route<'a, R>) -> impl Iterator<Item = Move<'a, R>> + use<'_, 'a, R> {
        self.fast_enough(
            route.last(),
            route.position.arrival - route.last().startup() + i32::from(route.position.counter),
        )
    }

    fn fast_enough(&self, last: Move<'a, R>, grace: i32) -> impl Iterator<Item = Move<'a, R>> {
        self.followers[last.id().index()].iter().take_while(move |it| it.spare + grace >= 0).map(|it| it.next)
    }

    /// What might follow `last` if it lands within `span`, with `counter` frames of stun more than usual.
    pub fn after(&self, last: Move<'a, R>, span: Span, counter: i32) -> impl Iterator<Item = Prospect<'a, R>> {
        let landed = self.profile(last).and_then(|profile| {
            let span = span.intersection(profile.reach)?;
            Some((span, profile.arrivals(span)))
        });
        landed.into_iter().flat_map(move |(span, arrivals)| {
            let grace = counter + arrivals.1 - last.startup();
            self.fast_enough(last, grace).filter_map(move |next| self.prospect(last, span, arrivals, counter, next))
        })
    }

    fn prospect(
        &self,
        last: Move<'a, R>,
        from: Span,
        (soonest, latest): (i32, i32),
        counter: i32,
        next: Move<'a, R>,
    ) -> Option<Prospect<'a, R>> {
        let profile = self.profile(next)?;
        let deadline = latest.max(last.last_hit()?.first_frame()) + last.hitstun() + counter;
        let cancel = last.starts_for(next, Way::Cancel, soonest);
        let link = last.starts_for(next, Way::Link, latest);
        let by_cancel =
            cancel.and_then(|starts| profile.arriving(soonest + 2 - starts.last, deadline + 1 - starts.first));
        let by_link = link.and_then(|starts| profile.arriving(0, deadline + 2 - starts.first - self.min_window));
        let in_time = by_cancel.into_iter().chain(by_link).reduce(Span::hull)?;

        let (push, advance) = (last.hit_pushback(), next.advance());
        let (near, mut far) = (profile.aim.closed(from.near + push), profile.aim.closed(from.far + push));
        let mut may_be_stopped = from.near + push - advance < self.point_blank;
        // Until a projectile lands, the defender is nearer by its pushback, and by that of any before it.
        let start = if by_cancel.is_some() { cancel } else { link }?.first;
        let may_be_crowded = latest > start && self.crowded_from[last.id().index()].is_some_and(|it| it <= from.far);
        let earlier = if may_be_crowded { self.most_in_flight } else { Length::ZERO };
        if latest >= start && advance > Length::ZERO && from.near - earlier - advance < self.point_blank {
            (far, may_be_stopped) = (far.max((from.far + push).min(self.point_blank + push + earlier)), true);
        }
        Some(Prospect { next, span: Span { near, far }.intersection(in_time)?, may_be_stopped })
    }
}

impl<'a, R> Profile<'a, R> {
    fn new(attack: Move<'a, R>, target: Target) -> Option<Self> {
        // A body is at its tallest standing, as it is after a knockdown.
        let aim = attack.against(target.crouching_if(false));
        let near = aim.attack.hits().map(|hit| aim.near_edge(hit)).max()?.max(aim.point_blank());
        let far = aim.attack.hits().map(|hit| aim.far_edge(hit)).min()?;
        let may_land_late = attack.against(target).touch(attack.hit(0)?, aim.point_blank(), false).is_err();
        aim.first_miss(near, false).is_none().then_some(Self { aim, reach: Span { near, far }, may_land_late })
    }

    /// The frames on which its first hit overlaps a defender who is within its reach.
    fn touch(&self, contact: Length) -> Stretch {
        self.aim.attack.hit(0).and_then(|hit| self.aim.touch(hit, contact, false).ok()).expect("it is within reach")
    }

    /// The soonest and the latest frame on which it first touches within `span`.
    fn arrivals(&self, span: Span) -> (i32, i32) {
        let (soonest, latest) = (self.touch(span.near), self.touch(span.far));
        (soonest.first, if self.may_land_late { latest.last } else { latest.first })
    }

    /// Where it might first touch on a frame from `first` to `last`.
    fn arriving(&self, first: i32, last: i32) -> Option<Span> {
        let attack = self.aim.attack;
        let furthest_by = |frame: i32| {
            let unflown = attack.projectile().map(|shot| shot.speed * (attack.last_threat() - frame).max(0));
            (frame >= attack.startup()).then(|| self.reach.far - unflown.unwrap_or_default())
        };
        let too_soon = furthest_by(first - 1).filter(|_| !self.may_land_late);
        let near = too_soon.map_or(self.reach.near, |contact| contact + Length::from_raw(1));
        Span { near, far: furthest_by(last)? }.intersection(self.reach)
    }
}
