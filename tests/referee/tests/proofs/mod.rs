//! All that the library claims happens in the match, and nothing that it denies can be made to happen by any timing.

mod contact;
mod gaps;
mod meaties;
mod punishes;
mod routes;
mod searches;
mod whiffs;

use std::collections::BTreeMap;

use fastrand::Rng;
use framedata::{Counter, Length, Stance, Untyped};
use framedata_referee::bout::Matchup;
use framedata_referee::random::{Game, Recipe, hundredths};
use framedata_referee::rounds;

type Move<'a> = framedata::Move<'a, Untyped>;

/// How often each kind of case has come up, so that a test cannot pass by meeting none.
#[derive(Debug, Default)]
struct Tally(BTreeMap<String, usize>);

impl Tally {
    fn count(&mut self, kind: impl ToString) {
        *self.0.entry(kind.to_string()).or_default() += 1;
    }

    fn count_if(&mut self, is_met: bool, kind: &str) {
        if is_met {
            self.count(kind);
        }
    }

    #[track_caller]
    fn assert_met(&self, kinds: &[&str]) {
        assert!(kinds.iter().all(|&kind| self.0.contains_key(kind)), "wanted {kinds:?}, and met {self:?}");
    }
}

fn for_games(count: u64, recipe: Recipe, mut check: impl FnMut(Matchup<'_>, &mut Rng, &mut Tally)) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..rounds(count) {
        println!("seed {seed}");
        check(Game::new(seed, recipe).matchup(), &mut Rng::with_seed(seed), &mut tally);
    }
    tally
}

fn point_blank(cast: Matchup<'_>) -> Length {
    cast[0].body().point_blank(cast[1].body())
}

/// Point blank, or somewhat further.
fn some_distance(cast: Matchup<'_>, rng: &mut Rng) -> Length {
    point_blank(cast) + hundredths(rng.i64(0..=2).min(1) * rng.i64(0..=220))
}

fn some_counter(rng: &mut Rng) -> Option<Counter> {
    [None, None, Some(Counter::Hit), Some(Counter::Punish)][rng.usize(..4)]
}

/// Whether `next` requires a state that one of the `earlier` moves grants, which no query counts on.
fn may_be_granted(earlier: &[Move<'_>], next: Move<'_>) -> bool {
    earlier.iter().flat_map(|it| it.grants()).any(|(state, _)| next.needs().contains(state))
}

/// The moves that a free player can start.
fn startable(cast: Matchup<'_>, side: usize) -> impl Iterator<Item = Move<'_>> {
    cast[side].moves().filter(move |it| !it.follow_up() && cast.states[side].contains(it.needs()))
}

fn grounded(cast: Matchup<'_>, side: usize) -> impl Iterator<Item = Move<'_>> {
    startable(cast, side).filter(|it| it.stance() != Stance::Airborne)
}
