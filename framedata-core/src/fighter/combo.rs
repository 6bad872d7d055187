//! The routes that a designer wrote down.

use core::fmt;

use super::layout::{ComboView, IdView, StepView};
use super::{Fighter, Listed, Move, MoveId, States};
use crate::play::Direction;
use crate::{Act, Counter, Join, Length, Route, RouteStep, Situation};

/// A route from a fighter's `combos`, which is known to connect.
///
/// ```
/// let confirm = roster::BELL.combos().next().unwrap();
/// assert_eq!((confirm.key(), confirm.damage(), confirm.tightest_link()), ("confirm", 148, Some(1)));
/// ```
pub struct Combo<'a, R> {
    fighter: Fighter<'a, R>,
    record: ComboView<'a>,
}

copy_handle!(Combo);

impl<'a, R> Fighter<'a, R> {
    /// Its `combos`, as written.
    pub fn combos(self) -> impl Iterator<Item = Combo<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        self.list(self.header().combos()).iter().map(move |record| Combo { fighter: self, record: ComboView(record) })
    }
}

impl<'a, R> Combo<'a, R> {
    /// The name that it is written under.
    #[must_use]
    pub const fn key(self) -> &'a str {
        self.record.key().of_text(self.fighter.text)
    }

    /// The fighter that it belongs to.
    #[must_use]
    pub const fn fighter(self) -> Fighter<'a, R> {
        self.fighter
    }

    /// Where it starts, as its block says. To try it on a real defender, ask [`against`](Self::against).
    #[must_use]
    pub const fn situation(self) -> Situation {
        Situation {
            is_crouching: self.record.is_crouching(),
            distance: self.record.distance(),
            room: if self.record.is_cornered() { Some(Length::ZERO) } else { None },
            counter: if let Some(index) = self.record.on() { Some(Counter::ALL[index as usize]) } else { None },
            states: States(self.record.with()),
            ..Situation::DEFAULT
        }
    }

    /// Its moves in order.
    pub fn moves(self) -> impl Iterator<Item = Move<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        let ids = self.fighter.list(self.record.moves());
        ids.iter().map(move |id| self.fighter.by_id(MoveId::from_raw(IdView(id).id())))
    }

    /// Its moves, walks and jumps, as they are written.
    pub fn acts(self) -> impl Iterator<Item = Act<'a, R>> + ExactSizeIterator + DoubleEndedIterator + Clone {
        let acts = if self.record.acts().size == 0 { self.record.moves() } else { self.record.acts() };
        self.fighter.list(acts).iter().map(move |id| Act::from_raw(self.fighter, IdView(id).id()))
    }

    /// Each step with the compiler's timing: how it follows, and the damage so far. An airborne first move has its jump.
    pub fn steps(self) -> impl Iterator<Item = RouteStep<'a, R>> + Clone {
        let played = self.fighter.list(self.record.played()).iter().map(StepView).map(move |step| RouteStep {
            act: Act::from_raw(self.fighter, step.act()),
            direction: Direction::ALL[usize::from(step.direction())],
            frames: step.frames(),
            start_frame: step.start_frame(),
            join: match step.window() {
                0 => None,
                window => Some(if window > 0 { Join::Link(window) } else { Join::Cancel(-window) }),
            },
            damage: step.damage() as i64,
            distance: step.distance(),
        });
        played.chain(self.solved().map(RouteStep::from))
    }

    /// The damage of the whole route, scaled.
    #[must_use]
    pub fn damage(self) -> i64 {
        self.steps().fold(0, |_, step| step.damage)
    }

    /// The smallest window of its links, in frames; `None` if it is all cancels.
    #[must_use]
    pub fn tightest_link(self) -> Option<i32> {
        match self.played_from() {
            Some(_) => self.steps().filter_map(RouteStep::link_window).min(),
            None => self.solved().filter_map(Route::link_window).min(),
        }
    }

    /// The distance from which the compiler played it, unless arithmetic gives its timing.
    pub(crate) fn played_from(self) -> Option<Length> {
        (self.record.played().size > 0).then(|| self.record.played_from())
    }

    /// The route after each move, if arithmetic gives its timing.
    fn solved(self) -> impl Iterator<Item = Route<'a, R>> + Clone {
        let is_plain = self.played_from().is_none() && self.record.acts().size == 0;
        Route::steps(self.moves().filter(move |_| is_plain), self.situation()).map_while(Result::ok)
    }
}

impl<R> fmt::Debug for Combo<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Combo").field("key", &self.key()).field("moves", &Listed(self.acts().map(Act::key))).finish()
    }
}
