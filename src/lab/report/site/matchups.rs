//! The matrix of what is punishable, with every list behind it packed for the script.

use std::collections::HashMap;

use askama::Template;
use serde::Serialize;

use super::fighter::FighterSection;
use crate::{Exposure, Fighter, Move, Target, Untyped};

#[derive(Template)]
#[template(path = "matchups.html")]
pub struct Matchups<'a> {
    fighters: &'a [FighterSection<'a>],
    /// For each attacker and each defender, how many of the attacker's moves can be punished.
    counts: Vec<Vec<usize>>,
    lists: Lists,
}

/// Written out plainly, the lists of a large cast would outweigh the rest of the page many times over.
#[derive(Serialize)]
struct Lists {
    /// For each attacker, its moves that leave the defender first, as `(id, opening)`.
    blocked: Vec<Vec<(usize, usize)>>,
    /// For each distinct opening, its frames against each distinct body, a projectile's flight included.
    frames: Vec<Vec<i32>>,
    defenders: Vec<Answers>,
}

/// One defender's punish lists, as a tree in which lists that begin alike share their beginning.
#[derive(Serialize)]
struct Answers {
    /// Which of the distinct bodies is theirs.
    body: usize,
    /// `(the node before, a move's id, its window less the opening's frames)`. Node 0 is the empty list.
    nodes: Vec<(usize, usize, i32)>,
    /// For each opening, the last node of its list.
    ends: Vec<usize>,
}

/// How open one blocked move is to each distinct body; `None` where it leaves the attacker no worse off.
type Exposures<'a> = Vec<Option<Exposure<'a>>>;

impl<'a> Matchups<'a> {
    pub fn new(fighters: &'a [FighterSection<'a>]) -> Self {
        let mut bodies: Vec<Target> = Vec::new();
        let mut body_of = |section: &FighterSection<'a>| {
            let body = section.fighter.body().standing();
            bodies.iter().position(|&known| known == body).unwrap_or_else(|| {
                bodies.push(body);
                bodies.len() - 1
            })
        };
        let own_bodies: Vec<_> = fighters.iter().map(&mut body_of).collect();

        // Moves that are as open as each other to every body have the same punishes.
        let mut openings: Vec<Exposures<'a>> = Vec::new();
        let mut known: HashMap<Exposures<'a>, usize> = HashMap::new();
        let mut opening_of = |blocked: Move<'a, Untyped>| {
            let aims = bodies.iter().map(|&body| blocked.against(body));
            let exposures: Exposures<'a> =
                aims.map(|aim| aim.exposure(aim.point_blank()).filter(|it| it.opening().frames > 0)).collect();
            exposures.iter().flatten().next()?;
            let index = *known.entry(exposures).or_insert_with_key(|exposures| {
                openings.push(exposures.clone());
                openings.len() - 1
            });
            Some((blocked.id().index(), index))
        };
        let blocked: Vec<Vec<_>> =
            fighters.iter().map(|it| it.fighter.moves().filter_map(&mut opening_of).collect()).collect();

        let defenders: Vec<_> =
            fighters.iter().zip(own_bodies).map(|(it, body)| Answers::new(it.fighter, body, &openings)).collect();
        let counts = blocked.iter().map(|moves| defenders.iter().map(|it| it.count(moves)).collect()).collect();
        let frames_of = |exposure: &Option<Exposure<'a>>| exposure.map_or(0, |it| it.opening().frames);
        let frames = openings.iter().map(|exposures| exposures.iter().map(frames_of).collect()).collect();
        Self { fighters, counts, lists: Lists { blocked, frames, defenders } }
    }

    /// Numbers and fixed keys alone, so it is safe inside a `script` element.
    fn lists_json(&self) -> askama::Result<String> {
        serde_json::to_string(&self.lists).map_err(askama::Error::custom)
    }

    /// How dark to shade a cell, from 0 to 9.
    fn shade(count: &usize, attacker: &FighterSection<'_>) -> usize {
        (count * 9).div_ceil(attacker.fighter.move_count().max(1))
    }
}

impl Answers {
    fn new(defender: Fighter<'_, Untyped>, body: usize, openings: &[Exposures<'_>]) -> Self {
        let mut nodes = vec![(0, 0, 0)];
        let mut children: Vec<Vec<usize>> = vec![Vec::new()];
        let mut ends = Vec::with_capacity(openings.len());
        for exposure in openings.iter().map(|exposures| exposures[body]) {
            let mut end = 0;
            let frames = exposure.map_or(0, |it| it.opening().frames);
            for punish in exposure.into_iter().flat_map(|exposure| defender.punishes_of(exposure)) {
                let node = (end, punish.with.id().index(), punish.window - frames);
                end = children[end].iter().copied().find(|&child| nodes[child] == node).unwrap_or_else(|| {
                    children[end].push(nodes.len());
                    children.push(Vec::new());
                    nodes.push(node);
                    nodes.len() - 1
                });
            }
            ends.push(end);
        }
        Self { body, nodes, ends }
    }

    fn count(&self, blocked: &[(usize, usize)]) -> usize {
        blocked.iter().filter(|&&(_, opening)| self.ends[opening] != 0).count()
    }
}
