//! The walk over every placement, which keeps the best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::goals::Goals;
use super::mask::{Lane, Mask};
use super::pairs::{Pairs, Row};
use super::slots::{Choices, Placement, SLOTS, Slots, place};
use crate::squad::{MAX_MEMBERS, Squad};

/// Up to `count` placements that meet the demands, best first. `count` is at least 1.
pub(super) fn best<'a>(squad: Squad<'a>, choices: &Choices, goals: &Goals<'_>, count: usize) -> Vec<Squad<'a>> {
    // A width known at compile time keeps a mask in registers. The last holds the largest squad that the limits allow.
    let walk = match goals.weights.len() {
        0..=8 => walk::<8>,
        9..=16 => walk::<16>,
        17..=24 => walk::<24>,
        25..=32 => walk::<32>,
        33..=48 => walk::<48>,
        49..=128 => walk::<128>,
        _ => walk::<448>,
    };
    let members = 0..squad.swipes().len();
    walk(squad, choices, goals, count)
        .into_iter()
        .map(|(_, placement)| place(squad, members.clone().zip(placement.map(usize::from))))
        .collect()
}

/// A placement and its score. The better one is the lesser.
type Ranked = (Reverse<u128>, Placement);

fn walk<const N: usize>(squad: Squad<'_>, choices: &Choices, goals: &Goals<'_>, count: usize) -> Vec<Ranked> {
    let members = squad.swipes().len();
    let pairs = Pairs::<N>::new(squad, goals);
    let best = Best::new(&goals.weights, pairs.required, count);
    let mut walk = Walk { pairs: &pairs, choices, placed: [0; MAX_MEMBERS], best };
    let mut scratch = vec![[Mask::EMPTY; SLOTS]; members * (members - 1) / 2];
    walk.place(0, Mask::EMPTY, Slots::all(members), &pairs.alone, &mut scratch);
    walk.best.kept.into_sorted_vec()
}

struct Walk<'w, const N: usize> {
    pairs: &'w Pairs<N>,
    choices: &'w Choices,
    placed: Placement,
    best: Best<'w, N>,
}

impl<const N: usize> Walk<'_, N> {
    /// Tries `member` in each free slot, then the later members. `met` is what the earlier members meet, and `gains`
    /// is what this member and each later one would add to that from each free slot.
    fn place(&mut self, member: usize, met: Mask<N>, free: Slots, gains: &[Row<N>], scratch: &mut [Row<N>]) {
        let [own_gains, later_gains @ ..] = gains else {
            return self.best.offer(met, &self.placed);
        };
        let (next_gains, scratch) = scratch.split_at_mut(later_gains.len());
        let with_later = &self.pairs.with_later[member];
        for slot in self.choices.of(member, free, &self.placed) {
            self.placed[member] = slot as u8;
            let (met, free) = (met.union(&own_gains[slot]), free.after_taking(slot));
            let together = &with_later[slot];
            // Nearly all the time is spent on the last member, so it is placed without another call.
            if let [last_gains] = later_gains {
                for last in self.choices.of(member + 1, free, &self.placed) {
                    self.placed[member + 1] = last as u8;
                    let met = met.union(&last_gains[last]).union(&together[0][last]);
                    self.best.offer(met, &self.placed);
                }
                continue;
            }
            for ((next, gains), together) in next_gains.iter_mut().zip(later_gains).zip(together) {
                for slot in free {
                    next[slot] = gains[slot].union(&together[slot]);
                }
            }
            self.place(member + 1, met, free, next_gains, scratch);
        }
    }
}

/// The best placements so far.
struct Best<'w, const N: usize> {
    /// The worst is on top.
    kept: BinaryHeap<Ranked>,
    count: usize,
    required: Mask<N>,
    weights: &'w [u128],
    /// The weights in units of `scale`, rounded up, so that a rough score is never under the true one.
    rough_weights: [u16; N],
    scale: u128,
    /// A placement whose rough score is under this cannot be kept.
    rough_bar: u16,
}

impl<'w, const N: usize> Best<'w, N> {
    fn new(weights: &'w [u128], required: Mask<N>, count: usize) -> Self {
        // The full mask must fit 16 bits, though rounding up adds as much as 1 for each goal.
        let room = u128::from(u16::MAX) - N as u128 * u128::from(Lane::BITS);
        let scale = Mask::<N>::FULL.worth(weights).div_ceil(room).max(1);
        let mut rough_weights = [0; N];
        for (rough, weight) in rough_weights.iter_mut().zip(weights) {
            *rough = weight.div_ceil(scale) as u16;
        }
        let kept = BinaryHeap::new();
        Self { kept, count, required, weights, rough_weights, scale, rough_bar: 0 }
    }

    #[inline]
    fn offer(&mut self, met: Mask<N>, placement: &Placement) {
        if met.rough_worth(&self.rough_weights) >= self.rough_bar && met.contains(&self.required) {
            self.keep_if_better((Reverse(met.worth(self.weights)), *placement));
        }
    }

    #[cold]
    fn keep_if_better(&mut self, ranked: Ranked) {
        if self.kept.len() == self.count {
            if self.kept.peek().is_some_and(|worst| *worst < ranked) {
                return;
            }
            self.kept.pop();
        }
        self.kept.push(ranked);
        // Placements come in the order that breaks ties, so a later one must beat the worst outright.
        if let Some((Reverse(worst), _)) = self.kept.peek().filter(|_| self.kept.len() == self.count) {
            self.rough_bar = ((worst / self.scale) as u16).saturating_add(1);
        }
    }
}
