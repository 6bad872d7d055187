//! The side that punishes, be it a blocked move or a whiffed one: its options, and its best route from each punish.

use std::ops::Not;

use serde::Serialize;

use super::options::{Held, find_states, optional_move, why_unavailable};
use super::routes::{Combo, Steps};
use super::{Fighter, Move};
use crate::Error;
use crate::caveats::{self, BY_FRAMES, IN_NO_ROUTE, MAY_PUNISH};
use crate::output::{first_few, or_dash};
use crate::report::text::movement;
use framedata_core::known::{KnownPunish, KnownSearch, Punishers, Unknown};
use framedata_core::{FoundPunish, RouteLimits, Situation, States, Untyped};

#[derive(Debug, clap::Args)]
pub struct Punisher {
    /// Only what this move of the defender punishes; or a state that the defender holds
    #[arg(long, value_name = "MOVE")]
    with: Option<String>,
    #[command(flatten)]
    held: Held,
}

impl Punisher {
    /// The defender's states, and the one move to punish with.
    pub fn of<'a>(&self, defender: Fighter<'a>) -> Result<(States, Option<Move<'a>>), Error> {
        let held = self.held.by(defender)?;
        match (optional_move(defender, self.with.as_deref()), find_states(defender, self.with.as_slice())) {
            (Ok(Some(with)), _) if with.is_attack() => Ok((held, Some(with))),
            (_, Ok(more)) => Ok((held | more, None)),
            (with, Err(_)) => Ok((held, with?)),
        }
    }
}

/// Why `with` punishes nothing, whatever the opening.
pub fn why_no_punisher(with: Move, held: States) -> Option<String> {
    if let Err(unknown) = with.window_by_frames(i32::MAX, held) {
        return Some(caveats::refusal(unknown));
    } else if !with.is_opener() {
        return Some(format!("`{}` cannot punish: only a grounded attack that is no follow-up can.", with.key()));
    }
    why_unavailable(with, held).map(|reason| reason + ".")
}

#[derive(Serialize)]
pub struct Punish<'a> {
    pub with: &'a str,
    pub window: i32,
    /// The walks, jumps and utility moves that it needs first.
    pub after: Steps<'a>,
    pub best_route: Option<Combo<'a>>,
    why_no_route: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    pub by_frames_alone: bool,
}

impl Punish<'_> {
    /// What follows its name and its window.
    pub fn way_in(&self) -> String {
        let steps = self
            .after
            .0
            .iter()
            .map(|&step| step.act.as_move().map_or_else(|| movement(step), |it| it.key().to_owned()));
        steps.reduce(|all, step| format!("{all} and {step}")).map(|all| format!(" after {all}")).unwrap_or_default()
    }

    pub fn steps(&self) -> impl Iterator<Item = &Steps<'_>> {
        [&self.after].into_iter().chain(self.best_route.as_ref().map(|it| &it.steps))
    }

    /// Its window, its best damage and the route to that.
    pub fn cells(&self) -> [String; 3] {
        let route = self.best_route.as_ref();
        let steps = route.map_or_else(|| or_dash(self.why_no_route.as_ref()), |it| it.steps.to_string());
        [self.window.to_string(), or_dash(route.map(|it| it.damage)), steps]
    }
}

/// A cell that names up to `most` exact punishes, and as many that are by frames alone.
pub fn names<'p>(punishes: impl Iterator<Item = (&'p Punish<'p>, String)>, most: usize) -> String {
    let (mut exact, mut by_frames) = (Vec::new(), Vec::new());
    for (punish, figure) in punishes {
        if punish.by_frames_alone { &mut by_frames } else { &mut exact }.push(format!("{}{figure}", punish.with));
    }
    let exact = (!exact.is_empty()).then(|| first_few(&exact, most));
    let by_frames = (!by_frames.is_empty()).then(|| format!("{BY_FRAMES}: {}", first_few(&by_frames, most)));
    Vec::from_iter(exact.into_iter().chain(by_frames)).join("; ")
}

/// Gives each punish its best route. A punish that `--meter` does not pay for is still listed, and says so.
pub struct Routes<'a> {
    pub search: KnownSearch<'a>,
    pub punishers: &'a Punishers<'a>,
    meter: Option<i32>,
    /// What the first punish by frames alone is missing.
    missing: Option<Unknown<'a>>,
    has_searched: bool,
}

impl<'a> Routes<'a> {
    pub fn new(punishers: &'a Punishers<'a>, (limits, meter): (RouteLimits, Option<i32>)) -> Self {
        Self { search: punishers.search(limits), punishers, meter, missing: None, has_searched: false }
    }

    /// `open` is blocked in this `situation`, or else misses there.
    pub fn punish(&mut self, punish: KnownPunish<'a>, open: Move, situation: Situation) -> Punish<'a> {
        let (KnownPunish { with, window, unknown, .. }, known) = (punish, &self.punishers.routes);
        self.missing = self.missing.or(unknown);
        let best_route = match known.unknown(with) {
            _ if unknown.is_some() => Err(BY_FRAMES.to_owned()),
            Some(unknown) => Err(unknown.to_string()),
            None => self.best_route(with, open, situation).map_err(String::from),
        };
        let why_no_route = best_route.as_ref().err().cloned();
        Punish {
            with: with.key(),
            window,
            after: Steps::default(),
            best_route: best_route.ok(),
            why_no_route,
            by_frames_alone: unknown.is_some(),
        }
    }

    /// A punish of `blocked` that needs something first.
    pub fn approach(&mut self, found: &FoundPunish<'a, Untyped>, blocked: Move, situation: Situation) -> Punish<'a> {
        let punish = KnownPunish { with: found.with, window: found.window, from: None, unknown: None };
        Punish { after: found.after[..].into(), ..self.punish(punish, blocked, situation) }
    }

    fn best_route(&mut self, with: Move<'a>, open: Move, situation: Situation) -> Result<Combo<'a>, &'static str> {
        self.has_searched = true;
        let situation = Situation { defender_meter: self.meter, ..situation };
        let best_route = self.search.best(open, situation, [with]).as_ref().map(Combo::from);
        let is_short_of_meter = self.meter.is_some_and(|meter| with.meter_cost() > meter);
        best_route.ok_or(if is_short_of_meter { "not enough meter" } else { "no route was found from it" })
    }

    /// What the punishes so far do not know, of an `attacker` who is open for at most so many `frames`.
    pub fn caveats(
        &self,
        attacker: Fighter,
        frames: Option<i32>,
        held: States,
    ) -> impl Iterator<Item = String> + use<> {
        let known = &self.punishers.routes;
        let caveats = [
            self.missing.map(caveats::by_frames),
            caveats::of_moves(MAY_PUNISH, self.punishers.untimed(frames.unwrap_or(0), held)),
            caveats::of_moves(IN_NO_ROUTE, known.set_aside.iter().copied().filter(|_| self.has_searched)),
            caveats::left_out(known.whole),
            caveats::left_out(attacker),
        ];
        caveats.into_iter().flatten()
    }
}
