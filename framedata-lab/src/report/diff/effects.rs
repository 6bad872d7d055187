//! What follows from the changes: links, cancel combos and punishes, as the core answers for each version.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::pairing::Pairing;
use crate::report::joins;
use framedata_core::{Fighter, Join, Move, Untyped};

/// A fighter of both versions.
pub struct Versions<'a> {
    /// Then and now.
    fighters: [Fighter<'a, Untyped>; 2],
    is_changed: bool,
    /// Every move of either version.
    moves: Vec<[Option<Move<'a, Untyped>>; 2]>,
    /// For each version, the position in `moves` of each id.
    positions: [Vec<usize>; 2],
}

/// A move, which JSON gives by its key.
#[derive(Clone, Copy)]
pub struct Label<'a> {
    pub key: &'a str,
    pub name: &'a str,
}

/// One move following another, with its window then and now; `None` where it does not follow.
#[derive(Serialize)]
pub struct JoinChange<'a> {
    pub fighter: &'a str,
    pub first: Label<'a>,
    pub second: Label<'a>,
    pub change: Effect,
    pub old_window: Option<i32>,
    pub new_window: Option<i32>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Gained,
    Lost,
    /// It still works, in another window.
    Retimed,
}

/// What one defender has gained and lost against one blocked move.
#[derive(Serialize)]
pub struct PunishChange<'a> {
    pub attacker: &'a str,
    pub blocked: Label<'a>,
    pub defender: &'a str,
    pub gained: Vec<Label<'a>>,
    pub lost: Vec<Label<'a>>,
    pub was_punishable: bool,
    pub is_punishable: bool,
}

impl<'a> Versions<'a> {
    /// `old` is `None` for a fighter that has not changed.
    pub fn new(old: Option<Fighter<'a, Untyped>>, new: Fighter<'a, Untyped>) -> Self {
        let fighters = [old.unwrap_or(new), new];
        let [old_moves, new_moves] = fighters.map(|fighter| fighter.moves().collect::<Vec<_>>());
        let pairing = Pairing::new(&old_moves, &new_moves, |mv| mv.key());
        let moves: Vec<_> = pairing.pairs().map(|(old, new)| [old.copied(), new.copied()]).collect();
        let mut positions = fighters.map(|fighter| vec![0; fighter.move_count()]);
        for (position, pair) in moves.iter().enumerate() {
            for (positions, mv) in positions.iter_mut().zip(pair) {
                if let Some(mv) = mv {
                    positions[mv.id().index()] = position;
                }
            }
        }
        Self { fighters, is_changed: old.is_some(), moves, positions }
    }

    fn name(&self) -> &'a str {
        self.fighters[1].name()
    }

    fn label(&self, position: usize) -> Label<'a> {
        let [old, new] = self.moves[position];
        let mv = new.or(old).expect("a listed move is in one version at least");
        Label { key: mv.key(), name: mv.name() }
    }

    /// The positions of its moves that punish `blocked` in one version, in order.
    fn punishers(&self, version: usize, blocked: Option<Move<'a, Untyped>>) -> Vec<usize> {
        let options = blocked
            .into_iter()
            .flat_map(|blocked| self.fighters[version].punishes(blocked.against(joins::EVERY_STATE)));
        let mut positions: Vec<_> = options.map(|punish| self.positions[version][punish.with.id().index()]).collect();
        positions.sort_unstable();
        positions
    }
}

/// The links, and the cancel combos.
pub fn joins<'a>(cast: &[Versions<'a>]) -> (Vec<JoinChange<'a>>, Vec<JoinChange<'a>>) {
    let (mut links, mut cancels) = (Vec::new(), Vec::new());
    for fighter in cast.iter().filter(|fighter| fighter.is_changed) {
        let mut pairs: BTreeMap<(usize, usize), [Option<Join>; 2]> = BTreeMap::new();
        for (version, positions) in fighter.positions.iter().enumerate() {
            for (followers, &first) in joins::joins(fighter.fighters[version]).zip(positions) {
                for (second, join) in followers {
                    pairs.entry((first, positions[second.id().index()])).or_default()[version] = Some(join);
                }
            }
        }
        for ((first, second), joins) in pairs {
            for (changes, is_link) in [(&mut links, true), (&mut cancels, false)] {
                let [old_window, new_window] =
                    joins.map(|join| join.filter(|join| join.is_link() == is_link).map(Join::window));
                let change = match (old_window, new_window) {
                    _ if old_window == new_window => continue,
                    (None, _) => Effect::Gained,
                    (_, None) => Effect::Lost,
                    _ => Effect::Retimed,
                };
                let (first, second) = (fighter.label(first), fighter.label(second));
                changes.push(JoinChange { fighter: fighter.name(), first, second, change, old_window, new_window });
            }
        }
    }
    (links, cancels)
}

/// At point blank, for every matchup in which either side has changed.
pub fn punishes<'a>(cast: &[Versions<'a>]) -> Vec<PunishChange<'a>> {
    let mut changes = Vec::new();
    for attacker in cast {
        let defenders: Vec<_> = cast.iter().filter(|defender| attacker.is_changed || defender.is_changed).collect();
        // Nobody misses the punishes of a move that is gone.
        for (position, blocked) in attacker.moves.iter().enumerate().filter(|(_, [_, new])| new.is_some()) {
            for defender in &defenders {
                let [old, new] = [0, 1].map(|version| defender.punishers(version, blocked[version]));
                let only_in = |these: &[usize], those: &[usize]| {
                    these.iter().filter(|at| those.binary_search(at).is_err()).map(|&at| defender.label(at)).collect()
                };
                if old != new {
                    changes.push(PunishChange {
                        attacker: attacker.name(),
                        blocked: attacker.label(position),
                        defender: defender.name(),
                        gained: only_in(&new, &old),
                        lost: only_in(&old, &new),
                        was_punishable: !old.is_empty(),
                        is_punishable: !new.is_empty(),
                    });
                }
            }
        }
    }
    changes
}

impl Serialize for Label<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key)
    }
}
