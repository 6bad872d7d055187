//! Sets of a block's fields.

use std::iter;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of a block's fields, each known by its position in the [`Schema`](super::Schema).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldSet(pub(super) u64);

// The macros run unoptimised, where only `inline(always)` spares a call for each of these.
impl FieldSet {
    pub const EMPTY: Self = Self(0);

    #[inline(always)]
    pub const fn only(position: usize) -> Self {
        Self(1 << position)
    }

    /// Every field of a block that has `count` of them.
    pub const fn first(count: usize) -> Self {
        Self(u64::MAX >> (u64::BITS as usize - count))
    }

    /// `|`, for constants.
    #[inline(always)]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// This set if `condition` holds, or else the empty one.
    #[inline(always)]
    pub const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// From the lowest.
    pub fn positions(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let position = self.0.trailing_zeros() as usize;
            self.0 &= self.0.checked_sub(1)?;
            Some(position)
        })
    }
}

impl BitOr for FieldSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitAnd for FieldSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for FieldSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for FieldSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for FieldSet {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
