//! What a startup and an advantage give by themselves, with no regard to reach, pushback or defences.

use super::{KnownPart, Unknown};
use crate::{Counter, Fact, Move, Situation, Stance, States, Untyped, formula};

#[doc(hidden)]
impl<'a, R> Move<'a, R> {
    /// The first of `facts` that is not known.
    #[must_use]
    pub fn unknown_of(self, facts: &[Fact]) -> Option<Unknown<'a>> {
        facts.iter().find(|&&fact| !self.is_known(fact)).map(|&fact| Unknown::Move(self.key(), fact))
    }

    /// On how many frames one who has the states `held` can start it, so that it is active within `frames`.
    ///
    /// An error if it may or may not be in time.
    pub fn window_by_frames(self, frames: i32, held: States) -> Result<i32, Unknown<'a>> {
        let obstacles = [
            (Fact::Startup, self.startup() > frames),
            (Fact::FollowUp, self.follow_up()),
            (Fact::Stance, self.stance() == Stance::Airborne),
            (Fact::Requires, !held.contains(self.requires())),
            (Fact::Spends, !held.contains(self.spends())),
        ];
        if frames < 1 || !self.is_attack() || obstacles.iter().any(|&(fact, holds)| holds && self.is_known(fact)) {
            return Ok(0);
        }
        self.unknown_of(&obstacles.map(|(fact, _)| fact)).map_or(Ok(formula::window(frames, self.startup())), Err)
    }

    /// Its advantage after the hit that `situation` starts with; `None` if it has none, as when it knocks down.
    pub fn advantage_by_frames(self, situation: Situation) -> Result<Option<i32>, Unknown<'a>> {
        let extra_stun: &[Fact] = match situation.counter {
            None => &[],
            Some(Counter::Hit) => &[Fact::CounterHit],
            Some(Counter::Punish) => &[Fact::PunishCounter],
        };
        match self.unknown_of(&[Fact::OnHit, Fact::Knockdown]).or_else(|| self.unknown_of(extra_stun)) {
            Some(unknown) => Err(unknown),
            None => Ok(self.on_hit().map(|advantage| advantage + self.extra_stun(situation.counter))),
        }
    }

    /// The window in which it links after a hit with this `advantage`, if it is known to.
    #[must_use]
    pub fn link_by_frames(self, advantage: i32, held: States) -> Option<i32> {
        let lands_in_stun = self.is_blockable() || !self.is_known(Fact::Level);
        self.window_by_frames(advantage, held).ok().filter(|&window| window > 0 && lands_in_stun)
    }
}

impl<'a> KnownPart<'a> {
    /// The links from `first` that this part cannot give, with their windows, after `counter` more frames of hitstun.
    pub fn links_by_frames(
        &self,
        first: Move<'a, Untyped>,
        situation: Situation,
        counter: u16,
    ) -> impl Iterator<Item = (Move<'a, Untyped>, i32)> {
        let advantage = first.advantage_by_frames(situation).ok().flatten().map(|frames| frames + i32::from(counter));
        let is_set_aside = self.unknown(first).is_some();
        let moves = self.whole.moves().take_while(|_| !self.set_aside.is_empty());
        moves
            .filter(move |&next| is_set_aside || self.unknown(next).is_some())
            .filter_map(move |next| Some((next, next.link_by_frames(advantage?, situation.states)?)))
    }
}
