//! The most damage that a route could still add, which tells the search what to skip.
//!
//! Distances are too many to tabulate, and nearer is not always better, since a projectile gains frames in flight. So
//! distance is cut into bands and meter into bars, and every doubt goes the attacker's way: the ceiling may be too
//! high, which costs time, but never too low.

use std::sync::Arc;

use super::outlook::{Outlook, Span};
use crate::{Length, MoveId, Route};

const MOST_BANDS: usize = 64;
const MOST_BARS: i32 = 8;
/// Large fighters and long routes get fewer bands, to keep the table about this size.
const ENTRIES: usize = 400_000;

pub(super) struct Ceiling {
    max_moves: usize,
    point_blank: i64,
    band_width: i64,
    bands: usize,
    bar_size: i32,
    bars: usize,
    /// Each move's damage at each place in a route.
    damages: Vec<i64>,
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
    bars: usize,
}

struct Exit {
    next: MoveId,
    band: u8,
    bars: u8,
}

impl Ceiling {
    pub fn new<R>(outlook: &Outlook<'_, R>, max_moves: usize, meter: i32) -> Self {
        let fighter = outlook.fighter;
        let meter = meter.max(0).saturating_add(outlook.most_gain * max_moves as i32);
        let cheapest = outlook.least_cost.unwrap_or(i32::MAX);
        let bar_size = cheapest.max(meter / MOST_BARS);
        let bars = (meter / bar_size) as usize + 1;
        let per_band = fighter.move_count() * max_moves * bars;
        let bands = (ENTRIES / per_band.max(1)).clamp(1, MOST_BANDS);

        // The bands cover twice a typical move's range, so that one full-screen move does not blur them.
        let point_blank = outlook.point_blank.to_raw();
        let mut ranges: Vec<_> = fighter.moves().filter_map(|it| Some(outlook.reach(it)?.far)).collect();
        ranges.sort_unstable();
        let typical = ranges.get(ranges.len() / 2).map_or(0, |range| range.to_raw() - point_blank);
        let band_width = (typical / bands as i64 * 2).max(1);

        let damages = fighter.moves().flat_map(|it| (0..max_moves).map(move |place| it.scaled_damage(place))).collect();
        let (exits, known) = (vec![None; fighter.move_count() * bands], vec![0; per_band * bands]);
        Self { max_moves, point_blank, band_width, bands, bar_size, bars, damages, exits, known }
    }

    pub fn after<'a, R>(&mut self, route: &Route<'a, R>, outlook: &Outlook<'a, R>) -> i64 {
        // All that the moves to come could gain is counted as if it were there already.
        let gains = outlook.most_gain * (self.max_moves - route.move_count()).saturating_sub(1) as i32;
        let state = State {
            last: route.last().id(),
            move_count: route.move_count(),
            band: self.band_of(route.position.contact),
            bars: (route.meter().saturating_add(gains) / self.bar_size) as usize,
        };
        match route.position.counter {
            0 => self.recall(state, outlook),
            counter => self.work_out(state, &self.exits_from(state, counter.into(), outlook), outlook),
        }
    }

    fn recall<R>(&mut self, state: State, outlook: &Outlook<'_, R>) -> i64 {
        let place = state.last.index() * self.max_moves + state.move_count - 1;
        let index = (place * self.bars + state.bars) * self.bands + state.band;
        if self.known[index] == 0 {
            let at = state.last.index() * self.bands + state.band;
            let exits = self.exits[at].clone().unwrap_or_else(|| self.exits_from(state, 0, outlook));
            self.exits[at] = Some(exits.clone());
            self.known[index] = self.work_out(state, &exits, outlook) + 1;
        }
        self.known[index] - 1
    }

    fn work_out<R>(&mut self, state: State, exits: &[Exit], outlook: &Outlook<'_, R>) -> i64 {
        if state.move_count >= self.max_moves {
            return 0;
        }
        let total = |&Exit { next, band, bars }: &Exit| {
            let bars = state.bars.checked_sub(bars.into())?;
            let rest =
                self.recall(State { last: next, move_count: state.move_count + 1, band: band.into(), bars }, outlook);
            Some(self.damages[next.index() * self.max_moves + state.move_count] + rest)
        };
        exits.iter().filter_map(total).max().unwrap_or(0)
    }

    fn exits_from<R>(&self, state: State, counter: i32, outlook: &Outlook<'_, R>) -> Arc<[Exit]> {
        let prospects = outlook.after(outlook.fighter.by_id(state.last), self.span_of(state.band), counter);
        let exits = prospects.flat_map(|it| {
            let (next, bars) = (it.next.id(), (it.next.meter_cost() / self.bar_size).try_into().unwrap_or(u8::MAX));
            (self.band_of(it.span.near)..=self.band_of(it.span.far)).map(move |band| Exit {
                next,
                band: band as u8,
                bars,
            })
        });
        exits.collect()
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
