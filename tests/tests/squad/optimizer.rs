//! The optimiser, against plain enumeration on the frame-by-frame model.

use std::cmp::Reverse;
use std::collections::HashSet;

use fastrand::Rng;
use framedata::squad::{Position, Score, Search, SearchError, Squad, Swipe};

use crate::squad::model::Model;
use crate::squad::random;

/// Each member's place in the swipe order, and its position.
type Placement = Vec<(usize, Position)>;

/// The options of a search, where the test can read them.
#[derive(Debug)]
struct Options {
    orders: Vec<Option<usize>>,
    positions: Vec<Option<Position>>,
    demands: Vec<&'static str>,
    score: Score,
    results: usize,
}

impl Options {
    /// Pins enough of a large squad to keep plain enumeration quick.
    fn random(rng: &mut Rng, squad: Squad<'static>) -> Self {
        let members = squad.swipes().len();
        let mut pins = |choices: usize| {
            let mut values: Vec<usize> = (0..choices).collect();
            rng.shuffle(&mut values);
            let count = rng.usize(members.saturating_sub(3)..=members.saturating_sub(2).max(1));
            let mut pins: Vec<_> = (0..members).map(|i| (i < count).then(|| values[i])).collect();
            rng.shuffle(&mut pins);
            pins
        };
        Self {
            orders: pins(members),
            positions: pins(6).into_iter().map(|pin| pin.map(|i| Position::ALL[i])).collect(),
            demands: squad.timeline().buff_names().filter(|_| rng.u8(..3) == 0).collect(),
            score: if rng.bool() { Score::SparkedHits } else { Score::MeanShare },
            results: [1, 2, 7, 50, usize::MAX][rng.usize(..5)],
        }
    }

    fn search(&self) -> Search {
        let mut search = Search::new().score(self.score).results(self.results);
        for (member, (order, position)) in self.orders.iter().zip(&self.positions).enumerate() {
            search = order.iter().fold(search, |s, &order| s.pin_order(member, order));
            search = position.iter().fold(search, |s, &position| s.pin_position(member, position));
        }
        self.demands.iter().fold(search, |search, &buff| search.demand(buff))
    }

    /// Every placement that keeps the pins, in the order that breaks ties.
    fn placements(&self) -> Vec<Placement> {
        let members = self.orders.len();
        let mut placements: Vec<Placement> = vec![vec![]];
        for (pinned_order, pinned_position) in self.orders.iter().zip(&self.positions) {
            let slots: Vec<_> = (0..members)
                .flat_map(|order| Position::ALL.iter().map(move |&position| (order, position)))
                .filter(|slot| pinned_order.is_none_or(|order| order == slot.0))
                .filter(|slot| pinned_position.is_none_or(|position| position == slot.1))
                .collect();
            let extend = |earlier: &Placement| {
                let free = slots.iter().filter(|s| earlier.iter().all(|e| e.0 != s.0 && e.1 != s.1));
                free.map(|slot| [&earlier[..], &[*slot]].concat()).collect::<Vec<_>>()
            };
            placements = placements.iter().flat_map(extend).collect();
        }
        placements
    }

    /// The swipes of each distinct squad that meets `demands`, best first.
    fn enumerate<'a>(&self, squad: Squad<'a>, demands: &[&str]) -> Vec<Vec<Swipe<'a>>> {
        let mut ranked = Vec::new();
        for placement in self.placements() {
            let mut swipes = squad.swipes().to_vec();
            for (&member, (order, position)) in squad.swipes().iter().zip(placement) {
                swipes[order] = Swipe { position, wait: squad.swipes()[order].wait, ..member };
            }
            let model = Model::play(&squad, &swipes);
            if demands.iter().all(|buff| model.reaches_every_attack(buff)) {
                ranked.push((exact_score(&model, self.score), swipes));
            }
        }
        ranked.sort_by_key(|&(score, _)| Reverse(score));
        let mut seen = HashSet::new();
        let distinct = ranked.into_iter().filter(|(_, swipes)| seen.insert(swipes.clone()));
        distinct.map(|(_, swipes)| swipes).take(self.results).collect()
    }
}

/// The score, times a factor that is the same for every placement of a squad.
fn exact_score(model: &Model, score: Score) -> u128 {
    let counts = model.counts().map(|(sparked, landed)| (sparked.into(), u128::from(landed.max(1))));
    let common: u128 = counts.iter().map(|count| count.1).product();
    let part = |(sparked, landed): (u128, u128)| match score {
        Score::SparkedHits => sparked,
        Score::MeanShare => sparked * common / landed,
    };
    counts.into_iter().map(part).sum()
}

#[test]
fn results_and_failures_are_those_of_plain_enumeration() {
    let (mut met, mut unmet) = (0, 0);
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let squad = random::squad(&mut rng, seed as usize % 6 + 1);
        let options = Options::random(&mut rng, squad);
        let expected = options.enumerate(squad, &options.demands);
        match squad.optimize_with(&options.search()) {
            Ok(found) => {
                assert!(!found.is_empty());
                assert!(found.iter().map(Squad::swipes).eq(&expected), "seed {seed}: {options:?}");
                met += usize::from(!options.demands.is_empty());
            }
            Err(SearchError::Unmet { buffs }) => {
                let buffs: Vec<&str> = buffs.iter().map(String::as_str).collect();
                assert!(buffs.iter().all(|buff| options.demands.contains(buff)), "seed {seed}");
                assert!(options.enumerate(squad, &buffs).is_empty(), "seed {seed}");
                for spared in &buffs {
                    let rest: Vec<&str> = buffs.iter().copied().filter(|b| b != spared).collect();
                    assert!(!options.enumerate(squad, &rest).is_empty(), "seed {seed}");
                }
                unmet += 1;
            }
            Err(error) => panic!("seed {seed}: {error}"),
        }
    }
    assert!(met > 20 && unmet > 20, "{met} searches met their demands and {unmet} did not");
}

#[test]
fn a_search_without_options_gives_the_ten_best_of_plain_enumeration() {
    for (seed, members) in [(1, 1), (2, 2), (3, 3), (4, 4), (5, 4)] {
        let squad = random::squad(&mut Rng::with_seed(seed), members);
        let options = Options {
            orders: vec![None; members],
            positions: vec![None; members],
            demands: vec![],
            score: Score::SparkedHits,
            results: 10,
        };
        assert!(squad.optimize().iter().map(Squad::swipes).eq(&options.enumerate(squad, &[])));
    }
}
