//! What `punish` gives for every matchup, packed for the script.
//!
//! Written out plainly, the lists of a large cast would outweigh the rest of the page many times over.

use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;

use super::answers::Answers;
use crate::ask::options::corner_too;
use framedata_core::cores::on_every_core;
use framedata_core::known::Role;
use framedata_core::{Exposure, Fighter, Length, Move, Untyped};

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

/// For each distinct body, how open a blocked move is. Moves alike in this have one answer.
type Opening<'a> = Vec<Option<Open<'a>>>;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Open<'a> {
    frames: Option<i32>,
    /// With how far away it struck.
    exact: Option<(Exposure<'a>, Length)>,
    in_corner: Option<Exposure<'a>>,
}

impl PunishLists {
    pub fn new(cast: &[Fighter<'_, Untyped>], is_quick: bool) -> Self {
        // One fighter stands for each distinct body, and one for all that are not known.
        let (mut shapes, mut bodies) = (Distinct::new(), Vec::new());
        let mut body_of = |it: Fighter<'_, Untyped>| {
            shapes.index(it.unknown_as(Role::Blocked, Some(it)).is_none().then(|| it.body().shape()))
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

        let defenders =
            on_every_core(&own_bodies, |&(defender, body)| Answers::new(defender, body, &examples, is_quick));
        let advantage =
            |open: &Open<'_>| open.frames.map_or(Advantage::Unknown('?'), |frames| Advantage::Frames(-frames));
        let advantages_of = |opening: &Opening<'_>| opening.iter().map(|it| it.as_ref().map(advantage)).collect();
        Self { blocked, advantages: openings.list.iter().map(advantages_of).collect(), defenders }
    }

    /// Whether a count may be too low, or has punishes by frames alone in it.
    pub fn has_caveats(&self) -> bool {
        self.defenders.iter().any(Answers::has_caveats)
    }

    pub fn blockable(&self, attacker: usize) -> usize {
        self.blocked[attacker].len()
    }

    /// For each defender, how many of the attacker's moves they punish.
    pub fn punished(&self, attacker: usize) -> impl Iterator<Item = usize> {
        let openings = self.blocked[attacker].iter().map(|&(_, opening)| opening);
        self.defenders.iter().map(move |answers| openings.clone().filter(|&it| answers.punishes(it)).count())
    }
}

fn opening_of<'a>(blocked: Move<'a, Untyped>, bodies: &[Fighter<'a, Untyped>]) -> Opening<'a> {
    let open = |&defender: &Fighter<'a, Untyped>| {
        let situation = defender.body().standing();
        let open = blocked.known_exposure(Some(defender), situation)?;
        let exact = open.exact.ok().map(|exposure| (exposure, blocked.against(situation).contact_distance()));
        let in_corner =
            exact.and(corner_too(defender, situation)).and_then(|corner| blocked.against(corner).exposure());
        Some(Open { frames: open.frames, exact, in_corner })
    };
    bodies.iter().map(open).collect()
}

/// A list that holds each value once.
pub struct Distinct<T> {
    pub list: Vec<T>,
    indexes: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Distinct<T> {
    pub fn new() -> Self {
        Self { list: Vec::new(), indexes: HashMap::new() }
    }

    /// Adds the value if it is new.
    pub fn index(&mut self, value: T) -> usize {
        *self.indexes.entry(value).or_insert_with_key(|value| {
            self.list.push(value.clone());
            self.list.len() - 1
        })
    }
}
