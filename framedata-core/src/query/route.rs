//! Whether one hit leads to the next.

use core::fmt;

use crate::fighter::copy_handle;
use crate::{Fighter, Length, Move, formula};

impl<R> Move<'_, R> {
    /// Whether it leaves enough advantage on hit for `second` to start up. Frames only: a [`Route`] minds distance.
    #[inline]
    #[must_use]
    pub const fn links(self, second: Move<'_, R>) -> bool {
        self.link_window(second).is_some()
    }

    /// If it [`links`](Self::links) into `second`, on how many frames that can be started.
    #[inline]
    #[must_use]
    pub const fn link_window(self, second: Move<'_, R>) -> Option<i32> {
        match self.on_hit() {
            Some(on_hit) if second.is_attack() && second.startup() <= on_hit => {
                Some(formula::window(on_hit, second.startup()))
            }
            _ => None,
        }
    }
}

/// How a move of a [`Route`] follows the one before, with its window: 1 when it has no frame to spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Join {
    /// It cuts the move before short.
    Cancel(i32),
    /// It starts once the move before has recovered.
    Link(i32),
}

impl Join {
    /// On how many frames the move can be started.
    #[must_use]
    pub const fn window(self) -> i32 {
        let (Self::Cancel(window) | Self::Link(window)) = self;
        window
    }

    /// Whether it is a link, not a cancel.
    #[must_use]
    pub const fn is_link(self) -> bool {
        matches!(self, Self::Link(_))
    }
}

/// Why a move cannot start or continue a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteError {
    /// It is a utility move.
    NotAnAttack,
    /// It is a follow-up, and comes first.
    FollowUpFirst,
    /// It is unblockable, and does not come first.
    Unblockable,
    /// It costs this much more meter than is left.
    Unaffordable(i32),
    /// It falls this far short.
    OutOfRange(Length),
    /// The move before cannot cancel into it, and it cannot be linked into or that move knocks down.
    NoWayIn,
    /// It lands after the defender has recovered.
    TooLate {
        /// Whether it was tried as a link, not a cancel.
        is_link: bool,
        /// The frame on which it lands.
        arrival: i32,
        /// The last frame that would do.
        deadline: i32,
    },
    /// It would have to be this many frames slower to land after the projectile before it.
    Overtakes(i32),
}

impl fmt::Display for RouteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frames = |count| if count == 1 { "frame" } else { "frames" };
        match *self {
            Self::NotAnAttack => f.write_str("it is no attack"),
            Self::FollowUpFirst => f.write_str("a follow-up cannot come first"),
            Self::Unblockable => f.write_str("only the first move may be unblockable"),
            Self::Unaffordable(meter) => write!(f, "it is {meter} meter short"),
            Self::OutOfRange(distance) => write!(f, "it falls {distance} short"),
            Self::NoWayIn => f.write_str("neither a cancel nor a link leads to it"),
            Self::TooLate { arrival, deadline, .. } => {
                write!(f, "it is {} {} too late", arrival - deadline, frames(arrival - deadline))
            }
            Self::Overtakes(by) => {
                write!(f, "it overtakes the projectile before it by {by} {}", frames(by))
            }
        }
    }
}

impl core::error::Error for RouteError {}

/// A combo in progress: its last move, and where that leaves the fighters.
pub struct Route<'a, R> {
    last: Move<'a, R>,
    join: Option<Join>,
    distance: Length,
    /// The frames that the last move's projectile flew.
    travel: i32,
    /// The frames that a counter-hit added to the last move's stun.
    counter: i32,
    meter: i32,
    move_count: usize,
    damage: i64,
}

copy_handle!(Route);

impl<'a, R> Route<'a, R> {
    /// The route that opens with `first` at point blank, with a full meter.
    ///
    /// # Errors
    ///
    /// Why `first` cannot open a route.
    pub const fn start(first: Move<'a, R>) -> Result<Self, RouteError> {
        Self::start_at(first, first.fighter.point_blank(), first.fighter.full_meter())
    }

    /// The route that opens with `first` from `distance` away, with `meter` to spend.
    ///
    /// # Errors
    ///
    /// Why `first` cannot open a route.
    pub const fn start_at(first: Move<'a, R>, distance: Length, meter: i32) -> Result<Self, RouteError> {
        if first.follow_up() {
            return Err(RouteError::FollowUpFirst);
        }
        let neutral =
            Self { last: first, join: None, distance, travel: 0, counter: 0, meter, move_count: 0, damage: 0 };
        match neutral.travel_of(first) {
            Ok(travel) => Ok(neutral.landed(first, None, travel)),
            Err(error) => Err(error),
        }
    }

    /// The same route, had its last move been a counter-hit that adds `frames` to its hitstun.
    #[must_use]
    pub const fn countered(self, frames: u16) -> Self {
        Self { counter: frames as i32, ..self }
    }

    /// The route with `next`, a move of the same fighter, added: by a cancel if that works, or else by a link.
    ///
    /// # Errors
    ///
    /// Why `next` does not follow.
    pub const fn then(self, next: Move<'a, R>) -> Result<Self, RouteError> {
        if next.is_attack() && !next.is_blockable() {
            return Err(RouteError::Unblockable);
        }
        let travel = match self.travel_of(next) {
            Ok(travel) => travel,
            Err(error) => return Err(error),
        };
        let arrival = next.startup() + travel;
        let join = match self.cancel_into(next, arrival) {
            Ok(cancel) => cancel,
            Err(cancel_error) => match (self.link_into(next, arrival), cancel_error) {
                (Ok(link), _) => link,
                (Err(error), RouteError::NoWayIn) | (Err(_), error) => return Err(error),
            },
        };
        Ok(self.landed(next, Some(join), travel))
    }

