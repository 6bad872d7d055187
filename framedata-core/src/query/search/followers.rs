//! Which moves are fast enough to follow which, at whatever distance.

use super::Stride;
use crate::contact::Stretch;
use crate::{Contact, Fighter, Move, MoveId};

/// A move that follows another under the best of conditions.
#[derive(Clone, Copy)]
pub(super) struct Follower {
    pub id: MoveId,
    /// From the first frame that it may take as its first by a cancel to the last.
    pub cancel: Option<Stretch>,
    /// The earliest frame that it can take as its first.
    pub start: i32,
    /// The earliest frame on which it, or the attack after it, can land.
    lands: i32,
}

/// An attack, and the utility move on the way to it.
#[derive(Clone, Copy)]
pub(super) struct Lead<'f> {
    pub via: Option<&'f Follower>,
    pub attack: &'f Follower,
}

impl Lead<'_> {
    #[inline]
    pub fn stride(self) -> Stride {
        Stride { via: self.via.map(|via| via.id), attack: self.attack.id }
    }
}

/// Each list is for one move by id, with the soonest to land first.
pub(super) struct Followers {
    attacks: Vec<Vec<Follower>>,
    utilities: Vec<Vec<Follower>>,
}

impl Followers {
    /// Only moves that are `usable` follow, and after an attack only those that can land by its `latest` deadline.
    pub fn new<'a, R>(
        fighter: Fighter<'a, R>,
        min_window: i32,
        usable: impl Fn(Move<'a, R>) -> bool,
        latest: impl Fn(Move<'a, R>) -> Option<i32>,
    ) -> Self {
        let (attacks, utilities): (Vec<_>, Vec<_>) =
            fighter.moves().filter(|&it| usable(it)).partition(|it| it.is_attack());
        let list = |last: Move<'a, R>, among: &[Move<'a, R>], lands: &dyn Fn(Move<'a, R>) -> Option<i32>| {
            let Some(deadline) = latest(last) else { return Vec::new() };
            let followers = among.iter().filter_map(|&next| Follower::new(last, next, lands(next)?, min_window));
            let mut followers: Vec<_> = followers.filter(|it| it.lands <= deadline).collect();
            followers.sort_by_key(|it| it.lands);
            followers
        };
        let attacks: Vec<_> = fighter.moves().map(|last| list(last, &attacks, &|next| Some(next.startup()))).collect();
        let soonest_after = |utility: Move<'a, R>| Some(attacks[utility.id().index()].first()?.lands);
        let after = |last: Move<'a, R>| list(last, if last.is_attack() { &utilities } else { &[] }, &soonest_after);
        Self { utilities: fighter.moves().map(after).collect(), attacks }
    }

    /// The attacks that can land by the frame `deadline` of `last`, at once or through a utility move.
    #[inline]
    pub fn leads(&self, last: MoveId, deadline: i32) -> impl Iterator<Item = Lead<'_>> {
        let direct = in_time(&self.attacks[last.index()], deadline).map(|attack| Lead { via: None, attack });
        direct.chain(in_time(&self.utilities[last.index()], deadline).flat_map(move |via| {
            in_time(&self.attacks[via.id.index()], deadline - (via.start - 1))
                .map(move |attack| Lead { via: Some(via), attack })
        }))
    }

    /// The attacks and utility moves that can come right after `last`, and lead to a hit by its frame `deadline`.
    #[inline]
    pub fn next_to(&self, last: MoveId, deadline: i32) -> impl Iterator<Item = &Follower> {
        in_time(&self.attacks[last.index()], deadline).chain(in_time(&self.utilities[last.index()], deadline))
    }
}

#[inline]
fn in_time(followers: &[Follower], deadline: i32) -> impl Iterator<Item = &Follower> {
    followers.iter().take_while(move |it| it.lands <= deadline)
}

impl Follower {
    /// `lands` is by the frames of `next`.
    fn new<R>(last: Move<'_, R>, next: Move<'_, R>, lands: i32, min_window: i32) -> Option<Self> {
        // The move is over soonest if it does not touch in time to escape a short whiff.
        let end =
            last.last_frame_if_touching_on(if last.whiff_total() < last.total() { last.last_threat() } else { 0 });
        let link = next.can_be_linked_into().then_some(end + if next.is_attack() { min_window } else { 1 });
        let cancel = cancel_hull(last, next);
        let start = cancel.map(|starts| starts.first).into_iter().chain(link).min()?;
        Some(Self { id: next.id(), cancel, start, lands: start - 1 + lands })
    }
}

fn cancel_hull<R>(last: Move<'_, R>, next: Move<'_, R>) -> Option<Stretch> {
    let is_melee = last.is_attack() && last.projectile().is_none();
    let soonest = if is_melee { last.last_hit()?.first_frame() } else { last.startup().max(1) } + 1;
    let (mut ways, mut hull) = (last.ways_to_cancel(next), None::<Stretch>);
    while let Some(opens) = ways.next() {
        let first = opens.first.max(soonest);
        if first <= opens.last && (opens.is_open_on(Contact::Hit) || !is_melee && opens.is_open_on(Contact::Whiff)) {
            hull = Some(hull.map_or(Stretch { first, last: opens.last }, |it| Stretch {
                first: it.first.min(first),
                last: it.last.max(opens.last),
            }));
        }
    }
    hull
}
