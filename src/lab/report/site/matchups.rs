//! The matrix of what is punishable, with every list behind it packed for the script.

use std::collections::HashMap;

use askama::Template;
use serde::Serialize;

use super::fighter::FighterSection;
use crate::{Fighter, Length, Move, Opening, Untyped};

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
    /// The frames of each distinct opening.
    frames: Vec<i32>,
    defenders: Vec<Answers>,
}

/// One defender's punish lists, as a tree in which lists that begin alike share their beginning.
#[derive(Serialize)]
struct Answers {
    /// `(the node before, a move's id, its window less the opening's frames)`. Node 0 is the empty list.
    nodes: Vec<(usize, usize, i32)>,
    /// For each opening, the last node of its list.
    ends: Vec<usize>,
}

impl<'a> Matchups<'a> {
    pub fn new(fighters: &'a [FighterSection<'a>]) -> Self {
        // Moves that leave the same opening have the same punishes, so one move stands for them all.
        let mut examples: Vec<(Move<'a, Untyped>, i32)> = Vec::new();
        let mut known: HashMap<(Opening, Length), usize> = HashMap::new();
        let mut blocked = vec![Vec::new(); fighters.len()];
        for (section, blocked) in fighters.iter().zip(&mut blocked) {
            let distance = section.fighter.point_blank();
            for of in section.fighter.moves() {
                let Some(opening) = of.opening(distance).filter(|opening| opening.frames > 0) else {
                    continue;
                };
                let index = *known.entry((opening, distance)).or_insert_with(|| {
                    examples.push((of, opening.frames));
                    examples.len() - 1
                });
                blocked.push((of.id().index(), index));
            }
        }

        let defenders: Vec<_> = fighters.iter().map(|section| Answers::new(section.fighter, &examples)).collect();
        let counts = blocked.iter().map(|moves| defenders.iter().map(|it| it.count(moves)).collect()).collect();
        let frames = examples.iter().map(|&(_, frames)| frames).collect();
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
    fn new(defender: Fighter<'_, Untyped>, examples: &[(Move<'_, Untyped>, i32)]) -> Self {
        let mut nodes = vec![(0, 0, 0)];
        let mut children: Vec<Vec<usize>> = vec![Vec::new()];
        let mut ends = Vec::with_capacity(examples.len());
        for &(blocked, frames) in examples {
            let mut end = 0;
            for punish in defender.punishes(blocked, blocked.fighter().point_blank()) {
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
        Self { nodes, ends }
    }

    fn count(&self, blocked: &[(usize, usize)]) -> usize {
        blocked.iter().filter(|&&(_, opening)| self.ends[opening] != 0).count()
    }
}
