//! What might follow a move that lands anywhere in a span of distances.
//!
//! It tells the searches what is not worth trying. Every doubt goes the attacker's way: it may allow a step that
//! [`Route::then`] refuses, which costs time, but never the reverse.

use super::followers::{Followers, Lead};
use super::profile::{Profile, Span};
use super::{RouteLimits, Stride};
use crate::contact::{MOST_PROJECTILES, NEVER, Target};
use crate::{Fighter, Length, Move, MoveId, Route, States};

pub(super) struct Outlook<'a, R> {
    pub fighter: Fighter<'a, R>,
    pub point_blank: Length,
    /// Those that a route starts with.
    pub states: States,
    /// The most meter that one move gains.
    pub most_gain: i32,
    /// The least meter that a move costs, of those that cost any.
    pub least_cost: Option<i32>,
    min_window: i32,
    /// For each move by id; `None` if it can never land every hit.
    profiles: Vec<Option<Profile<'a, R>>>,
    followers: Followers,
    /// The most pushback that earlier projectiles can have yet to give.
    most_in_flight: Length,
    /// For each move by id, the nearest contact at which an earlier projectile can still be in the air once it is out.
    crowded_from: Vec<Option<Length>>,
}

/// A step that might be taken.
pub(super) struct Prospect<'a, R> {
    pub via: Option<Move<'a, R>>,
    pub next: Move<'a, R>,
    /// Where it might land.
    pub span: Span,
    /// How far the two moves might advance together, if nothing stops them.
    pub advance: Span,
    /// Whether some of that might be lost at point blank.
    pub may_be_stopped: bool,
}

impl<'a, R> Prospect<'a, R> {
    pub fn moves(&self) -> impl Iterator<Item = Move<'a, R>> + use<'a, R> {
        self.via.into_iter().chain([self.next])
    }
}

/// Where and when a move might have landed.
#[derive(Clone, Copy)]
struct Landed {
    span: Span,
    soonest: i32,
    latest: i32,
    /// The last frame on which the defender might still be stunned.
    deadline: i32,
}

