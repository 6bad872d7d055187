//! The pipeline from a spec to a packed fighter and its problems.

use std::marker::PhantomData;

use super::cast::Cast;
use super::layers::{self, Layered};
use super::rule_set::Game;
use super::solve::{self, Solved};
use super::stack::Stack;
use super::{OwnedFighter, RuleSet, combo_checks, fighter_checks, move_checks, pack};
use crate::schema::{AnyName, Block, check_block};
use crate::spec::FighterSpec;
use crate::{Fighter, Length, Move, MoveId, Place, Problem, Tag, Untyped};

/// How long a chain of fighters that are `like` each other may be.
const MAX_ECHOES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Fighter,
    /// No slot is missing, and no check over all moves applies.
    OneMove,
}

/// A fighter built as far as its mistakes allow, so that an editor can show its sound moves.
pub struct Draft {
    packed: OwnedFighter<Untyped>,
    is_sound: Vec<bool>,
    /// The mistakes in its own block.
    pub problems: Vec<Problem>,
    /// The mistakes of the fighters that it is `like`.
    pub inherited: Vec<Problem>,
}

/// What the checks of a packed fighter look at. The slices go by id.
pub(super) struct Subject<'a, 's> {
    pub spec: &'s FighterSpec,
    pub cast: &'a Cast<'s>,
    pub stacks: &'a [Stack<'s>],
    pub solved: &'a [Solved],
    pub fighter: Fighter<'a, Untyped>,
}

impl Draft {
    /// Builds as much of `spec` as can be built.
    pub fn new<R>(spec: &FighterSpec, rules: &RuleSet<R>) -> Self {
        Self::of(spec, &rules.game, Extent::Fighter)
    }

    /// Nothing but names can be trusted of a move that is not [sound](Self::is_sound).
    pub fn fighter(&self) -> Fighter<'_, Untyped> {
        self.packed.fighter()
    }

    /// Whether no mistake touches the move.
    pub fn is_sound(&self, id: MoveId) -> bool {
        self.is_sound[id.index()]
    }

    /// Whether neither it nor a fighter that it is `like` has lost anything to a mistake.
    pub fn is_whole(&self) -> bool {
        self.inherited.is_empty() && !self.is_sound.contains(&false)
    }

    /// The packed form, for `Fighter::from_packed`.
    pub fn packed(&self) -> (&[u8], &str) {
        (&self.packed.bytes, &self.packed.text)
    }

    pub(super) fn finish<R>(mut self) -> Result<OwnedFighter<R>, Vec<Problem>> {
        self.inherited.append(&mut self.problems);
        let OwnedFighter { bytes, text, .. } = self.packed;
        if self.inherited.is_empty() {
            Ok(OwnedFighter { bytes, text, rules: PhantomData })
        } else {
            Err(self.inherited)
        }
    }

    /// Builds each fighter of the `like` chain in turn, so that a mistake is reported where it was made.
    pub(super) fn of(spec: &FighterSpec, game: &Game, extent: Extent) -> Self {
        let lineage = std::iter::successors(Some(spec), |spec| spec.like.as_deref());
        let mut lineage: Vec<_> = lineage.take(MAX_ECHOES + 1).collect();
        lineage.reverse();
        let mut cast = Cast::new(game, spec, extent);
        let mut draft = Self::generation(&lineage[..1], &mut cast, None, extent);
        for generations in 2..=lineage.len() {
            draft = Self::generation(&lineage[..generations], &mut cast, Some(draft), extent);
        }
        if lineage[0].like.is_some() {
            let message = format!("this fighter is the last of a `like` chain that is over the limit of {MAX_ECHOES}");
            draft.inherited.clear();
            draft.problems = vec![Problem::new(Tag::Field, message).at(Place::at("like"))];
        }
        draft
    }

    fn generation<'s>(lineage: &[&'s FighterSpec], cast: &mut Cast<'s>, parent: Option<Self>, extent: Extent) -> Self {
        let (spec, mut problems) = (lineage[lineage.len() - 1], Vec::new());
        cast.extend(spec, &mut problems);
        if let Some(parent) = &parent {
            for broken in parent.fighter().moves().filter(|of| !parent.is_sound(of.id())) {
                cast.id(broken.key()).into_iter().for_each(|id| cast.members[id].is_spoilt = true);
            }
        }
        // An unknown move in a combo has its own tag, and its own check.
        check_block(spec, &AnyName, &mut problems);
        let (reach, is_reach_known) = reach_of(lineage);

        let Layered { mut stacks, likes } = layers::layer(cast, &mut problems);
        // Kept apart by move, since those of a move that is `like` a broken one are not its own.
        let mut by_move = vec![Vec::new(); stacks.len()];
        let mut solved = Vec::with_capacity(stacks.len());
        for (id, stack) in stacks.iter_mut().enumerate() {
            solved.push(solve::solve(stack, cast.game, reach, &mut by_move[id]));
            solved[id].has_range &= is_reach_known;
        }
        let combos = combo_checks::resolve(lineage, cast, &mut problems);
        let packed = pack::pack(spec, reach, cast, (&stacks, &solved), &combos);

        let subject = Subject { spec, cast, stacks: &stacks, solved: &solved, fighter: packed.fighter() };
        let is_reach_sound = move_checks::check(&subject, &mut by_move, &mut problems) && is_reach_known;
        let is_sound = gather(&subject, &likes, by_move, &mut problems);
        if extent == Extent::Fighter {
            fighter_checks::check(&subject, &is_sound, &mut problems);
        }
        if is_reach_sound {
            combo_checks::check(&subject, &is_sound, &mut problems);
        }

        let inherited = parent.map_or_else(Vec::new, |parent| [parent.inherited, parent.problems].concat());
        let is_about = |one: &Problem, other: &Problem| (one.tag, &one.message) == (other.tag, &other.message);
        problems.retain(|problem| !inherited.iter().any(|earlier| is_about(earlier, problem)));
        Self { packed, is_sound, problems, inherited }
    }
}

