//! What follows from the changes: links, cancel combos and punishes, as the core answers for each version.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Serialize, Serializer};

use super::pairing::Pairing;
use crate::report::joins;
use framedata_core::known::{Punishers, Role};
use framedata_core::{Fact, Facts, Fighter, Join, Move, States, Untyped};

/// A fighter of both versions.
pub struct Versions<'a> {
    /// Then and now.
    fighters: [Fighter<'a, Untyped>; 2],
    punishers: [Punishers<'a>; 2],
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
    #[serde(skip_serializing_if = "Not::not")]
    pub by_frames_alone: bool,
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
    /// Nothing is known to punish it now, but something may.
    #[serde(skip_serializing_if = "Not::not")]
    pub may_be_punishable: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub by_frames_alone: bool,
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
        Self { fighters, punishers: fighters.map(Punishers::new), is_changed: old.is_some(), moves, positions }
    }

    /// Whether a link or a punish of either version can go unseen.
    pub fn has_placeholders(&self) -> bool {
        !self.punishers.iter().all(|it| it.routes.is_complete())
    }

    fn name(&self) -> &'a str {
        self.fighters[1].name()
    }

    fn label(&self, position: usize) -> Label<'a> {
        let [old, new] = self.moves[position];
        let mv = new.or(old).expect("a listed move is in one version at least");
        Label { key: mv.key(), name: mv.name() }
    }

    /// Whether as much is known of a move in each version that has it. If not, its answers differ for that reason alone.
    fn is_comparable(&self, position: usize, role: Role, versus: Option<&Self>) -> bool {
        let [Some(old), Some(new)] = self.moves[position] else { return true };
        let known = |mv: Move<'a, Untyped>, version: usize| {
            let facts: &[Fact] = match role {
                Role::Blocked => &[Fact::OnBlock],
                Role::Punisher => &[Fact::Startup, Fact::FollowUp, Fact::Stance],
                _ => &[Fact::Startup, Fact::FollowUp, Fact::Stance, Fact::OnHit, Fact::Knockdown],
            };
            let versus = versus.map(|other| other.fighters[version]);
            (mv.unknown_as(role, versus).is_none(), mv.placeholders() & Facts::of(facts))
        };
        known(old, 0) == known(new, 1)
    }

    /// The positions of its moves that punish `blocked` in one version, in order, and whether each is by frames alone.
    fn punishers(&self, version: usize, blocked: Option<Move<'a, Untyped>>) -> Vec<(usize, bool)> {
        let open = blocked.and_then(|blocked| blocked.known_exposure(Some(self.fighters[version]), joins::EVERY_STATE));
        let punishes = open.into_iter().flat_map(|open| self.punishers[version].on_block(open, States::ALL));
        let mut positions: Vec<_> =
            punishes.map(|it| (self.positions[version][it.with.id().index()], it.unknown.is_some())).collect();
        positions.sort_unstable();
        positions
    }
}

/// The links, and the cancel combos.
pub fn joins<'a>(cast: &[Versions<'a>]) -> (Vec<JoinChange<'a>>, Vec<JoinChange<'a>>) {
    let (mut links, mut cancels) = (Vec::new(), Vec::new());
    for fighter in cast.iter().filter(|fighter| fighter.is_changed) {
        let mut pairs: BTreeMap<_, ([Option<Join>; 2], bool)> = BTreeMap::new();
        for (version, positions) in fighter.positions.iter().enumerate() {
            for (followers, &first) in joins::joins(fighter.fighters[version]).into_iter().zip(positions) {
                let exact = followers.moves.into_iter().map(|(second, join)| (second, join, false));
                let by_frames =
                    followers.by_frames.into_iter().map(|(second, window)| (second, Join::Link(window), true));
                for (second, join, is_by_frames) in exact.chain(by_frames) {
                    let pair = pairs.entry((first, positions[second.id().index()])).or_default();
                    (pair.0[version], pair.1) = (Some(join), is_by_frames);
                }
            }
        }
        pairs.retain(|&(first, second), _| {
            [first, second].iter().all(|&at| fighter.is_comparable(at, Role::Link, None))
        });
        for ((first, second), (joins, by_frames_alone)) in pairs {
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
                changes.push(JoinChange {
                    fighter: fighter.name(),
                    first,
                    second,
                    change,
                    old_window,
                    new_window,
                    by_frames_alone,
                });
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
                if old == new || !attacker.is_comparable(position, Role::Blocked, Some(defender)) {
                    continue;
                }
                let only_in = |these: &[(usize, bool)], those: &[(usize, bool)]| -> Vec<_> {
                    let differing = these.iter().copied().filter(|it| those.binary_search(it).is_err());
                    differing.filter(|&(at, _)| defender.is_comparable(at, Role::Punisher, Some(defender))).collect()
                };
                let (gained, lost) = (only_in(&new, &old), only_in(&old, &new));
                let labels = |moves: &[(usize, bool)]| moves.iter().map(|&(at, _)| defender.label(at)).collect();
                let safety = |blocked| defender.punishers[1].safety_of(blocked, joins::EVERY_STATE);
                let is_blocked = |it: &Move<'a, Untyped>| {
                    it.known_exposure(Some(defender.fighters[1]), joins::EVERY_STATE).is_some()
                };
                if !gained.is_empty() || !lost.is_empty() {
                    changes.push(PunishChange {
                        attacker: attacker.name(),
                        blocked: attacker.label(position),
                        defender: defender.name(),
                        gained: labels(&gained),
                        lost: labels(&lost),
                        was_punishable: !old.is_empty(),
                        is_punishable: !new.is_empty(),
                        may_be_punishable: blocked[1].filter(is_blocked).is_some_and(|it| safety(it).is_none()),
                        by_frames_alone: gained.iter().chain(&lost).any(|&(_, is_by_frames)| is_by_frames),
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
