//! A set of goals as bits, in a shape that compiles to vector instructions on any target.

/// Sixteen goals of equal worth.
pub(super) type Lane = u16;

/// The place of one goal in a mask.
#[derive(Clone, Copy)]
pub(super) struct Bit {
    pub(super) lane: usize,
    pub(super) flag: Lane,
}

/// A set of goals, `N` lanes wide.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Mask<const N: usize>([Lane; N]);

// The loops are `while` loops, since iterators would make a search in a debug build several times slower.
impl<const N: usize> Mask<N> {
    pub(super) const EMPTY: Self = Self([0; N]);
    pub(super) const FULL: Self = Self([Lane::MAX; N]);

    pub(super) fn insert(&mut self, bit: Bit) {
        self.0[bit.lane] |= bit.flag;
    }

    #[inline]
    pub(super) fn union(mut self, other: &Self) -> Self {
        let mut lane = 0;
        while lane < N {
            self.0[lane] |= other.0[lane];
            lane += 1;
        }
        self
    }

    #[inline]
    pub(super) fn contains(&self, other: &Self) -> bool {
        self.union(other).0 == self.0
    }

    /// The sum of the goals' weights, if that fits 16 bits.
    #[inline]
    pub(super) fn rough_worth(&self, weights: &[u16; N]) -> u16 {
        let (mut sum, mut lane) = (0, 0);
        while lane < N {
            sum += self.0[lane].count_ones() as u16 * weights[lane];
            lane += 1;
        }
        sum
    }

    /// The sum of the goals' weights.
    pub(super) fn worth(&self, weights: &[u128]) -> u128 {
        self.0.iter().zip(weights).map(|(lane, weight)| u128::from(lane.count_ones()) * weight).sum()
    }
}