/// The fighter's reach, and whether that is what its author meant.
fn reach_of(lineage: &[&FighterSpec]) -> (Length, bool) {
    for spec in lineage.iter().rev() {
        let field = spec.index_of("reach").map_or(0, |index| 1 << index);
        let alone = FighterSpec { reach: spec.reach, marks: spec.marks, ..FighterSpec::default() };
        match spec.reach {
            _ if check_block(&alone, &AnyName, &mut Vec::new()).1 & field != 0 => {
                return (Length::ONE, false);
            }
            Some(reach) => return (reach, true),
            None if spec.marks.cleared & field != 0 => break,
            None => {}
        }
    }
    (Length::ONE, true)
}

/// Adds each move's problems to the fighter's. Returns which moves are sound.
fn gather(
    subject: &Subject<'_, '_>,
    likes: &[(usize, usize)],
    mut by_move: Vec<Vec<Problem>>,
    problems: &mut Vec<Problem>,
) -> Vec<bool> {
    let stacks = subject.stacks.iter().zip(&by_move);
    let mut is_sound: Vec<_> = stacks.map(|(stack, problems)| stack.unknown == 0 && problems.is_empty()).collect();
    for &(id, like) in likes {
        if !is_sound[like] {
            is_sound[id] = false;
            by_move[id].clear();
        }
    }
    for (id, found) in by_move.iter_mut().enumerate() {
        problems.append(found);
        is_sound[id] &= !subject.cast.members[id].is_spoilt;
    }
    is_sound
}

impl<'a> Subject<'a, '_> {
    pub fn by_index(&self, id: usize) -> Move<'a, Untyped> {
        self.fighter.by_id(MoveId::from_raw(id as u16))
    }
}
