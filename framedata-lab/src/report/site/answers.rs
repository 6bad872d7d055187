//! What one defender does about each opening of the cast.

use std::collections::BTreeMap;

use serde::Serialize;

use super::punishes::Distinct;
use crate::ask::blocked::{describe, differ};
use crate::ask::options::corner_too;
use crate::ask::routes::Combo;
use crate::caveats::{self, IN_NO_ROUTE, MAY_APPROACH, MAY_PUNISH};
use crate::report::text::movement;
use framedata_core::known::{KnownSearch, Punishers, QuickRoutes};
use framedata_core::{Fighter, Join, Move, RouteLimits, RouteStep, Safety, Situation, States, Untyped};

/// Its punish lists are a tree, in which lists that begin alike share their beginning.
#[derive(Serialize)]
pub struct Answers {
    /// Which of the distinct bodies is theirs.
    body: usize,
    /// `(the node before, a move's id, its window plus the advantage)`. Node 0 is the empty list.
    nodes: Vec<(usize, usize, i32)>,
    /// For each opening, the last node of its list.
    ends: Vec<usize>,
    /// For each opening, its best route if the list has any moves, and else its verdict.
    outcomes: Vec<Option<usize>>,
    /// `(the advantage, the last node, the outcome)` of the openings whose verdict is another in the corner.
    corners: BTreeMap<usize, (i32, usize, Option<usize>)>,
    routes: Vec<PackedRoute>,
    verdicts: Vec<&'static str>,
    /// Whether some route is not proved to be the best.
    is_cut_short: bool,
    /// The nodes that need something first, each with which of the `ways_in`.
    after: BTreeMap<usize, usize>,
    ways_in: Vec<Vec<PackedStep>>,
    /// The nodes that are punishes by frames alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_frames: Vec<usize>,
    /// The openings with no known punish that are not known to be safe either.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unjudged: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    caveats: Vec<String>,
}

/// Its damage, its cost in meter, and its steps.
type PackedRoute = (i64, i32, Vec<PackedStep>);

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
enum PackedStep {
    /// Its id, with its window as a link, or 0.
    Move(usize, i32),
    Movement(String),
}

#[derive(Clone, PartialEq, Eq, Hash, Default)]
struct Node {
    packed: (usize, usize, i32),
    is_by_frames: bool,
    way_in: Option<usize>,
}

/// The tables of [`Answers`], while they grow.
struct Packer<'a> {
    punishers: &'a Punishers<'a>,
    search: KnownSearch<'a>,
    /// What gives the routes in its place, on a large cast.
    quick: Option<QuickRoutes<'a>>,
    nodes: Distinct<Node>,
    routes: Distinct<PackedRoute>,
    verdicts: Distinct<&'static str>,
    ways_in: Distinct<Vec<PackedStep>>,
}

impl Answers {
    /// `examples` has one move for each opening.
    pub fn new<'a>(
        defender: Fighter<'a, Untyped>,
        body: usize,
        examples: &[Move<'a, Untyped>],
        is_quick: bool,
    ) -> Self {
        let (punishers, mid_stage) = (Punishers::new(defender), defender.body().standing());
        let mut packer = Packer::new(&punishers, is_quick);
        let (mut ends, mut outcomes) = (vec![0; examples.len()], vec![None; examples.len()]);
        let (mut corners, mut unjudged, mut widest, mut widest_in_doubt) = (BTreeMap::new(), Vec::new(), 0, 0);
        for (opening, &blocked) in examples.iter().enumerate() {
            let Some(open) = blocked.known_exposure(Some(defender), mid_stage) else { continue };
            let (safety, frames) = (packer.search.safety_of(blocked, mid_stage), open.frames.unwrap_or(0));
            (ends[opening], outcomes[opening]) = packer.answer(blocked, mid_stage, safety);
            widest = widest.max(frames);
            if matches!(safety, None | Some(Safety::Unsettled)) {
                unjudged.push(opening);
                widest_in_doubt = widest_in_doubt.max(open.exact.map_or(0, |_| frames));
            }
            if let Some(corner) = corner_too(defender, mid_stage).filter(|_| open.exact.is_ok())
                && let Some(exposure) = blocked.against(corner).exposure()
                && let there = packer.search.safety_of(blocked, corner)
                && differ(there, safety)
            {
                let (end, outcome) = packer.answer(blocked, corner, there);
                corners.insert(opening, (-exposure.frames(), end, outcome));
            }
        }
        let Packer { search, nodes, routes, verdicts, ways_in, .. } = packer;
        let by_frames: Vec<_> = (0..nodes.list.len()).filter(|&node| nodes.list[node].is_by_frames).collect();
        let caveats = [
            by_frames.first().map(|_| format!("{}.", caveats::MAY_NOT_REACH)),
            caveats::of_moves(MAY_PUNISH, punishers.untimed(widest, States::NONE)),
            caveats::of_moves(MAY_APPROACH, punishers.untried(widest_in_doubt)),
            caveats::of_moves(IN_NO_ROUTE, punishers.routes.set_aside.iter().copied()),
            caveats::left_out(defender),
        ];
        Self {
            body,
            nodes: nodes.list.iter().map(|node| node.packed).collect(),
            ends,
            outcomes,
            corners,
            routes: routes.list,
            verdicts: verdicts.list,
            is_cut_short: is_quick || !search.is_complete(),
            after: nodes.list.iter().enumerate().filter_map(|(index, node)| Some((index, node.way_in?))).collect(),
            ways_in: ways_in.list,
            by_frames,
            unjudged,
            caveats: caveats.into_iter().flatten().collect(),
        }
    }

