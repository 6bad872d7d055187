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
use framedata_core::known::{KnownPunish, KnownSearch, Punishers, QuickRoutes, Unknown};
use framedata_core::{FoundPunish, RouteLimits, Situation, States, Untyped};

/// A search costs about the square of the fighter's moves, and this much takes about two seconds.
const BUDGET: usize = 50_000;

const TOO_MANY: &str = "There are too many punishes to search each in full, so some that need a walk or a dash may not be listed. Name a move and give `--with` for a full search.";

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
    /// What stands in for the search, if there are too many punishes to search each.
    quick: Option<QuickRoutes<'a>>,
    searches_left: usize,
}

impl<'a> Routes<'a> {
    /// For a question that has about so many `punishes`.
    pub fn new(punishers: &'a Punishers<'a>, (limits, meter): (RouteLimits, Option<i32>), punishes: usize) -> Self {
        let searches_left = (BUDGET / punishers.routes.whole.move_count().pow(2).max(1)).max(1);
        let (search, quick) = (punishers.search(limits), (punishes > searches_left).then(|| QuickRoutes::new(limits)));
        Self { search, punishers, meter, missing: None, has_searched: false, quick, searches_left }
    }

    pub fn is_quick(&self) -> bool {
        self.quick.is_some() && self.has_searched
    }

    /// Whether each route so far is proved to be the best.
    pub fn are_complete(&self) -> bool {
        !self.is_quick() && self.search.is_complete()
    }

    /// Where the `punishes` of `blocked` were not searched one by one, one search of them all may still find a better.
    pub fn improve(&mut self, punishes: &mut [Punish<'a>], blocked: Move, situation: Situation) {
        let exact = punishes.iter().filter(|it| !it.by_frames_alone);
        let starters: Vec<_> = exact.filter_map(|it| self.punishers.routes.whole.get(it.with)).collect();
        if !self.is_quick() || self.searches_left == 0 || starters.is_empty() {
            return;
        }
        self.searches_left -= 1;
        if let Some(route) = self.search.best(blocked, Situation { defender_meter: self.meter, ..situation }, starters)
            && let Some(first) = route.moves().find(|it| it.is_attack())
            && let Some(punish) = punishes.iter_mut().find(|it| it.with == first.key())
            && punish.best_route.as_ref().is_none_or(|known| known.damage < route.damage())
        {
            (punish.best_route, punish.why_no_route) = (Some((&route).into()), None);
        }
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
        let (aim, with) = (open.against(situation), self.punishers.routes.get(with));
        let best_route = match &mut self.quick {
            Some(quick) => {
                let steps = aim.whiff_exposure().or_else(|| aim.exposure()).and_then(|open| quick.best(&open, [with]));
                steps.map(|steps| Combo::of(steps.iter().map(|&step| step.into()).collect()))
            }
            None => self.search.best(open, situation, [with]).as_ref().map(Combo::from),
        };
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
            self.is_quick().then(|| TOO_MANY.to_owned()),
            self.missing.map(caveats::by_frames),
            caveats::of_moves(MAY_PUNISH, self.punishers.untimed(frames.unwrap_or(0), held)),
            caveats::of_moves(IN_NO_ROUTE, known.set_aside.iter().copied().filter(|_| self.has_searched)),
            caveats::left_out(known.whole),
            caveats::left_out(attacker),
        ];
        caveats.into_iter().flatten()
    }
}
