//! A player who knows only [`Match`] and its inputs, and tries to do what the searches say cannot be done.
//!
//! It gives every input on every frame. Of the lines that come to do the same thing, it keeps the best by each of a few
//! measures, and some by lot. So all that it finds is real, and it may miss something.

mod goals;
mod line;

use std::collections::HashMap;

use fastrand::Rng;
use framedata::play::{Direction, Input, Match};
use framedata::{Fighter, MoveId, States, Untyped};

pub use self::line::Line;

/// How many lines that do the same thing are kept.
const PLACES: usize = 7;

/// The terms on which it plays.
#[derive(Clone, Copy)]
pub struct Opponent<'a> {
    /// The fighters.
    pub cast: [Fighter<'a, Untyped>; 2],
    /// Which of them it plays. The other is its victim.
    pub side: usize,
    /// What the victim holds. If that is a guard, every hit must be blocked.
    pub defence: Input,
    /// The most attacks that may land.
    pub max_moves: Option<usize>,
}

/// What a goal makes of a line.
enum Judgement {
    Drop,
    Keep,
    Win,
}

/// The presses that have been seen to cancel a move on one of its frames, by whether it had touched.
type Cancels = HashMap<((MoveId, i32), bool), Vec<Input>>;

impl<'a> Opponent<'a> {
    /// It plays side 0, for as long as it can, against one who holds `defence`.
    #[must_use]
    pub fn new(cast: [Fighter<'a, Untyped>; 2], defence: Input) -> Self {
        Self { cast, side: 0, defence, max_moves: None }
    }

    /// Plays on from `lines`, until one wins or none is left.
    fn search(&self, mut lines: Vec<Line>, mut judge: impl FnMut(&Line) -> Judgement) -> Option<Line> {
        let presses = self.cast[self.side].moves().map(|it| Input::press(it.id()));
        let every_input: Vec<_> = presses.clone().chain(Direction::ALL.map(Input::hold)).collect();
        let (mut rng, mut cancels, mut niches) = (Rng::with_seed(0), Cancels::new(), HashMap::new());
        while !lines.is_empty() {
            let mut next_lines = Vec::new();
            for line in lines.iter().filter(|line| line.touches == 0 || self.holds(&line.game)) {
                let inputs = match line.game.player(self.side).current() {
                    _ if self.is_free(&line.game) && line.jump.is_some() => &every_input[..presses.len()],
                    _ if self.is_free(&line.game) => &every_input[..],
                    Some(current) => cancels
                        .entry((current, line.frame - line.touched_on < current.1))
                        .or_insert_with(|| presses.clone().filter(|&it| self.could_start(line.game, it)).collect()),
                    None => &[],
                };
                for &input in [Input::GUARD].iter().chain(inputs) {
                    let Some(mut next) = self.after(line, input) else { continue };
                    match judge(&next) {
                        Judgement::Drop => continue,
                        Judgement::Keep if input == Input::GUARD => {}
                        Judgement::Keep => next.lot = rng.u64(..),
                        Judgement::Win => return Some(next),
                    }
                    let best = niches.entry(self.niche(&next)).or_insert([([i64::MIN; 3], 0); PLACES]);
                    let mut is_placed = false;
                    for (best, merit) in best.iter_mut().zip(self.merits(&next)).filter(|(best, it)| *it > best.0) {
                        (*best, is_placed) = ((merit, next_lines.len()), true);
                    }
                    next_lines.extend(is_placed.then_some(next));
                }
            }
            let mut is_kept = vec![false; next_lines.len()];
            niches.drain().flat_map(|(_, best)| best).for_each(|(_, index)| is_kept[index] = true);
            let mut is_kept = is_kept.into_iter();
            next_lines.retain(|_| is_kept.next() == Some(true));
            lines = next_lines;
            lines.iter_mut().filter(|it| it.touched_on == it.frame).for_each(|it| it.held_until = self.held_until(it));
        }
        None
    }

    /// Whether `press` would start its move, were that paid for.
    fn could_start(&self, mut game: Match, press: Input) -> bool {
        game.player_mut(self.side).set_meter(i32::MAX);
        game.player_mut(self.side).set_states(States::ALL, None);
        press.press.is_some_and(|id| game.would_start(self.cast, self.side, id))
    }

    /// What lines must share to compete.
    fn niche(&self, line: &Line) -> impl Eq + std::hash::Hash + use<> {
        let (player, victim) = (line.game.player(self.side), line.game.player(1 - self.side));
        let shots = player.has_projectiles().then(|| player.projectiles(self.cast[self.side]).count());
        let moves = self.max_moves.map(|_| victim.combo_moves());
        (player.current(), line.jump, player.is_crouching(), player.states(), shots, victim.activity(), moves)
    }

    fn merits(&self, line: &Line) -> [[i64; 3]; PLACES] {
        let (time, distance) = (line.held_until.into(), line.game.distance().to_raw());
        let meter = line.game.player(self.side).meter().into();
        [
            [time, -distance, meter],
            [-distance, time, meter],
            [distance, time, meter],
            [meter, time, -distance],
            [line.damage, time, -distance],
            [line.lot as i64, 0, 0],
            [line.lot.swap_bytes() as i64, 0, 0],
        ]
    }
}