impl<'a, R> Outlook<'a, R> {
    pub fn new(fighter: Fighter<'a, R>, target: Target, limits: RouteLimits, meter: i32, states: States) -> Self {
        let most_gain = fighter.moves().map(Move::meter_gain).max().unwrap_or(0);
        let can_start = |it: Move<'a, R>| it.lacks(states).is_empty() && (most_gain > 0 || it.meter_cost() <= meter);
        let profiles: Vec<_> = fighter.moves().map(|it| Profile::new(it, target).filter(|_| can_start(it))).collect();
        let usable = |it: Move<'a, R>| match it.is_attack() {
            true => it.is_blockable() && profiles[it.id().index()].is_some(),
            false => can_start(it),
        };
        // A route's first move can land late, on a limb, or as a counter.
        let latest = |it: Move<'a, R>| match it.is_attack() {
            true => Some(
                deadline(it, it.last_threat())? + i32::from(limits.counter) + it.counter_hit().max(it.punish_counter()),
            ),
            false => Some(NEVER),
        };
        let pushbacks = fighter.moves().filter(|it| it.projectile().is_some()).map(Move::hit_pushback);
        let mut outlook = Self {
            fighter,
            point_blank: target.point_blank(fighter.push_width()),
            states,
            most_gain,
            least_cost: fighter.moves().map(Move::meter_cost).filter(|&cost| cost > 0).min(),
            min_window: limits.min_window,
            followers: Followers::new(fighter, limits.min_window, usable, latest),
            profiles,
            most_in_flight: pushbacks.max().unwrap_or_default() * (MOST_PROJECTILES as i32 - 1),
            crowded_from: vec![None; fighter.move_count()],
        };
        let shots = fighter.moves().filter(|it| it.projectile().is_some());
        shots.chain(fighter.moves().filter(|it| !it.is_attack())).for_each(|last| outlook.crowd_followers(last));
        outlook
    }

    /// Takes a projectile's move, or a utility move once every such move has been taken.
    fn crowd_followers(&mut self, last: Move<'a, R>) {
        let (profile, crowded) = (&self.profiles[last.id().index()], self.crowded_from[last.id().index()]);
        for follower in self.followers.next_to(last.id(), NEVER) {
            let next = self.fighter.by_id(follower.id);
            // A link's `start` allows for its least window, and the link may be made sooner.
            let out_on = follower.start + 1 - self.min_window + next.startup();
            let from = match profile {
                Some(profile) => profile
                    .arriving(out_on - last.lingers(), last.last_threat())
                    .map(|span| span.near + last.hit_pushback()),
                None => crowded.filter(|_| !last.is_attack()),
            };
            let advance = if next.is_attack() { next.advance() } else { next.advance().max(Length::ZERO) };
            let known = &mut self.crowded_from[next.id().index()];
            *known = known.iter().copied().chain(from.map(|from| from - advance)).min();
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

    fn profile(&self, it: Move<'a, R>) -> Option<&Profile<'a, R>> {
        self.profiles[it.id().index()].as_ref()
    }

    /// Where every hit of a move lands.
    pub fn reach(&self, it: Move<'a, R>) -> Option<Span> {
        Some(self.profile(it)?.reach)
    }

    fn landed(&self, last: Move<'a, R>, span: Span) -> Option<Landed> {
        let profile = self.profile(last)?;
        let span = span.intersection(profile.reach)?;
        let (soonest, latest) = profile.arrivals(span);
        Some(Landed { span, soonest, latest, deadline: deadline(last, latest)? })
    }

    /// The moves that come right after `last` in the middle of a route, under the best of conditions.
    pub fn followers(&self, last: Move<'a, R>) -> impl Iterator<Item = MoveId> {
        let deadline = if last.is_attack() {
            self.reach(last).and_then(|reach| Some(self.landed(last, reach)?.deadline))
        } else {
            Some(NEVER)
        };
        self.followers.next_to(last.id(), deadline.unwrap_or(0)).map(|it| it.id)
    }

    /// The steps that are fast enough to follow `route`.
    pub fn candidates(&self, route: &Route<'a, R>) -> impl Iterator<Item = Stride> + use<'_, 'a, R> {
        self.followers.leads(route.position.last, route.position.deadline().unwrap_or(0)).map(Lead::stride)
    }

    /// Whether [`after`](Self::after) allows for `route`. It does unless that opens with a counter, a limb or a late hit.
    pub fn foresees(&self, route: &Route<'a, R>) -> bool {
        let (position, contact) = (&route.position, route.position.contact);
        let landed = || self.landed(route.last(), Span::at(contact));
        route.move_count() > 1
            || position.deadline().is_none_or(|deadline| {
                landed().is_some_and(|it| position.arrival <= it.latest && deadline <= it.deadline)
            })
    }

    /// What might follow `last` if it lands within `span`.
    pub fn after(&self, last: Move<'a, R>, span: Span) -> impl Iterator<Item = Prospect<'a, R>> {
        self.landed(last, span).into_iter().flat_map(move |landed| {
            self.followers.leads(last.id(), landed.deadline).filter_map(move |lead| self.prospect(last, landed, lead))
        })
    }

    fn prospect(&self, last: Move<'a, R>, landed: Landed, lead: Lead<'_>) -> Option<Prospect<'a, R>> {
        let (via, next) = (lead.via.map(|via| self.fighter.by_id(via.id)), self.fighter.by_id(lead.attack.id));
        let (profile, Landed { span: from, soonest, latest, .. }) = (self.profile(next)?, landed);
        let free_on = last.last_frame_if_touching_on(latest) + 1;

        // These go by the frames of the move right before `next`.
        let (deadline, link, lands_after) = match via.zip(lead.via) {
            Some((utility, follower)) => {
                let start = follower.cancel.map_or(free_on, |starts| starts.first.min(free_on));
                (landed.deadline - (start - 1), utility.total() + 1, -NEVER)
            }
            None => (landed.deadline, free_on, soonest),
        };
        let cancel = lead.attack.cancel;
        let by_cancel =
            cancel.and_then(|starts| profile.arriving(lands_after + 2 - starts.last, deadline + 1 - starts.first));
        let by_link = profile.arriving(0, deadline + 2 - link - self.min_window).filter(|_| next.can_be_linked_into());
        let in_time = by_cancel.into_iter().chain(by_link).reduce(Span::hull)?;
        let first_start = cancel.filter(|_| by_cancel.is_some()).map_or(link, |starts| starts.first);

        let covered = via.map_or(Span::at(Length::ZERO), |utility| {
            let last_start =
                cancel.filter(|_| by_link.is_none()).map_or(link, |it| it.last.min(deadline + 1 - next.startup()));
            Span::at(utility.advanced_by(first_start - 1)).hull(Span::at(utility.advanced_by(last_start - 1)))
        });
        let (push, advance) = (last.hit_pushback(), next.advance());
        let closed =
            |distance, covered| profile.strike.contact_from(profile.strike.closed_by(distance + push, covered));
        let (near, mut far) = (closed(from.near, covered.far), closed(from.far, covered.near));
        let forward = covered.far.max(Length::ZERO) + advance.max(Length::ZERO);
        let mut may_be_stopped = from.near + push - forward < self.point_blank;

        // Until a projectile lands, the defender is nearer by its pushback, and by that of any before it.
        let start = lead.via.map_or(first_start, |via| via.start);
        let may_be_crowded =
            latest + last.lingers() > start && self.crowded_from[last.id().index()].is_some_and(|it| it <= from.far);
        let earlier = if may_be_crowded { self.most_in_flight } else { Length::ZERO };
        if latest + last.lingers() >= start
            && forward > Length::ZERO
            && from.near - earlier - forward < self.point_blank
        {
            let retreat = -covered.near.min(Length::ZERO) - advance.min(Length::ZERO);
            (far, may_be_stopped) = (far.max((from.far + push).min(self.point_blank + push + earlier) + retreat), true);
        }
        let advance = Span { near: covered.near + advance, far: covered.far + advance };
        Some(Prospect { via, next, span: Span { near, far }.intersection(in_time)?, advance, may_be_stopped })
    }
}

/// The last frame on which the defender is stunned and can be hit, if `attack` first touches on the frame `arrival`.
fn deadline<R>(attack: Move<'_, R>, arrival: i32) -> Option<i32> {
    let landing = attack.landing_in_full(arrival);
    let open = attack.effect(landing.last_hit, false, None).open();
    (open > 0).then_some(landing.last_contact + open)
}
