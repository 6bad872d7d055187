//! Which moves to start on which frames, for a match to play what a query claims.

use super::super::options::{Catch, why_no_opening, why_unavailable};
use super::super::strings::why_no_string;
use super::super::{Fighter, Move};
use framedata_core::play::Direction;
use framedata_core::{Combo, Counter, Gap, Length, Route, RouteError, Stance, States, Target, Untyped};

pub const ATTACKER: usize = 0;
pub const DEFENDER: usize = 1;

/// Two fighters, each with a full meter and the states that it holds.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub cast: [Fighter<'a>; 2],
    pub distance: Length,
    /// What the first hit counts as.
    pub on: Option<Counter>,
    /// Whether the defender crouches until they are hit.
    pub is_crouching: bool,
}

#[derive(Clone)]
pub struct Script<'a> {
    pub setting: Setting<'a>,
    /// `combo`, `string` or `punish`.
    pub kind: &'static str,
    pub name: String,
    /// For each side, its moves with the frame on which each starts. Hitstop is not counted.
    pub presses: [Vec<(i32, Move<'a>)>; 2],
    /// Which way the attacker jumps on frame 1.
    pub jump: Option<Direction>,
}

impl Script<'_> {
    /// Whether the defender guards from the start. Both do once they have acted or been hit.
    pub fn is_blocked(&self) -> bool {
        self.kind != "combo"
    }
}