    /// The route after each of `moves`, from [`start`](Self::start). It ends with the first error.
    pub fn steps<I>(moves: I) -> impl Iterator<Item = Result<Self, RouteError>> + Clone
    where
        I: IntoIterator<Item = Move<'a, R>, IntoIter: Clone>,
    {
        moves.into_iter().scan(None, |previous: &mut Option<Result<Self, RouteError>>, next| {
            *previous = Some(Self::after(previous.transpose().ok()?, next));
            *previous
        })
    }

    pub(crate) const fn after(before: Option<Self>, next: Move<'a, R>) -> Result<Self, RouteError> {
        match before {
            Some(route) => route.then(next),
            None => Self::start(next),
        }
    }

    /// Its last move.
    #[must_use]
    pub const fn last(self) -> Move<'a, R> {
        self.last
    }

    /// How its last move followed the one before; `None` for the first.
    #[must_use]
    pub const fn join(self) -> Option<Join> {
        self.join
    }

    /// How far apart the fighters now stand.
    #[must_use]
    pub const fn distance(self) -> Length {
        self.distance
    }

    /// The frames that its last move's projectile flew; 0 without one.
    #[must_use]
    pub const fn travel(self) -> i32 {
        self.travel
    }

    /// The meter left to spend. Meter gained on the way is not counted.
    #[must_use]
    pub const fn meter(self) -> i32 {
        self.meter
    }

    /// How many moves it has.
    #[must_use]
    pub const fn move_count(self) -> usize {
        self.move_count
    }

    /// Its damage so far, each hit scaled and rounded down.
    #[must_use]
    pub const fn damage(self) -> i64 {
        self.damage
    }

    const fn travel_of(&self, next: Move<'a, R>) -> Result<i32, RouteError> {
        match next.travel(self.distance) {
            _ if !next.is_attack() => Err(RouteError::NotAnAttack),
            _ if next.meter_cost() > self.meter => {
                Err(RouteError::Unaffordable(next.meter_cost().saturating_sub(self.meter)))
            }
            None => Err(RouteError::OutOfRange(self.distance.minus(next.max_range()))),
            Some(travel) => Ok(travel),
        }
    }

    const fn cancel_into(&self, next: Move<'a, R>, arrival: i32) -> Result<Join, RouteError> {
        if self.last.hitstun() == 0 || !self.last.can_cancel_into(next) {
            return Err(RouteError::NoWayIn);
        }
        self.timed(false, arrival, self.last.hitstun())
    }

    const fn link_into(&self, next: Move<'a, R>, arrival: i32) -> Result<Join, RouteError> {
        match self.last.on_hit() {
            Some(on_hit) if next.is_opener() => self.timed(true, arrival, on_hit),
            _ => Err(RouteError::NoWayIn),
        }
    }

    /// The defender is stunned from the frame after the last move lands until `advantage` runs out.
    const fn timed(&self, is_link: bool, arrival: i32, advantage: i32) -> Result<Join, RouteError> {
        let deadline = advantage + self.travel + self.counter;
        let first_stunned = advantage + self.travel - self.last.hitstun() + 1;
        let window = formula::window(deadline, arrival);
        if arrival > deadline {
            Err(RouteError::TooLate { is_link, arrival, deadline })
        } else if arrival < first_stunned {
            Err(RouteError::Overtakes(first_stunned - arrival))
        } else {
            Ok(if is_link { Join::Link(window) } else { Join::Cancel(window) })
        }
    }

    const fn landed(&self, next: Move<'a, R>, join: Option<Join>, travel: i32) -> Self {
        Self {
            last: next,
            join,
            distance: next.closed(self.distance).plus(next.hit_pushback()),
            travel,
            counter: 0,
            meter: self.meter - next.meter_cost(),
            move_count: self.move_count + 1,
            damage: self.damage + next.scaled_damage(self.move_count),
        }
    }
}

impl<R> Fighter<'_, R> {
    /// One hit's `damage` in a combo after `moves_before` other moves: scaled, and rounded down.
    #[inline]
    #[must_use]
    pub const fn scaled(self, damage: i32, moves_before: usize) -> i64 {
        damage as i64 * self.scaling(moves_before) as i64 / 100
    }
}

impl<R> Move<'_, R> {
    /// Its damage in a combo after `moves_before` others: each hit is scaled, and rounded down.
    #[must_use]
    pub const fn scaled_damage(self, moves_before: usize) -> i64 {
        let (mut damage, mut index) = (0, 0);
        while let Some(hit) = self.hit(index) {
            damage += self.fighter.scaled(hit.damage(), moves_before);
            index += 1;
        }
        damage
    }
}

impl<R> fmt::Debug for Route<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Route")
            .field("last", &self.last.key())
            .field("join", &self.join)
            .field("distance", &self.distance)
            .field("meter", &self.meter)
            .field("move_count", &self.move_count)
            .field("damage", &self.damage)
            .finish_non_exhaustive()
    }
}
