//! What a route has left to spend, counted coarsely and in the attacker's favour: meter, juggle and states.

use super::outlook::{Outlook, Prospect};
use crate::{Move, Route, States};

const MOST_BARS: i32 = 8;
const MOST_JUGGLE_UNITS: i32 = 8;
/// With more states to spend than this, they are not counted.
const MOST_CHARGES: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Purse {
    bars: u8,
    /// 0 before a launch, and then 1 more than the units that are left.
    juggle: u8,
    charges: u8,
}

/// What one step takes from a [`Purse`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Price {
    bars: u8,
    juggle: u8,
    charges: u8,
    launches: bool,
}

/// The units that a fighter's purses are counted in.
pub(super) struct Currency {
    bar_size: i32,
    most_bars: u8,
    /// The size of a unit, and the limit; `None` if juggles are not counted.
    juggle: Option<(i32, i32)>,
    /// The states that are held, counted, and spent by some move.
    charges: States,
    juggle_levels: u8,
}

impl Currency {
    /// `meter` is all that a route could come by. It counts only meter unless that leaves at most `most_purses`.
    pub fn new<R>(outlook: &Outlook<'_, R>, meter: i32, most_purses: usize) -> Self {
        let fighter = outlook.fighter;
        let bar_size = outlook.least_cost.unwrap_or(i32::MAX).max(meter / MOST_BARS);
        let limit = fighter.juggle_limit().filter(|_| fighter.moves().any(|it| it.juggle_cost() > 0));
        let spent: States = fighter.moves().map(Move::spends).collect();
        let charges = spent - (spent - outlook.states);
        let meter_alone = Self {
            bar_size,
            most_bars: (meter / bar_size) as u8,
            juggle: None,
            charges: States::NONE,
            juggle_levels: 1,
        };
        let juggle = limit.map(|limit| ((limit - 1).max(0) / MOST_JUGGLE_UNITS + 1, limit));
        let all = Self {
            juggle,
            juggle_levels: juggle.map_or(1, |(unit, limit)| (limit / unit) as u8 + 2),
            charges: if charges.0.count_ones() <= MOST_CHARGES { charges } else { States::NONE },
            ..meter_alone
        };
        if all.purses() <= most_purses { all } else { meter_alone }
    }

    #[inline]
    fn meter_levels(&self) -> usize {
        usize::from(self.most_bars) + 1
    }

    /// How many different ones there are.
    #[inline]
    pub fn purses(&self) -> usize {
        self.meter_levels() * usize::from(self.juggle_levels) * (self.charges_in(States::ALL) as usize + 1)
    }

    /// Its place among all [`purses`](Self::purses).
    #[inline]
    pub fn index(&self, purse: Purse) -> usize {
        usize::from(purse.charges * self.juggle_levels + purse.juggle) * self.meter_levels() + usize::from(purse.bars)
    }

    #[inline]
    fn charges_in(&self, states: States) -> u8 {
        (states.0 & self.charges.0).count_ones() as u8
    }

    /// What `route` has left, with the meter that it `may_gain`.
    pub fn purse<R>(&self, route: &Route<'_, R>, may_gain: i32) -> Purse {
        Purse {
            bars: (route.meter().saturating_add(may_gain) / self.bar_size).min(self.most_bars.into()) as u8,
            juggle: self
                .juggle
                .zip(route.position.juggle)
                .map_or(0, |((unit, limit), spent)| ((limit - spent) / unit) as u8 + 1),
            charges: self.charges_in(route.states()),
        }
    }

    pub fn price<R>(&self, prospect: &Prospect<'_, R>) -> Price {
        let units = |amount: i32, unit: i32| (amount / unit).try_into().unwrap_or(u8::MAX);
        Price {
            bars: units(prospect.moves().map(Move::meter_cost).sum(), self.bar_size),
            juggle: self.juggle.map_or(0, |(unit, _)| units(prospect.next.juggle_cost(), unit)),
            charges: prospect.moves().map(|it| self.charges_in(it.spends())).sum(),
            launches: self.juggle.is_some() && prospect.next.launch().is_some(),
        }
    }

    /// What is left of `purse`; `None` if it does not cover `price`.
    #[inline]
    pub fn pay(&self, purse: Purse, price: Price) -> Option<Purse> {
        let juggle = match purse.juggle {
            0 if price.launches => self.juggle_levels - 1,
            0 => 0,
            level => level.checked_sub(price.juggle).filter(|&level| level > 0)?,
        };
        Some(Purse {
            bars: purse.bars.checked_sub(price.bars)?,
            juggle,
            charges: purse.charges.checked_sub(price.charges)?,
        })
    }
}