impl<'a> Setting<'a> {
    pub fn at_point_blank(cast: [Fighter<'a>; 2]) -> Self {
        Self { cast, distance: cast[ATTACKER].body().point_blank(cast[DEFENDER].body()), on: None, is_crouching: false }
    }

    /// The same, with just these states for the attacker.
    pub fn holding(self, states: States) -> Self {
        Self { cast: [self.cast[ATTACKER].holding(states), self.cast[DEFENDER]], ..self }
    }

    fn target(self) -> Target {
        Catch { on: self.on, crouching: self.is_crouching }.target(self.cast[DEFENDER].body())
    }

    /// A listed combo that can be played from standing still.
    pub fn listed_combo(self, combo: Combo<'a, Untyped>) -> Result<Script<'a>, String> {
        let Script { setting, kind, name, presses, .. } = self.any_combo(combo);
        setting.script(kind, name, presses)
    }

    /// A listed combo, from where it says that it starts. It keeps the compiler's timing if it drops on this defender.
    pub(super) fn any_combo(self, combo: Combo<'a, Untyped>) -> Script<'a> {
        let setting = Self {
            distance: combo.distance().map_or(self.distance, |_| combo.distance_from(self.cast[DEFENDER].body())),
            on: combo.on().or(self.on),
            is_crouching: combo.is_crouching() || self.is_crouching,
            ..self.holding(self.cast[ATTACKER].held() | combo.fighter().held())
        };
        let presses = setting
            .timed(&combo.moves().collect::<Vec<_>>())
            .unwrap_or_else(|_| combo.steps().map(|step| (step.start_frame(), step.last())).collect());
        Script { setting, kind: "combo", name: combo.key().to_owned(), presses: [presses, Vec::new()], jump: None }
    }

    pub fn route(self, moves: &[Move<'a>]) -> Result<Script<'a>, String> {
        self.script("combo", keys(moves), [self.timed(moves)?, Vec::new()])
    }

    pub(super) fn timed(self, moves: &[Move<'a>]) -> Result<Vec<(i32, Move<'a>)>, String> {
        let attacker = self.cast[ATTACKER];
        let own: Vec<_> = moves.iter().map(|it| attacker.by_id(it.id())).collect();
        timed(&own, Route::steps_against(own.iter().copied(), self.target(), self.distance, attacker.full_meter()), 0)
    }

    /// One blocked move, and a route that punishes it, if that has any moves.
    pub fn punish(self, blocked: Move<'a>, route: &[Move<'a>]) -> Result<Script<'a>, String> {
        let defender = self.cast[DEFENDER];
        let no_opening = || why_no_opening(blocked, defender.body(), self.distance);
        let aim = blocked.against(self.target());
        let (exposure, impact) = aim.exposure(self.distance).zip(aim.on_block(self.distance)).ok_or_else(no_opening)?;
        let Some(&first) = route.first() else {
            return self.script("string", keys(&[blocked]), [vec![(1, blocked)], Vec::new()]);
        };
        let fails =
            || why_unavailable(first).unwrap_or(format!("`{}` does not punish `{}`", keys(route), blocked.key())) + ".";
        let presses = match route {
            [only] => vec![(impact.held_until + exposure.delay(first).ok_or_else(fails)? + 1, *only)],
            _ => {
                let (opened, delay) = exposure.route(first, defender.full_meter()).ok_or_else(fails)?;
                timed(route, Route::steps_from(route.iter().copied(), move |_| Ok(opened)), impact.held_until + delay)?
            }
        };
        self.script("punish", format!("{}, punished by {}", blocked.key(), keys(route)), [vec![(1, blocked)], presses])
    }

    /// Two blocked attacks, by a cancel if there is one, and the defender's `reply` at its best timing.
    pub fn string(
        self,
        first: Move<'a>,
        via: Option<Move<'a>>,
        second: Move<'a>,
        reply: Option<Move<'a>>,
    ) -> Result<Script<'a>, String> {
        let no_string = || why_no_string([Some(first), via, Some(second)], self.cast[DEFENDER].body(), self.distance);
        let (aim, from) = (first.against(self.target()), Some(self.distance));
        let gap = via.map_or_else(|| aim.gaps(second, from).next(), |via| aim.gaps_through(via, second, from).next());
        let gap = gap.ok_or_else(no_string)?;
        let replied =
            |gap: Gap<'a, Untyped>, reply| (gap.opens_on() + gap.timed_outcome(reply).map_or(0, |it| it.1), reply);
        let moves: Vec<_> = gap.starts().map(|(_, it)| it).collect();
        let name = keys(&moves) + &reply.map(|it| format!(", answered by {}", it.key())).unwrap_or_default();
        self.script(
            "string",
            name,
            [gap.starts().collect(), reply.map(|reply| replied(gap, reply)).into_iter().collect()],
        )
    }

    fn script(
        self,
        kind: &'static str,
        name: String,
        presses: [Vec<(i32, Move<'a>)>; 2],
    ) -> Result<Script<'a>, String> {
        match presses[ATTACKER].first() {
            Some((_, first)) if first.follow_up() => {
                Err(format!("`{}` is a follow-up, so it cannot come first.", first.key()))
            }
            Some(&(_, first)) if !self.cast[ATTACKER].held().contains(first.needs()) => {
                Err(why_unavailable(first).unwrap_or_default() + ".")
            }
            Some((_, first)) if first.stance() == Stance::Airborne && first.fighter().body().jump.is_some() => {
                Err(format!("`{}` needs a jump, and nothing says when in the jump to start it.", first.key()))
            }
            _ => Ok(Script { setting: self, kind, name, presses, jump: None }),
        }
    }
}

/// The start of each of `moves`, which make these `steps` once `waited` frames have passed.
fn timed<'a>(
    moves: &[Move<'a>],
    steps: impl Iterator<Item = Result<Route<'a, Untyped>, RouteError>>,
    waited: i32,
) -> Result<Vec<(i32, Move<'a>)>, String> {
    let start = |(step, &next): (Result<Route<'a, Untyped>, _>, &Move<'a>)| match step {
        Ok(step) => Ok((waited + step.start_frame(), next)),
        Err(reason) => {
            Err(why_unavailable(next).unwrap_or(format!("The route drops at `{}`: {reason}", next.key())) + ".")
        }
    };
    steps.zip(moves).map(start).collect()
}

fn keys(moves: &[Move<'_>]) -> String {
    moves.iter().map(|it| it.key()).collect::<Vec<_>>().join(" ")
}
