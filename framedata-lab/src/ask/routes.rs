//! A route as the commands present it.

use std::fmt;

use serde::{Serialize, Serializer};

use framedata_core::{FoundRoute, Join, Move, Route, RouteLimits, RouteStep, Situation, Untyped};

pub const NOTATION: &str = "`a > b` is a cancel, and `a, b (2)` a link with a window of 2 frames.";

pub const CUT_SHORT: &str =
    "The search for routes hit its bound on work: these are real, but there may be better ones. Lower `--length`.";

#[derive(Clone, Serialize)]
pub struct Combo<'a> {
    pub damage: i64,
    pub meter: i32,
    pub steps: Steps<'a>,
}

#[derive(Clone)]
pub struct Steps<'a>(Vec<RouteStep<'a, Untyped>>);

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.iter().copied().map(Step::from))
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct Step<'a> {
    #[serde(rename = "move")]
    pub key: &'a str,
    pub by: Option<By>,
    /// `None` for the first move, and for a utility move.
    pub window: Option<i32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum By {
    Cancel,
    Link,
}

/// A cancel into a utility move, and the advantage once that is over.
#[derive(Serialize)]
pub struct Exit<'a> {
    #[serde(rename = "move")]
    pub key: &'a str,
    pub advantage: i32,
}

impl<'a> Exit<'a> {
    pub fn on_hit(route: Route<'a, Untyped>) -> Vec<Self> {
        let cancels =
            route.last().cancels().filter(|it| !it.is_attack()).filter_map(|utility| route.then(utility).ok());
        let cancels = cancels.filter(|passing| passing.join().is_some_and(|join| !join.is_link()));
        cancels.map(|passing| Self { key: passing.last().key(), advantage: passing.advantage() }).collect()
    }

    pub fn on_block(first: Move<'a, Untyped>, situation: Situation) -> Vec<Self> {
        let advantage = |utility| Some(first.against(situation).on_block_into(utility)?.advantage);
        first
            .cancels()
            .filter_map(|utility| Some(Self { key: utility.key(), advantage: advantage(utility)? }))
            .collect()
    }
}

impl<'a> From<&FoundRoute<'a, Untyped>> for Combo<'a> {
    fn from(route: &FoundRoute<'a, Untyped>) -> Self {
        Self {
            damage: route.damage(),
            meter: route.moves().map(|it| it.meter_cost()).sum(),
            steps: route.steps().into(),
        }
    }
}

impl<'a> From<&[RouteStep<'a, Untyped>]> for Steps<'a> {
    fn from(steps: &[RouteStep<'a, Untyped>]) -> Self {
        Self(steps.to_vec())
    }
}

impl Steps<'_> {
    /// As text without a leading comma, cut short after as many moves as a combo may have.
    pub fn brief(&self) -> String {
        let (shown, rest) = self.0.split_at(self.0.len().min(RouteLimits::LONGEST));
        let shown = Steps(shown.to_vec()).to_string();
        let shown = shown.trim_start_matches([',', ' ']);
        if rest.is_empty() { shown.to_owned() } else { format!("{shown} and {} more", rest.len()) }
    }
}

impl<'a> From<Route<'a, Untyped>> for Step<'a> {
    fn from(route: Route<'a, Untyped>) -> Self {
        RouteStep::from(route).into()
    }
}

impl<'a> From<RouteStep<'a, Untyped>> for Step<'a> {
    fn from(step: RouteStep<'a, Untyped>) -> Self {
        let by = step.join.map(|join| By::cancel_if(!join.is_link()));
        Self { key: step.act.key(), by, window: step.act.as_attack().and(step.join).map(Join::window) }
    }
}

impl fmt::Display for Steps<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| step.fmt(f))
    }
}

impl By {
    pub fn cancel_if(is_cancel: bool) -> Self {
        if is_cancel { Self::Cancel } else { Self::Link }
    }
}

impl fmt::Display for By {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cancel => "cancel",
            Self::Link => "link",
        })
    }
}
