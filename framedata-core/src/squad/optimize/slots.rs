//! Where a member can go: a slot is a place in the swipe order together with a position.

use super::{Search, SearchError};
use crate::squad::{MAX_MEMBERS, Position, Squad, SquadSpec, Swipe};

/// How many slots there are.
pub(super) const SLOTS: usize = MAX_MEMBERS * MAX_MEMBERS;

/// The slot of each member: `order * 6 + position`. Comparing two placements breaks a tie between them.
pub(super) type Placement = [u8; MAX_MEMBERS];

/// A set of slots, which iterates in rising order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slots(u64);

impl Slots {
    const FIRST_ORDER: u64 = 0b11_1111;
    const FIRST_POSITION: u64 = 0o01_01_01_01_01_01;

    /// Every slot of a squad of this size.
    pub(super) const fn all(members: usize) -> Self {
        Self((1 << (members * MAX_MEMBERS)) - 1)
    }

    /// Those still free once a member has taken `slot`.
    #[inline]
    pub(super) fn after_taking(self, slot: usize) -> Self {
        const CLASHES: &[u64; SLOTS] = &{
            let (mut clashes, mut slot) = ([0; SLOTS], 0);
            while slot < SLOTS {
                clashes[slot] = Slots::at_order(slot / MAX_MEMBERS).0 | Slots::at_position(slot % MAX_MEMBERS).0;
                slot += 1;
            }
            clashes
        };
        Self(self.0 & !CLASHES[slot])
    }

    const fn at_order(order: usize) -> Self {
        Self(Self::FIRST_ORDER << (order * MAX_MEMBERS))
    }

    const fn at_position(position: usize) -> Self {
        Self(Self::FIRST_POSITION << position)
    }
}

impl Iterator for Slots {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let slot = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(slot)
    }
}

/// The slots that each member may take.
pub(super) struct Choices {
    allowed: [Slots; MAX_MEMBERS],
    /// The last earlier member that could swap with this one and leave the same squad.
    twin: [Option<usize>; MAX_MEMBERS],
}

impl Choices {
    pub(super) fn free(squad: Squad<'_>) -> Self {
        Self::new(squad, [Slots::all(squad.swipes().len()); MAX_MEMBERS])
    }

    pub(super) fn pinned(squad: Squad<'_>, search: &Search) -> Result<Self, SearchError> {
        let members = squad.swipes().len();
        let in_squad = |index| {
            if index < members { Ok(index) } else { Err(SearchError::PastTheEnd { index, members }) }
        };
        let mut pins = Vec::new();
        for &(member, position) in &search.positions {
            let slots = Slots::at_position(position as usize);
            pins.push((in_squad(member)?, slots, SearchError::PositionTaken(position)));
        }
        for &(member, order) in &search.orders {
            let slots = Slots::at_order(in_squad(order)?);
            pins.push((in_squad(member)?, slots, SearchError::OrderTaken(order)));
        }

        let mut allowed = [Slots::all(members); MAX_MEMBERS];
        for (member, slots, taken) in pins {
            if (0..members).any(|other| other != member && allowed[other].0 & !slots.0 == 0) {
                return Err(taken);
            }
            allowed[member].0 &= slots.0;
            if allowed[member].0 == 0 {
                return Err(SearchError::PinnedTwice { member });
            }
        }
        Ok(Self::new(squad, allowed))
    }

    fn new(squad: Squad<'_>, allowed: [Slots; MAX_MEMBERS]) -> Self {
        let swipes = squad.swipes();
        let identity = |member: usize| (swipes[member].unit, swipes[member].recast, allowed[member]);
        let mut twin = [None; MAX_MEMBERS];
        for (member, twin) in twin.iter_mut().enumerate().take(swipes.len()) {
            *twin = (0..member).rfind(|&earlier| identity(earlier) == identity(member));
        }
        Self { allowed, twin }
    }

    /// Which of the `free` slots a member may take, once the earlier members are `placed`. Twins keep their order, so
    /// that no squad is found twice.
    #[inline]
    pub(super) fn of(&self, member: usize, free: Slots, placed: &Placement) -> Slots {
        let past_twin = match self.twin[member] {
            Some(twin) => u64::MAX << placed[twin],
            None => u64::MAX,
        };
        Slots(free.0 & self.allowed[member].0 & past_twin)
    }
}

/// The squad with each `(member, slot)` in place, and a placeholder at any order that is left.
pub(super) fn place<'a>(squad: Squad<'a>, slots: impl IntoIterator<Item = (usize, usize)>) -> Squad<'a> {
    // A wait is the player's, so it stays at its place in the order.
    let mut swipes: [_; MAX_MEMBERS] =
        std::array::from_fn(|order| Swipe { wait: squad.swipes().get(order).map_or(0, |it| it.wait), ..Swipe::UNUSED });
    for (member, slot) in slots {
        let position = Position::ALL[slot % MAX_MEMBERS];
        swipes[slot / MAX_MEMBERS] =
            Swipe { position, wait: swipes[slot / MAX_MEMBERS].wait, ..squad.swipes()[member] };
    }
    Squad::from_checked(&SquadSpec {
        name: squad.name(),
        cut_in: squad.cut_in(),
        enemies: squad.enemies(),
        swipes: &swipes[..squad.swipes().len()],
    })
}
