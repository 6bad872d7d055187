//! The most damage that a route could still add, which tells the search what to skip.
//!
//! Distances are too many to tabulate, and nearer is not always better, since a projectile gains frames in flight. So
//! distance is cut into bands and what can be spent into a [`Purse`], and every doubt goes the attacker's way: the ceiling may be too
//! high, which costs time, but never too low.

use std::sync::Arc;

use super::Work;
use super::outlook::Outlook;
use super::profile::Span;
use super::purse::{Currency, Price, Purse};
use crate::{Length, MoveId, Route};

const MOST_BANDS: usize = 64;
/// Large fighters, long routes and full purses get fewer bands, to keep the table about this size.
const ENTRIES: usize = 400_000;
/// Past this size with a single band, juggles and states are not counted.
const MOST_ENTRIES: usize = 4_000_000;
/// What it counts for, in the bound on work, to find an exit. This bounds memory too.
const EXIT_WORK: usize = 10;

pub(super) struct Ceiling {
    max_moves: usize,
    point_blank: i64,
    band_width: i64,
    bands: usize,
    currency: Currency,
    purses: usize,
    /// Each move's damage at each place in a route.
    damages: Vec<i64>,
    /// For each place, the most that any moves could deal from there on: the answer once the work is used up.
    crude: Vec<i64>,
    work: Work,
    /// For each move and band, what might follow; `None` until it is asked for.
    exits: Vec<Option<Arc<[Exit]>>>,
    /// For each [`State`], its ceiling plus 1; 0 until it is asked for.
    known: Vec<i64>,
}

/// A route whose `last` move has just landed in `band`.
#[derive(Clone, Copy)]
struct State {
    last: MoveId,
    move_count: usize,
    band: usize,
    purse: Purse,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Exit {
    next: MoveId,
    band: u8,
    price: Price,
}

impl Ceiling {
    pub fn new<R>(outlook: &Outlook<'_, R>, max_moves: usize, meter: i32) -> Self {
        let fighter = outlook.fighter;
        let meter = meter.max(0).saturating_add(outlook.most_gain * max_moves as i32);
        let places = (fighter.move_count() * max_moves).max(1);
        let currency = Currency::new(outlook, meter, MOST_ENTRIES / places);
        let bands = (ENTRIES / places / currency.purses()).clamp(1, MOST_BANDS);

        // The bands cover twice a typical move's range, so that one full-screen move does not blur them.
        let point_blank = outlook.point_blank.to_raw();
        let mut ranges: Vec<_> = fighter.moves().filter_map(|it| Some(outlook.reach(it)?.far)).collect();
        ranges.sort_unstable();
        let typical = ranges.get(ranges.len() / 2).map_or(0, |range| range.to_raw() - point_blank);
        let band_width = (typical / bands as i64 * 2).max(1);

        let damages: Vec<_> =
            fighter.moves().flat_map(|it| (0..max_moves).map(move |place| it.scaled_damage(place))).collect();
        let mut crude = vec![0; max_moves + 1];
        for place in (0..max_moves).rev() {
            crude[place] = crude[place + 1] + damages.iter().skip(place).step_by(max_moves).max().unwrap_or(&0);
        }
        let (exits, known) = (vec![None; fighter.move_count() * bands], vec![0; places * currency.purses() * bands]);
        Self {
            max_moves,
            point_blank,
            band_width,
            bands,
            purses: currency.purses(),
            currency,
            damages,
            crude,
            work: Work::new(2 * Work::BOUND),
            exits,
            known,
        }
    }

    /// The outlook must [foresee](Outlook::foresees) `route`.
    pub fn after<'a, R>(&mut self, route: &Route<'a, R>, outlook: &Outlook<'a, R>) -> i64 {
        // All that the moves to come could gain is counted as if it were there already.
        let gains = outlook.most_gain * (self.max_moves - route.move_count()).saturating_sub(1) as i32;
        let (band, purse) = (self.band_of(route.position.contact), self.currency.purse(route, gains));
        self.recall(State { last: route.last().id(), move_count: route.move_count(), band, purse }, outlook)
    }

    #[inline(always)]
    fn recall<R>(&mut self, state: State, outlook: &Outlook<'_, R>) -> i64 {
        if state.move_count >= self.max_moves {
            return 0;
        }
        // A state's exits are then close together.
        let table = state.move_count * self.purses + self.currency.index(state.purse);
        let index = (table * outlook.fighter.move_count() + state.last.index()) * self.bands + state.band;
        if self.known[index] == 0 {
            self.known[index] = self.work_out(state, outlook).unwrap_or(self.crude[state.move_count]) + 1;
        }
        self.known[index] - 1
    }

    /// `None` once the work is used up.
    #[inline(never)]
    fn work_out<R>(&mut self, state: State, outlook: &Outlook<'_, R>) -> Option<i64> {
        let at = state.last.index() * self.bands + state.band;
        let exits = self.exits[at].clone().or_else(|| self.exits_from(state, outlook))?;
        self.exits[at] = Some(exits.clone());
        self.work.spend(exits.len()).ok()?;
        let total = |&Exit { next, band, price }: &Exit| {
            let purse = self.currency.pay(state.purse, price)?;
            let rest =
                self.recall(State { last: next, move_count: state.move_count + 1, band: band.into(), purse }, outlook);
            Some(self.damages[next.index() * self.max_moves + state.move_count] + rest)
        };
        Some(exits.iter().filter_map(total).max().unwrap_or(0))
    }

    fn exits_from<R>(&self, state: State, outlook: &Outlook<'_, R>) -> Option<Arc<[Exit]>> {
        let (mut exits, mut may_repeat) = (Vec::new(), false);
        for prospect in outlook.after(outlook.fighter.by_id(state.last), self.span_of(state.band)) {
            let (next, price) = (prospect.next.id(), self.currency.price(&prospect));
            let bands = self.band_of(prospect.span.near)..=self.band_of(prospect.span.far);
            self.work.spend(EXIT_WORK * bands.clone().count()).ok()?;
            exits.extend(bands.map(|band| Exit { next, band: band as u8, price }));
            may_repeat |= prospect.via.is_some();
        }
        if may_repeat {
            exits.sort_unstable();
            exits.dedup();
        }
        Some(exits.into())
    }

    #[inline]
    fn band_of(&self, contact: Length) -> usize {
        ((contact.to_raw() - self.point_blank) / self.band_width).min(self.bands as i64 - 1) as usize
    }

    /// The last band reaches out without end.
    #[inline]
    fn span_of(&self, band: usize) -> Span {
        let edge = |band| self.point_blank + self.band_width * band as i64;
        let far = if band + 1 == self.bands { i64::MAX } else { edge(band + 1) - 1 };
        Span { near: Length::from_raw(edge(band)), far: Length::from_raw(far) }
    }
}
