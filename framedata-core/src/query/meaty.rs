//! Whiffed moves that time an attack to meet a defender's wake-up.

use std::fmt;
use std::sync::Arc;

use crate::fighter::copy_handle;
use crate::{Move, MoveId, Stance};

const MOST_WHIFFS: usize = 3;

/// A way to be active on the defender's first frame up. See [`Move::meaty_setups`].
pub struct Meaty<'a, R> {
    whiffs: [Option<MoveId>; MOST_WHIFFS],
    attack: Move<'a, R>,
    /// The attack's frame that meets the wake-up.
    frame: i32,
}

copy_handle!(Meaty);

impl<'a, R> Move<'a, R> {
    /// Every way to make `attack` meet the wake-up from this knockdown, by whiffing up to three moves first.
    ///
    /// The latest active frame comes first, and then the fewest whiffs. Reorderings count once. Frames only: how far
    /// the defender is thrown is the game's affair.
    ///
    /// # Errors
    ///
    /// Why the two moves cannot make a setup.
    pub fn meaty_setups(self, attack: Self) -> Result<impl Iterator<Item = Meaty<'a, R>>, MeatyError> {
        let knockdown = self.knockdown().ok_or(MeatyError::NoKnockdown)?;
        if self.projectile().is_some() {
            return Err(MeatyError::ProjectileKnockdown);
        } else if !attack.is_opener() {
            return Err(MeatyError::NoOpener);
        } else if attack.projectile().is_some() {
            return Err(MeatyError::ProjectileAttack);
        }
        let is_free = |it: &Self| it.stance() != Stance::Airborne && !it.follow_up() && it.meter_cost() == 0;
        let mut pool: Vec<_> = self.fighter.moves().filter(is_free).map(|it| (it.whiff_total(), it.id())).collect();
        pool.sort_by_key(|&(frames, _)| frames);
        let pool: Arc<[_]> = pool.into();

        let frames = attack.hits().rev().flat_map(|hit| (hit.first_frame()..=hit.last_frame()).rev());
        let plans = frames.flat_map(|frame| (0..=MOST_WHIFFS).map(move |count| (frame, count)));
        Ok(plans.flat_map(move |(frame, count)| {
            whiffs(Arc::clone(&pool), 0, count, knockdown + 1 - frame).map(move |whiffs| Meaty {
                whiffs,
                attack,
                frame,
            })
        }))
    }
}

/// Each way for `count` moves of `pool[from..]`, which is sorted by length, to last exactly `frames`.
#[inline] // So that a build which never searches generates no code for it.
fn whiffs(
    pool: Arc<[(i32, MoveId)]>,
    from: usize,
    count: usize,
    frames: i32,
) -> Box<dyn Iterator<Item = [Option<MoveId>; MOST_WHIFFS]> + Send> {
    if count == 0 {
        return Box::new((frames == 0).then_some([None; MOST_WHIFFS]).into_iter());
    }
    // The next is the shortest of those left, and the last must fit exactly.
    let end = pool.partition_point(|&(length, _)| length * count as i32 <= frames);
    let start = if count == 1 { pool.partition_point(|&(length, _)| length < frames) } else { 0 };
    Box::new((start.max(from)..end).flat_map(move |index| {
        let (length, next) = pool[index];
        whiffs(Arc::clone(&pool), index, count - 1, frames - length).map(move |[a, b, _]| [Some(next), a, b])
    }))
}

impl<'a, R> Meaty<'a, R> {
    /// The moves to whiff, shortest first. Any order does as well.
    pub fn whiffs(self) -> impl Iterator<Item = Move<'a, R>> + Clone {
        self.whiffs.into_iter().flatten().map(move |id| self.attack.fighter.by_id(id))
    }

    /// Which active frame meets the wake-up, counting from 1 and across any gaps between hits.
    #[must_use]
    pub const fn active_frame(self) -> i32 {
        self.frame - self.attack.startup() + 1
    }

    /// The attack's [`on_block`](Move::on_block), landing this late.
    #[must_use]
    pub fn on_block(self) -> Option<i32> {
        self.raised(self.attack.on_block())
    }

    /// The attack's [`on_hit`](Move::on_hit), landing this late.
    #[must_use]
    pub fn on_hit(self) -> Option<i32> {
        self.raised(self.attack.on_hit())
    }

    /// The attack's [`knockdown`](Move::knockdown), landing this late.
    #[must_use]
    pub fn knockdown(self) -> Option<i32> {
        self.raised(self.attack.knockdown())
    }

    /// Advantage counts from the last hit, which lands on time when an earlier one meets the wake-up.
    fn raised(self, advantage: Option<i32>) -> Option<i32> {
        Some(advantage? + (self.frame - self.attack.last_hit()?.first_frame()).max(0))
    }
}

impl<R> fmt::Debug for Meaty<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Meaty")
            .field("whiffs", &self.whiffs().map(Move::key).collect::<Vec<_>>())
            .field("attack", &self.attack.key())
            .field("active_frame", &self.active_frame())
            .finish()
    }
}

/// Why two moves have no [`meaty_setups`](Move::meaty_setups).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MeatyError {
    /// The first does not knock down.
    NoKnockdown,
    /// The first is a projectile.
    ProjectileKnockdown,
    /// The second is airborne, a follow-up or no attack.
    NoOpener,
    /// The second is a projectile.
    ProjectileAttack,
}

impl fmt::Display for MeatyError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoKnockdown => "the first move does not knock down",
            Self::ProjectileKnockdown => "the knockdown is a projectile, whose timing depends on distance",
            Self::NoOpener => "the meaty must be a grounded attack that is no follow-up",
            Self::ProjectileAttack => "the meaty is a projectile, whose timing depends on distance",
        })
    }
}

impl std::error::Error for MeatyError {}
