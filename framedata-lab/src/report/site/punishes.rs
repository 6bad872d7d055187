//! What `punish` gives for every matchup, packed for the script.
//!
//! Written out plainly, the lists of a large cast would outweigh the rest of the page many times over.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;
use std::{panic, thread};

use serde::Serialize;

use crate::ask::punish::describe;
use crate::best_routes::{BestRoutes, shape};
use framedata_core::{Body, Exposure, Fighter, FoundRoute, Join, Length, Move, RouteLimits, Untyped};

#[derive(Serialize)]
pub struct PunishLists {
    /// For each attacker, its blockable moves, as `(id, opening)`.
    blocked: Vec<Vec<(usize, usize)>>,
    /// For each distinct opening, the advantage against each distinct body, a projectile's flight included.
    advantages: Vec<Vec<Option<i32>>>,
    defenders: Vec<Answers>,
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
}

/// Its damage, its cost in meter, and each move's id with its window as a link, or 0.
type PackedRoute = (i64, i32, Vec<(usize, i32)>);

/// For each distinct body, how open a blocked move is and from how far it struck. Moves alike in this have one answer.
type Opening<'a> = Vec<Option<(Exposure<'a>, Length)>>;

impl PunishLists {
    pub fn new(cast: &[Fighter<'_, Untyped>]) -> Self {
        let mut bodies = Distinct::new();
        let own_bodies: Vec<_> = cast.iter().map(|&it| (it, bodies.index(shape(it.body())))).collect();

        let (mut openings, mut examples) = (Distinct::new(), Vec::new());
        let mut pack = |blocked| {
            let opening = opening_of(blocked, &bodies.list);
            opening.iter().flatten().next()?;
            let index = openings.index(opening);
            examples.resize(openings.list.len(), blocked);
            Some((blocked.id().index(), index))
        };
        let blocked = cast.iter().map(|attacker| attacker.moves().filter_map(&mut pack).collect()).collect();

        let defenders = on_every_core(&own_bodies, |&(defender, body)| Answers::new(defender, body, &examples));
        let advantages_of = |opening: &Opening<'_>| opening.iter().map(|it| Some(-it.as_ref()?.0.frames())).collect();
        Self { blocked, advantages: openings.list.iter().map(advantages_of).collect(), defenders }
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

fn opening_of<'a>(blocked: Move<'a, Untyped>, bodies: &[Body]) -> Opening<'a> {
    let aims = bodies.iter().map(|&body| blocked.against(body.standing()));
    aims.map(|aim| Some((aim.exposure()?, aim.contact_distance()))).collect()
}

impl Answers {
    /// `examples` has one move for each opening.
    fn new<'a>(defender: Fighter<'a, Untyped>, body: usize, examples: &[Move<'a, Untyped>]) -> Self {
        let exposure = |(opening, blocked): (usize, &Move<'a, Untyped>)| {
            Some((opening, blocked.against(defender.body().standing()).exposure()?))
        };
        let mut exposures: Vec<(usize, _)> = examples.iter().enumerate().filter_map(exposure).collect();
        exposures.sort_by_key(|(_, exposure)| Reverse(exposure.frames()));

        let (mut ends, mut outcomes) = (vec![0; examples.len()], vec![None; examples.len()]);
        let (mut nodes, mut routes, mut verdicts) = (Distinct::new(), Distinct::new(), Distinct::new());
        let mut best = BestRoutes::new(RouteLimits::default());
        nodes.index((0, 0, i32::MAX));
        for (opening, exposure) in exposures {
            let punishes: Vec<_> = exposure.punishes(defender).collect();
            for punish in &punishes {
                let offset = punish.window - exposure.frames();
                ends[opening] = nodes.index((ends[opening], punish.with.id().index(), offset));
            }
            outcomes[opening] = if punishes.is_empty() {
                let safety = defender.safety_of(examples[opening]);
                safety.map(|safety| verdicts.index(describe(safety).1))
            } else {
                best.of(examples[opening], &exposure, punishes.iter().map(|it| it.with))
                    .map(|route| routes.index(packed(&route)))
            };
        }
        Self {
            body,
            nodes: nodes.list,
            ends,
            outcomes,
            routes: routes.list,
            verdicts: verdicts.list,
            is_cut_short: !best.are_complete,
        }
    }
}

fn packed(route: &FoundRoute<'_, Untyped>) -> PackedRoute {
    let link = |join: Option<Join>| join.filter(|join| join.is_link()).map_or(0, Join::window);
    let steps = route.steps().iter().map(|step| (step.last().id().index(), link(step.join())));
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