    pub fn has_caveats(&self) -> bool {
        !self.caveats.is_empty() || !self.unjudged.is_empty()
    }

    pub fn punishes(&self, opening: usize) -> bool {
        self.ends[opening] != 0
    }
}

impl<'a> Packer<'a> {
    fn new(punishers: &'a Punishers<'a>, is_quick: bool) -> Self {
        let (search, mut nodes) = (punishers.search(RouteLimits::default()), Distinct::new());
        nodes.index(Node { packed: (0, 0, i32::MAX), ..Node::default() });
        Self {
            punishers,
            search,
            quick: is_quick.then(|| QuickRoutes::new(RouteLimits::default())),
            nodes,
            routes: Distinct::new(),
            verdicts: Distinct::new(),
            ways_in: Distinct::new(),
        }
    }

    /// The last node of its list, and its outcome.
    fn answer(
        &mut self,
        blocked: Move<'a, Untyped>,
        situation: Situation,
        safety: Option<Safety>,
    ) -> (usize, Option<usize>) {
        let open = blocked.known_exposure(Some(self.punishers.routes.whole), situation);
        let Some(open) = open.filter(|_| safety == Some(Safety::Punishable)) else {
            return (0, Some(self.verdicts.index(describe(safety).1)));
        };
        let (mut end, mut starters, frames) = (0, Vec::new(), open.frames.unwrap_or(0));
        for punish in self.punishers.on_block(open, States::NONE) {
            let packed = (end, punish.with.id().index(), punish.window - frames);
            end = self.nodes.index(Node { packed, is_by_frames: punish.unknown.is_some(), way_in: None });
            starters.extend(punish.unknown.is_none().then_some(punish.with));
        }
        // To find the way in for every move would take a large cast far too long.
        for punish in if end == 0 { self.search.approaches(blocked, situation) } else { Vec::new() } {
            let (packed, way_in) = ((end, punish.with.id().index(), punish.window - frames), pack(&punish.after));
            let way_in = (!way_in.is_empty()).then(|| self.ways_in.index(way_in));
            end = self.nodes.index(Node { packed, is_by_frames: false, way_in });
            starters.push(punish.with);
        }
        let steps = match (&mut self.quick, open.exact) {
            (Some(quick), Ok(exposure)) => {
                let known = &self.punishers.routes;
                let starters = starters.into_iter().filter(|&it| known.unknown(it).is_none()).map(|it| known.get(it));
                quick.best(&exposure, starters).map(|steps| steps.iter().map(|&step| step.into()).collect())
            }
            _ if starters.is_empty() => None,
            _ => self.search.best(blocked, situation, starters).map(|route| route.steps().to_vec()),
        };
        let packed = steps.map(Combo::of).map(|it| (it.damage, it.meter, pack(&it.steps.0)));
        (end, packed.map(|route| self.routes.index(route)))
    }
}

fn pack(steps: &[RouteStep<'_, Untyped>]) -> Vec<PackedStep> {
    let link = |join: Option<Join>| join.filter(|join| join.is_link()).map_or(0, Join::window);
    let packed = |&step: &RouteStep<'_, Untyped>| match step.act.as_move() {
        Some(it) => PackedStep::Move(it.id().index(), link(step.join)),
        None => PackedStep::Movement(movement(step)),
    };
    steps.iter().map(packed).collect()
}
