//! What `punish` gives for every matchup, packed for the script.
//!
//! Written out plainly, the lists of a large cast would outweigh the rest of the page many times over.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;
use std::{panic, thread};

use serde::Serialize;

use crate::ask::punish::describe;
use crate::caveats::{self, IN_NO_ROUTE, MAY_PUNISH};
use framedata_core::known::{Punishers, Role};
use framedata_core::{
    Body, Exposure, Fighter, FoundRoute, Join, Length, Move, PunishSearch, RouteLimits, Situation, States, Untyped,
};

#[derive(Serialize)]
pub struct PunishLists {
    /// For each attacker, its blockable moves, as `(id, opening)`.
    blocked: Vec<Vec<(usize, usize)>>,
    /// For each distinct opening, the advantage against each distinct body, a projectile's flight included.
    advantages: Vec<Vec<Option<Advantage>>>,
    defenders: Vec<Answers>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Advantage {
    Frames(i32),
    Unknown(char),
}

/// One defender's punish lists, as a tree in which lists that begin alike share their beginning.
#[derive(Serialize)]
struct Answers {
    /// Which of the distinct bodies is theirs.
    body: usize,
    /// `(the node before, a move's id, its window plus the advantage)`. Node 0 is the empty list.
    nodes: Vec<(usize, usize, i32)>,
    /// For each opening, the last node of its list.
    ends: Vec<usize>,
    /// For each opening, its best route if the list has any moves, and else its verdict.
    outcomes: Vec<Option<usize>>,
    routes: Vec<PackedRoute>,
    verdicts: Vec<&'static str>,
    /// Whether the search for routes hit its bound on work.
    is_cut_short: bool,
    /// The nodes that are punishes by frames alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_frames: Vec<usize>,
    /// The openings with no known punish that are not known to be safe either.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unjudged: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    caveats: Vec<String>,
}

/// Its damage, its cost in meter, and each move's id with its window as a link, or 0.
type PackedRoute = (i64, i32, Vec<(usize, i32)>);

/// For each distinct body, how open a blocked move is. Moves alike in this have one answer.
type Opening<'a> = Vec<Option<Open<'a>>>;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Open<'a> {
    frames: Option<i32>,
    /// With how far away it struck.
    exact: Option<(Exposure<'a>, Length)>,
}

impl PunishLists {
    pub fn new(cast: &[Fighter<'_, Untyped>]) -> Self {
        // One fighter stands for each distinct body, and one for all that are not known.
        let (mut shapes, mut bodies) = (Distinct::new(), Vec::new());
        let mut body_of = |it: Fighter<'_, Untyped>| {
            shapes.index(it.unknown_as(Role::Blocked, Some(it)).is_none().then(|| shape(it.body())))
        };
        let own_bodies: Vec<_> = cast.iter().map(|&it| (it, body_of(it))).collect();
        for &(fighter, body) in &own_bodies {
            bodies.resize(bodies.len().max(body + 1), fighter);
        }

        let (mut openings, mut examples) = (Distinct::new(), Vec::new());
        let mut pack = |blocked| {
            let opening = opening_of(blocked, &bodies);
            opening.iter().flatten().next()?;
            let index = openings.index(opening);
            examples.resize(openings.list.len(), blocked);
            Some((blocked.id().index(), index))
        };
        let blocked = cast.iter().map(|attacker| attacker.moves().filter_map(&mut pack).collect()).collect();

        let defenders = on_every_core(&own_bodies, |&(defender, body)| Answers::new(defender, body, &examples));
        let advantage =
            |open: &Open<'_>| open.frames.map_or(Advantage::Unknown('?'), |frames| Advantage::Frames(-frames));
        let advantages_of = |opening: &Opening<'_>| opening.iter().map(|it| it.as_ref().map(advantage)).collect();
        Self { blocked, advantages: openings.list.iter().map(advantages_of).collect(), defenders }
    }

    /// Whether a count may be too low, or has punishes by frames alone in it.
    pub fn has_caveats(&self) -> bool {
        self.defenders.iter().any(|it| !it.caveats.is_empty() || !it.unjudged.is_empty())
    }

    pub fn blockable(&self, attacker: usize) -> usize {
        self.blocked[attacker].len()
    }

    /// For each defender, how many of the attacker's moves they punish.
    pub fn punished(&self, attacker: usize) -> impl Iterator<Item = usize> {
        let openings = self.blocked[attacker].iter().map(|&(_, opening)| opening);
        self.defenders.iter().map(move |answers| openings.clone().filter(|&it| answers.ends[it] != 0).count())
    }
}

/// The searches for routes can take a large cast a minute, and no defender's depend on another's.
fn on_every_core<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let share = items.len().div_ceil(thread::available_parallelism().map_or(1, usize::from)).max(1);
    thread::scope(|scope| {
        let workers = items.chunks(share).map(|items| scope.spawn(|| items.iter().map(&work).collect::<Vec<_>>()));
        let workers: Vec<_> = workers.collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap_or_else(|it| panic::resume_unwind(it))).collect()
    })
}

