//! Which moves to start on which frames, for a match to play what a query claims.

use super::super::gaps::why_no_string;
use super::super::options::why_no_opening;
use super::super::{Fighter, Move};
use crate::{Combo, Gap, Length, Route, Stance, Target, Untyped};

pub const ATTACKER: usize = 0;
pub const DEFENDER: usize = 1;

/// Two fighters, each with a full meter.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub cast: [Fighter<'a>; 2],
    pub distance: Length,
}

pub struct Script<'a> {
    pub setting: Setting<'a>,
    /// `combo`, `string` or `punish`.
    pub kind: &'static str,
    pub name: String,
    /// For each side, its moves with the frame on which each starts. Hitstop is not counted.
    pub presses: [Vec<(i32, Move<'a>)>; 2],
}

impl Script<'_> {
    /// Whether the defender guards from the start. Both do once they have acted or been hit.
    pub fn is_blocked(&self) -> bool {
        self.kind != "combo"
    }
}

impl<'a> Setting<'a> {
    pub fn at_point_blank(cast: [Fighter<'a>; 2]) -> Self {
        Self { cast, distance: cast[ATTACKER].body().point_blank(cast[DEFENDER].body()) }
    }

    fn target(self) -> Target {
        self.cast[DEFENDER].body().standing()
    }

    /// A listed combo, which keeps the compiler's timing if it drops on this defender.
    pub fn listed_combo(self, combo: Combo<'a, Untyped>) -> Result<Script<'a>, String> {
        let moves: Vec<_> = combo.moves().collect();
        let presses = timed(&moves, self.target(), self.distance, 0)
            .unwrap_or_else(|_| combo.steps().map(|step| (step.start_frame(), step.last())).collect());
        self.script("combo", combo.key().to_owned(), [presses, Vec::new()])
    }

    pub fn route(self, moves: &[Move<'a>]) -> Result<Script<'a>, String> {
        self.script("combo", keys(moves), [timed(moves, self.target(), self.distance, 0)?, Vec::new()])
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
        let delay = if route.len() == 1 { exposure.delay(first) } else { exposure.route_delay(first) };
        let waited =
            impact.held_until + delay.ok_or(format!("`{}` does not punish `{}`.", keys(route), blocked.key()))?;
        let presses = match route {
            [only] => vec![(waited + 1, *only)],
            _ => timed(route, exposure.target(), exposure.opening().distance, waited)?,
        };
        self.script("punish", format!("{}, punished by {}", blocked.key(), keys(route)), [vec![(1, blocked)], presses])
    }

    /// Two blocked moves, by a cancel if there is one, and the defender's `reply` at its best timing.
    pub fn string(self, [first, second]: [Move<'a>; 2], reply: Option<Move<'a>>) -> Result<Script<'a>, String> {
        let no_string = || why_no_string(Some(first), Some(second), self.cast[DEFENDER].body(), self.distance);
        let gap = first.against(self.target()).gaps(second, Some(self.distance)).next().ok_or_else(no_string)?;
        let replied =
            |gap: Gap<'a, Untyped>, reply| (gap.opens_on() + gap.timed_outcome(reply).map_or(0, |it| it.1), reply);
        let name = keys(&[first, second]) + &reply.map(|it| format!(", answered by {}", it.key())).unwrap_or_default();
        let attack = vec![(1, first), (gap.start_frame(), second)];
        self.script("string", name, [attack, reply.map(|reply| replied(gap, reply)).into_iter().collect()])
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
            Some((_, first)) if first.stance() == Stance::Airborne && first.fighter().body().jump.is_some() => {
                Err(format!("`{}` needs a jump, and nothing says when in the jump to start it.", first.key()))
            }
            _ => Ok(Script { setting: self, kind, name, presses }),
        }
    }
}

/// The start of each move of a route that begins once `waited` frames have passed.
fn timed<'a>(
    moves: &[Move<'a>],
    target: Target,
    distance: Length,
    waited: i32,
) -> Result<Vec<(i32, Move<'a>)>, String> {
    let meter = moves.first().map_or(0, |first| first.fighter().full_meter());
    let steps = Route::steps_against(moves.iter().copied(), target, distance, meter).zip(moves);
    let start = |(step, &next): (Result<Route<'a, Untyped>, _>, &Move<'a>)| match step {
        Ok(step) => Ok((waited + step.start_frame(), next)),
        Err(reason) => Err(format!("The route drops at `{}`: {reason}.", next.key())),
    };
    steps.map(start).collect()
}

fn keys(moves: &[Move<'_>]) -> String {
    moves.iter().map(|it| it.key()).collect::<Vec<_>>().join(" ")
}
