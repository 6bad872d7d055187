//! What a placement can achieve, each with a bit and a weight: a hit sparks, or a demanded buff reaches an attack.

use std::collections::BTreeMap;

use super::Score;
use super::mask::{Bit, Lane};
use crate::squad::{Squad, TimedAttack};

/// The goals of one search.
pub(super) struct Goals<'d> {
    /// By member, its attacks in the order of the timeline.
    pub(super) attacks: Vec<Vec<AttackGoals>>,
    pub(super) demands: &'d [&'d str],
    /// What each goal of a lane adds to the score.
    pub(super) weights: Vec<u128>,
}

/// The goals of one attack.
pub(super) struct AttackGoals {
    pub(super) sparks: Vec<SparkGoals>,
    /// One for each demand.
    pub(super) reached: Vec<Bit>,
}

/// One goal for each hit: to meet an attack that shares at least this many enemies with its own.
pub(super) struct SparkGoals {
    pub(super) enemies: u32,
    pub(super) hits: Vec<Bit>,
}

impl<'d> Goals<'d> {
    /// Without a score, only the demands count.
    pub(super) fn new(squad: Squad<'_>, score: Option<Score>, demands: &'d [&'d str]) -> Self {
        let mut lanes = Lanes::default();
        let mut attacks: Vec<Vec<_>> = squad.swipes().iter().map(|_| Vec::new()).collect();
        let hit_weights = score.map(|score| hit_weights(squad, score));
        for attack in squad.timeline().attacks() {
            let member = attack.cast().member();
            let sparks = match &hit_weights {
                Some(weights) => spark_goals(squad, attack, weights[member], &mut lanes),
                None => Vec::new(),
            };
            // A buff that reaches an attack reaches its recast, which comes no earlier.
            let demands = if attack.cast().is_recast() { 0 } else { demands.len() };
            attacks[member].push(AttackGoals { sparks, reached: lanes.take(demands, 0) });
        }
        Self { attacks, demands, weights: lanes.weights }
    }
}

/// A hit sparks on as many enemies as it shares with the widest attack that it meets. So each width that the squad has
/// is a goal, worth the enemies that it adds to the width below.
fn spark_goals(squad: Squad<'_>, attack: TimedAttack<'_>, weight: u128, lanes: &mut Lanes) -> Vec<SparkGoals> {
    let others = squad.timeline().attacks().filter(|other| !other.is(attack));
    let mut widths: Vec<u32> = others.map(|other| attack.enemies_shared(other)).collect();
    widths.sort_unstable();
    widths.dedup();
    let below = [0].into_iter().chain(widths.clone());
    let goals = widths.into_iter().zip(below).map(|(enemies, below)| SparkGoals {
        enemies,
        hits: lanes.take(attack.track().1.len(), weight * u128::from(enemies - below)),
    });
    goals.collect()
}

/// What one sparked hit of each member is worth. Shares are put over a common denominator, so that ties are exact.
fn hit_weights(squad: Squad<'_>, score: Score) -> Vec<u128> {
    let members = 0..squad.swipes().len();
    match score {
        Score::SparkedHits => members.map(|_| 1).collect(),
        Score::MeanShare => {
            let landed: Vec<u128> = members.map(|member| squad.landed_hits_of(member).max(1).into()).collect();
            let denominator: u128 = landed.iter().product();
            landed.into_iter().map(|landed| denominator / landed).collect()
        }
    }
}

/// Hands out bits, packing goals of equal weight into the same lanes.
#[derive(Default)]
struct Lanes {
    weights: Vec<u128>,
    last_of_weight: BTreeMap<u128, Bit>,
}

impl Lanes {
    fn take(&mut self, count: usize, weight: u128) -> Vec<Bit> {
        (0..count).map(|_| self.take_one(weight)).collect()
    }

    fn take_one(&mut self, weight: u128) -> Bit {
        let bit = match self.last_of_weight.get(&weight) {
            Some(&Bit { lane, flag }) if flag <= Lane::MAX / 2 => Bit { lane, flag: flag << 1 },
            _ => {
                self.weights.push(weight);
                Bit { lane: self.weights.len() - 1, flag: 1 }
            }
        };
        self.last_of_weight.insert(weight, bit);
        bit
    }
}