/// All of a body that matters to one who hits it, so that fighters of one size share their answers.
fn shape(mut body: Body) -> Body {
    (body.health, body.walk, body.back_walk, body.jump) = Default::default();
    body
}

fn opening_of<'a>(blocked: Move<'a, Untyped>, bodies: &[Fighter<'a, Untyped>]) -> Opening<'a> {
    let open = |&defender: &Fighter<'a, Untyped>| {
        let situation = defender.body().standing();
        let open = blocked.known_exposure(Some(defender), situation)?;
        let exact = open.exact.ok().map(|exposure| (exposure, blocked.against(situation).contact_distance()));
        Some(Open { frames: open.frames, exact })
    };
    bodies.iter().map(open).collect()
}

impl Answers {
    /// `examples` has one move for each opening.
    fn new<'a>(defender: Fighter<'a, Untyped>, body: usize, examples: &[Move<'a, Untyped>]) -> Self {
        let exposure = |(opening, blocked): (usize, &Move<'a, Untyped>)| {
            Some((opening, blocked.known_exposure(Some(defender), Situation::DEFAULT)?))
        };
        let mut exposures: Vec<(usize, _)> = examples.iter().enumerate().filter_map(exposure).collect();
        exposures.sort_by_key(|(_, open)| Reverse(open.frames));

        let punishers = Punishers::new(defender);
        let (mut ends, mut outcomes) = (vec![0; examples.len()], vec![None; examples.len()]);
        let (mut nodes, mut routes, mut verdicts) = (Distinct::new(), Distinct::new(), Distinct::new());
        let (mut best, mut unjudged) =
            (PunishSearch::new(punishers.routes.fighter(), RouteLimits::default()), Vec::new());
        nodes.index(((0, 0, i32::MAX), false));
        for &(opening, open) in &exposures {
            let punishes: Vec<_> = punishers.on_block(open, States::NONE).collect();
            for punish in &punishes {
                let node = (ends[opening], punish.with.id().index(), punish.window - open.frames.unwrap_or(0));
                ends[opening] = nodes.index((node, punish.unknown.is_some()));
            }
            outcomes[opening] = if punishes.is_empty() {
                let safety = punishers.safety_of(examples[opening], Situation::DEFAULT);
                unjudged.extend(safety.is_none().then_some(opening));
                Some(verdicts.index(describe(safety).1))
            } else {
                let known = &punishers.routes;
                let starters = punishes.iter().filter(|it| it.unknown.or(known.unknown(it.with)).is_none());
                let starters = starters.map(|it| known.get(it.with));
                let route = open.exact.ok().and_then(|_| best.best(examples[opening], starters));
                route.map(|route| routes.index(packed(&route)))
            };
        }
        let widest = exposures.first().and_then(|(_, open)| open.frames).unwrap_or(0);
        let by_frames: Vec<_> = (0..nodes.list.len()).filter(|&node| nodes.list[node].1).collect();
        let caveats = [
            by_frames.first().map(|_| format!("{}.", caveats::MAY_NOT_REACH)),
            caveats::of_moves(MAY_PUNISH, punishers.untimed(widest, States::NONE)),
            caveats::of_moves(IN_NO_ROUTE, punishers.routes.set_aside.iter().copied()),
            caveats::left_out(defender),
        ];
        Self {
            body,
            by_frames,
            nodes: nodes.list.into_iter().map(|(node, _)| node).collect(),
            ends,
            outcomes,
            routes: routes.list,
            verdicts: verdicts.list,
            is_cut_short: !best.is_complete(),
            unjudged,
            caveats: caveats.into_iter().flatten().collect(),
        }
    }
}

fn packed(route: &FoundRoute<'_, Untyped>) -> PackedRoute {
    let link = |join: Option<Join>| join.filter(|join| join.is_link()).map_or(0, Join::window);
    let steps = route.steps().iter().filter_map(|step| Some((step.act.as_move()?.id().index(), link(step.join))));
    (route.damage(), route.moves().map(Move::meter_cost).sum(), steps.collect())
}

/// A list that holds each value once.
struct Distinct<T> {
    list: Vec<T>,
    indexes: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Distinct<T> {
    fn new() -> Self {
        Self { list: Vec::new(), indexes: HashMap::new() }
    }

    /// Adds the value if it is new.
    fn index(&mut self, value: T) -> usize {
        *self.indexes.entry(value).or_insert_with_key(|value| {
            self.list.push(value.clone());
            self.list.len() - 1
        })
    }
}
