//! Whether one hit leads to the next.

use core::fmt;

use crate::contact::{Attempt, MOST_PROJECTILES, Position, Way};
use crate::fighter::copy_handle;
use crate::{Aim, Length, Move, Target, formula};

impl<R> Move<'_, R> {
    /// Whether the defender can still be hit when `second` has started up. Frames only: a [`Route`] minds distance.
    #[inline]
    #[must_use]
    pub const fn links(self, second: Move<'_, R>) -> bool {
        self.link_window(second).is_some()
    }

    /// If it [`links`](Self::links) into `second`, a move of the same fighter, on how many frames that can be started.
    #[inline]
    #[must_use]
    pub const fn link_window(self, second: Move<'_, R>) -> Option<i32> {
        match self.link_frames() {
            Some(frames) if second.is_attack() && second.startup() <= frames && self.fighter.owns(second) => {
                Some(formula::window(frames, second.startup()))
            }
            _ => None,
        }
    }

    /// For how long after it is over the defender can still be hit: its `on_hit`, or what is left of a fall.
    #[inline]
    pub(crate) const fn link_frames(self) -> Option<i32> {
        match self.last_hit() {
            Some(last) if last.hitstun() > 0 => Some(last.first_frame() + last.hitstun() - self.total()),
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
#[non_exhaustive]
pub enum RouteError {
    /// It is a move of another fighter.
    OtherFighter,
    /// It is a utility move.
    NotAnAttack,
    /// It is a follow-up, and comes first.
    FollowUpFirst,
    /// It is unblockable, and does not come first.
    Unblockable,
    /// It costs this much more meter than is left.
    Unaffordable(i32),
    /// One of its hits falls this far short.
    OutOfRange(Length),
    /// One of its hits is this far behind the defender.
    TooClose(Length),
    /// One of its hits is this far above the defender.
    TooHigh(Length),
    /// One of its hits is this far below the defender.
    TooLow(Length),
    /// It would launch a fifth projectile.
    TooManyProjectiles,
    /// The move before cannot cancel into it, and it cannot be linked into or that move knocks down at once.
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
            Self::OtherFighter => f.write_str("it is another fighter's move"),
            Self::NotAnAttack => f.write_str("it is no attack"),
            Self::FollowUpFirst => f.write_str("a follow-up cannot come first"),
            Self::Unblockable => f.write_str("only the first move may be unblockable"),
            Self::Unaffordable(meter) => write!(f, "it is {meter} meter short"),
            Self::OutOfRange(distance) => write!(f, "it falls {distance} short"),
            Self::TooClose(distance) => write!(f, "it strikes {distance} behind the defender"),
            Self::TooHigh(distance) => write!(f, "it passes {distance} above the defender"),
            Self::TooLow(distance) => write!(f, "it passes {distance} below the defender"),
            Self::TooManyProjectiles => write!(f, "{MOST_PROJECTILES} projectiles are in flight already"),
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
///
/// Each move is started as early as it works, and every one of its hits lands.
pub struct Route<'a, R> {
    last: Move<'a, R>,
    pub(crate) target: Target,
    pub(crate) position: Position,
    join: Option<Join>,
    start_frame: i32,
    move_count: usize,
    damage: i64,
}

copy_handle!(Route);

impl<'a, R> Route<'a, R> {
    /// The route that opens with `first` at point blank, with a full meter, against the rules' body.
    ///
    /// # Errors
    ///
    /// Why `first` cannot open a route.
    pub const fn start(first: Move<'a, R>) -> Result<Self, RouteError> {
        Self::start_at(first, first.fighter.point_blank(), first.fighter.full_meter())
    }

    /// The route that opens with `first` from `distance` away, with `meter` to spend, against the rules' body.
    ///
    /// # Errors
    ///
    /// Why `first` cannot open a route.
    pub const fn start_at(first: Move<'a, R>, distance: Length, meter: i32) -> Result<Self, RouteError> {
        Self::start_against(first.aim(), distance, meter)
    }

    /// [`start_at`](Self::start_at), with `first` aimed at a real defender: `jab.against(BELL.body().crouching())`.
    ///
    /// # Errors
    ///
    /// Why `first` cannot open a route.
    pub const fn start_against(first: Aim<'a, R>, distance: Length, meter: i32) -> Result<Self, RouteError> {
        let Aim { attack: last, target } = first;
        match Position::after_first(first, distance, meter, false) {
            _ if last.follow_up() => Err(RouteError::FollowUpFirst),
            Ok(position) => Ok(Self {
                last,
                target,
                position,
                join: None,
                start_frame: 1,
                move_count: 1,
                damage: last.scaled_damage(0),
            }),
            Err(error) => Err(error),
        }
    }

    /// The same route, had its last move been a counter-hit that adds `frames` to its hitstun.
    #[must_use]
    pub const fn countered(mut self, frames: u16) -> Self {
        self.position.counter = frames;
        self
    }

    /// The route with `next`, a move of the same fighter, added: by a cancel if that works, or else by a link.
    ///
    /// # Errors
    ///
    /// Why `next` does not follow.
    pub const fn then(self, next: Move<'a, R>) -> Result<Self, RouteError> {
        self.then_counting_to(next, i32::MAX)
    }

    /// [`then`](Self::then), for a search that only needs to know whether the window is `enough`.
    #[inline]
    pub(crate) const fn then_counting_to(&self, next: Move<'a, R>, enough: i32) -> Result<Self, RouteError> {
        if !self.last.fighter.owns(next) {
            return Err(RouteError::OtherFighter);
        } else if next.is_attack() && !next.is_blockable() {
            return Err(RouteError::Unblockable);
        }
        let attempt = Attempt::new(&self.position, self.last, next.against(self.target));
        let (entry, join) = match attempt.by(Way::Cancel, enough) {
            Ok(entry) => (entry, Join::Cancel(entry.window)),
            Err(cancel_error) => match (attempt.by(Way::Link, enough), cancel_error) {
                (Ok(entry), _) => (entry, Join::Link(entry.window)),
                (Err(error), RouteError::NoWayIn) | (Err(_), error) => return Err(error),
            },
        };
        Ok(Self {
            last: next,
            target: self.target,
            position: entry.position,
            join: Some(join),
            start_frame: self.start_frame.saturating_add(entry.start - 1),
            move_count: self.move_count + 1,
            damage: self.damage + next.scaled_damage(self.move_count),
        })
    }

    /// The route after each of `moves`, from [`start`](Self::start). It ends with the first error.
    pub fn steps<I>(moves: I) -> impl Iterator<Item = Result<Self, RouteError>> + Clone
    where
        I: IntoIterator<Item = Move<'a, R>, IntoIter: Clone>,
    {
        Self::steps_from(moves, Self::start)
    }

    /// [`steps`](Self::steps), from [`start_against`](Self::start_against).
    pub fn steps_against<I>(
        moves: I,
        target: Target,
        distance: Length,
        meter: i32,
    ) -> impl Iterator<Item = Result<Self, RouteError>> + Clone
    where
        I: IntoIterator<Item = Move<'a, R>, IntoIter: Clone>,
    {
        Self::steps_from(moves, move |first| Self::start_against(first.against(target), distance, meter))
    }

    fn steps_from<I>(
        moves: I,
        start: impl Fn(Move<'a, R>) -> Result<Self, RouteError> + Clone,
    ) -> impl Iterator<Item = Result<Self, RouteError>> + Clone
    where
        I: IntoIterator<Item = Move<'a, R>, IntoIter: Clone>,
    {
        moves.into_iter().scan(None, move |previous: &mut Option<Result<Self, RouteError>>, next| {
            *previous = Some(previous.transpose().ok()?.map_or_else(|| start(next), |route| route.then(next)));
            *previous
        })
    }

    #[cfg(feature = "std")]
    pub(crate) const fn after(before: Option<Self>, next: Move<'a, R>) -> Result<Self, RouteError> {
        match before {
            Some(route) => route.then(next),
            None => Self::start(next),
        }
    }

    /// A route of the same fighter and defender that stands at `position`, for a search that keeps nothing more.
    #[cfg(feature = "std")]
    pub(crate) const fn moved_to(&self, position: Position) -> Self {
        Self { last: self.last.fighter.by_id(position.last), position, ..*self }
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

    /// The frame on which its last move starts, if the first starts on frame 1. Hitstop is not counted.
    #[must_use]
    pub const fn start_frame(self) -> i32 {
        self.start_frame
    }

    /// The defender, in the posture that its last move leaves them in.
    #[must_use]
    pub const fn target(&self) -> Target {
        self.target.crouching_if(self.position.settled(self.last.fighter).is_crouching)
    }

    /// How far apart the fighters stand once its last move has landed.
    #[must_use]
    pub const fn distance(self) -> Length {
        self.position.settled(self.last.fighter).distance
    }

    /// The frames that its last move's projectile flew; 0 without one.
    #[must_use]
    pub const fn travel(self) -> i32 {
        if self.last.projectile().is_some() { self.position.arrival - self.last.startup() } else { 0 }
    }

    /// How many frames before the defender the attacker is free; after a knockdown, before the defender is up.
    #[must_use]
    pub const fn advantage(self) -> i32 {
        self.position.defender_free(self.last) - self.position.attacker_free(self.last)
    }

    /// The meter that the attacker has once its last move has landed: less what was spent, and with what was gained.
    #[must_use]
    pub const fn meter(self) -> i32 {
        self.position.settled(self.last.fighter).meter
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
}

impl<R> fmt::Debug for Route<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Route")
            .field("last", &self.last.key())
            .field("join", &self.join)
            .field("distance", &self.distance())
            .field("meter", &self.meter())
            .field("move_count", &self.move_count)
            .field("damage", &self.damage)
            .finish_non_exhaustive()
    }
}
