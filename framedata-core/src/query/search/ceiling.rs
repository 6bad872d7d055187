//! The most damage that a route could still add, which tells the search what to skip.
//!
//! Distances are too many to tabulate, and nearer is not always better, since a projectile gains frames in flight. So
//! distance is cut into bands and meter into bars, and every doubt goes the attacker's way: the ceiling may be too
//! high, which costs time, but never too low.

use super::Follower;
use crate::{Fighter, Length, Move, Route};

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
    /// For each [`State`], its ceiling plus 1; 0 until it is asked for.
    known: Vec<i64>,
}

/// A route that has just landed a move which was started in `band`.
#[derive(Clone, Copy)]
struct State {
    move_count: usize,
    band: usize,
    bars: usize,
}

impl Ceiling {
    pub fn new<R>(fighter: Fighter<'_, R>, max_moves: usize, meter: i32) -> Self {
        let meter = meter.max(0);
        let cheapest = fighter.moves().map(Move::meter_cost).filter(|&cost| cost > 0).min().unwrap_or(i32::MAX);
        let bar_size = cheapest.max(meter / MOST_BARS);
        let bars = (meter / bar_size) as usize + 1;
        let per_band = fighter.move_count() * max_moves * bars;
        let bands = (ENTRIES / per_band.max(1)).clamp(1, MOST_BANDS);

        // The bands cover twice a typical move's range, so that one full-screen move does not blur them.
        let point_blank = fighter.point_blank().to_raw();
        let mut ranges: Vec<_> = fighter.moves().filter(|it| it.is_attack()).map(Move::max_range).collect();
        ranges.sort_unstable();
        let typical = ranges.get(ranges.len() / 2).map_or(0, |range| range.to_raw() - point_blank);
        let band_width = (typical / bands as i64 * 2).max(1);

        let damages = fighter.moves().flat_map(|it| (0..max_moves).map(move |place| it.scaled_damage(place))).collect();
        Self { max_moves, point_blank, band_width, bands, bar_size, bars, damages, known: vec![0; per_band * bands] }
    }

    /// For a route whose last move was started `distance` away, and stuns for `grace` frames more than usual.
    pub fn after<R>(&mut self, route: Route<'_, R>, distance: Length, grace: i32, all: &[Vec<Follower<'_, R>>]) -> i64 {
        let bars = (route.meter() / self.bar_size) as usize;
        let state = State { move_count: route.move_count(), band: self.band_of(distance), bars };
        if grace == 0 { self.recall(route.last(), state, all) } else { self.work_out(route.last(), state, grace, all) }
    }

    fn recall<R>(&mut self, last: Move<'_, R>, state: State, all: &[Vec<Follower<'_, R>>]) -> i64 {
        let place = last.id().index() * self.max_moves + state.move_count - 1;
        let index = (place * self.bars + state.bars) * self.bands + state.band;
        if self.known[index] == 0 {
            self.known[index] = self.work_out(last, state, 0, all) + 1;
        }
        self.known[index] - 1
    }

    fn work_out<R>(&mut self, last: Move<'_, R>, state: State, grace: i32, all: &[Vec<Follower<'_, R>>]) -> i64 {
        if state.move_count >= self.max_moves {
            return 0;
        }
        let (near, far) = self.edges_of(state.band);
        let far = far.min(last.max_range());
        let grace = grace + last.travel(far).unwrap_or(0);
        let [near, far] = [near, far].map(|distance| last.closed(distance) + last.hit_pushback());

        let mut most = 0;
        for band in self.band_of(near)..=self.band_of(far) {
            let near = near.max(self.edges_of(band).0);
            for &Follower { next, spare } in all[last.id().index()].iter().take_while(|it| it.spare + grace >= 0) {
                if let Some(bars) = state.bars.checked_sub((next.meter_cost() / self.bar_size) as usize)
                    && next.travel(near).is_some_and(|travel| travel <= spare + grace)
                {
                    let damage = self.damages[next.id().index() * self.max_moves + state.move_count];
                    let rest = self.recall(next, State { move_count: state.move_count + 1, band, bars }, all);
                    most = most.max(damage + rest);
                }
            }
        }
        most
    }

    #[inline]
    fn band_of(&self, distance: Length) -> usize {
        (distance.to_raw().saturating_sub(self.point_blank) / self.band_width).clamp(0, self.bands as i64 - 1) as usize
    }

    /// The first band reaches in to nothing, and the last out without end.
    #[inline]
    fn edges_of(&self, band: usize) -> (Length, Length) {
        let edge = |band| self.point_blank + self.band_width * band as i64;
        let near = if band == 0 { i64::MIN } else { edge(band) };
        let far = if band + 1 == self.bands { i64::MAX } else { edge(band + 1) - 1 };
        (Length::from_raw(near), Length::from_raw(far))
    }
}
