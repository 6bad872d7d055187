//! What `replay` plays: a script for each thing that a query claims.

use framedata_core::play::{Cue, Script};
use framedata_core::{Combo, Route, RouteError, Situation, Stance, States, Untyped};

use super::super::options::{why_no_opening, why_unavailable};
use super::super::strings::why_no_string;
use super::super::{Fighter, Move};

pub const ATTACKER: usize = 0;
pub const DEFENDER: usize = 1;

/// A script with its fighters, and what to call it.
pub struct Scene<'a> {
    pub cast: [Fighter<'a>; 2],
    /// `combo`, `string` or `punish`.
    pub kind: &'static str,
    pub name: String,
    pub script: Script<Vec<Cue>>,
}

impl<'a> Scene<'a> {
    /// A listed combo, from where it says that it starts.
    pub fn combo(cast: [Fighter<'a>; 2], situation: Situation, combo: Combo<'a, Untyped>) -> Self {
        Self { cast, kind: "combo", name: combo.key().to_owned(), script: Script::of_combo(combo, situation) }
    }

    pub fn route(cast: [Fighter<'a>; 2], situation: Situation, moves: &[Move<'a>]) -> Result<Self, String> {
        let steps = Route::steps(moves.iter().copied(), situation).zip(moves);
        let steps = steps.map(|(step, &next)| step.map_err(|reason| why_it_drops(next, situation.states, reason)));
        let cues = steps
            .map(|step| Ok(framedata_core::RouteStep::from(step?).cue(ATTACKER, 0)))
            .collect::<Result<_, String>>()?;
        let script = Script { situation, is_blocked: false, cues };
        Self { cast, kind: "combo", name: keys(moves), script }.if_playable()
    }

    /// One blocked move, and a route that punishes it, if that has any moves.
    pub fn punish(
        cast: [Fighter<'a>; 2],
        situation: Situation,
        blocked: Move<'a>,
        route: &[Move<'a>],
    ) -> Result<Self, String> {
        let (aim, held) = (blocked.against(situation), situation.defender_states);
        let (exposure, impact) =
            aim.exposure().zip(aim.on_block()).ok_or_else(|| why_no_opening(blocked, situation))?;
        let mut cues = vec![Cue::press(ATTACKER, 1, blocked.id())];
        let [first, rest @ ..] = route else { return Self::blocked(cast, situation, "string", keys(&[blocked]), cues) };
        let fails = || {
            why_unavailable(*first, held).unwrap_or(format!("`{}` does not punish `{}`", keys(route), blocked.key()))
                + "."
        };
        if let Some(&last) = rest.last() {
            let (mut step, delay) = exposure.route(*first).ok_or_else(fails)?;
            cues.push(Cue::press(DEFENDER, impact.held_until + delay + 1, first.id()));
            for &next in rest {
                step = step.then(next).map_err(|reason| why_it_drops(next, held, reason))?;
                cues.push(Cue::press(DEFENDER, impact.held_until + delay + step.start_frame(), next.id()));
            }
            if !last.is_attack() {
                return Err(why_it_drops(last, held, RouteError::NotAnAttack));
            }
        } else {
            let delay = exposure.delay(*first).ok_or_else(fails)?;
            cues.push(Cue::press(DEFENDER, impact.held_until + delay + 1, first.id()));
        }
        Self::blocked(cast, situation, "punish", format!("{}, punished by {}", blocked.key(), keys(route)), cues)
    }

    /// Two blocked attacks, by a cancel if there is one, and the defender's `reply` at its best timing.
    pub fn string(
        cast: [Fighter<'a>; 2],
        situation: Situation,
        (first, via, second): (Move<'a>, Option<Move<'a>>, Move<'a>),
        reply: Option<Move<'a>>,
    ) -> Result<Self, String> {
        let aim = first.against(situation);
        let gap = via.map_or_else(|| aim.gaps(second).next(), |via| aim.gaps_through(via, second).next());
        let gap = gap.ok_or_else(|| why_no_string(cast[ATTACKER], [Some(first), via, Some(second)], situation))?;
        let replied = |reply: Move| {
            Cue::press(DEFENDER, gap.opens_on() + gap.timed_outcome(reply).map_or(0, |it| it.1), reply.id())
        };
        let cues = gap.starts().map(|(start, it)| Cue::press(ATTACKER, start, it.id())).chain(reply.map(replied));
        let moves: Vec<_> = gap.starts().map(|(_, it)| it).collect();
        let name = keys(&moves) + &reply.map(|it| format!(", answered by {}", it.key())).unwrap_or_default();
        Self::blocked(cast, situation, "string", name, cues.collect())
    }

    fn blocked(
        cast: [Fighter<'a>; 2],
        situation: Situation,
        kind: &'static str,
        name: String,
        cues: Vec<Cue>,
    ) -> Result<Self, String> {
        Self { cast, kind, name, script: Script { situation, is_blocked: true, cues } }.if_playable()
    }

    /// Refuses it unless a player who stands still can start its first move.
    pub fn if_playable(self) -> Result<Self, String> {
        let attacker = self.cast[ATTACKER];
        let Some(first) = self.script.cues.first().and_then(|cue| attacker.get_by_id(cue.input.press?)) else {
            return Ok(self);
        };
        match why_unavailable(first, self.script.situation.states) {
            _ if first.follow_up() => Err(format!("`{}` is a follow-up, so it cannot come first.", first.key())),
            Some(reason) => Err(reason + "."),
            None if first.stance() == Stance::Airborne && attacker.body().jump.is_some() => {
                Err(format!("`{}` needs a jump, and nothing says when in the jump to start it.", first.key()))
            }
            None => Ok(self),
        }
    }
}

fn why_it_drops(next: Move, held: States, reason: RouteError) -> String {
    why_unavailable(next, held).unwrap_or(format!("The route drops at `{}`: {reason}", next.key())) + "."
}

fn keys(moves: &[Move<'_>]) -> String {
    moves.iter().map(|it| it.key()).collect::<Vec<_>>().join(" ")
}
