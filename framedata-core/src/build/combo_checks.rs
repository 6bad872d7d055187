//! Each route in `combos` must connect.

use super::combo_help::Drop;
use super::move_list::MoveList;
use super::subject::Subject;
use crate::schema::{AnyName, Block, Names, Scope, check_block, unknown_name};
use crate::spec::{ComboSpec, FighterSpec};
use crate::{Combo, Place, Problem, Route, States, Tag, Untyped};

/// A combo of which every move and state is known.
pub(super) struct ListedCombo<'s> {
    pub name: &'s str,
    pub ids: Vec<usize>,
    pub block: &'s ComboSpec,
    pub with: States,
}

impl ListedCombo<'_> {
    fn place(&self) -> Place {
        Place::at("combos").then(self.name)
    }

    fn place_of_moves(&self) -> Place {
        self.place().then("moves")
    }
}

/// The routes that the fighter writes or inherits, less those with a mistake in what they name.
pub(super) fn resolve<'s>(
    lineage: &[&'s FighterSpec],
    move_list: &MoveList<'_>,
    problems: &mut Vec<Problem>,
) -> Vec<ListedCombo<'s>> {
    let own = lineage[lineage.len() - 1];
    let decides = |spec: &&&FighterSpec| spec.combos.is_some() || spec.clears("combos") || !spec.is_read("combos");
    let Some(author) = lineage.iter().rfind(decides) else { return Vec::new() };
    let mut combos = Vec::new();
    for (name, block @ ComboSpec { moves: keys, .. }) in author.combos.iter().flatten() {
        let mut combo = ListedCombo { name, ids: Vec::new(), block, with: States::NONE };
        find_moves(&mut combo, keys, own, move_list, problems);
        let is_start_sound = find_start(&mut combo, move_list, problems);
        if is_start_sound && combo.ids.len() == keys.len() && keys.len() <= FighterSpec::MAX_COMBO {
            combos.push(combo);
        }
    }
    combos
}

fn find_moves(
    combo: &mut ListedCombo<'_>,
    keys: &[String],
    own: &FighterSpec,
    move_list: &MoveList<'_>,
    problems: &mut Vec<Problem>,
) {
    let name = combo.name;
    if keys.is_empty() {
        let problem = Problem::new(Tag::Field, format!("the combo `{name}` has no moves"));
        problems.push(problem.help("remove it").at(combo.place()));
    }
    for (index, key) in keys.iter().enumerate() {
        match move_list.id(key) {
            Some(id) => combo.ids.push(id),
            None if move_list.allows(Names::Moves, key) => {}
            None if own.combos.is_some() => {
                let problem = Problem { tag: Tag::Combo, ..unknown_name(Names::Moves, key, move_list) };
                problems.push(problem.at(combo.place_of_moves().then(index)));
            }
            None if own.removed.contains(key) => {
                let problem = Problem::new(Tag::Combo, format!("`{key}` is removed, but the combo `{name}` uses it"))
                    .help("keep it, or write `combos` for this fighter");
                return problems.push(problem.at(Place::at(&**key).key()));
            }
            None => {}
        }
    }
}

/// Returns whether what it says of its start can be played.
fn find_start(combo: &mut ListedCombo<'_>, move_list: &MoveList<'_>, problems: &mut Vec<Problem>) -> bool {
    let (block, before) = (combo.block, problems.len());
    for (index, state) in block.with.iter().flatten().enumerate() {
        if !move_list.allows(Names::States, state) {
            problems.push(unknown_name(Names::States, state, move_list).at(combo.place().then("with").then(index)));
        }
    }
    combo.with = move_list.game.states(&block.with);
    problems.len() == before && check_block(block, &AnyName, &mut Vec::new()).1.is_empty()
}

pub(super) fn check(subject: &Subject<'_, '_>, is_sound: &[bool], problems: &mut Vec<Problem>) {
    for (listed, combo) in subject.combos.iter().zip(subject.fighter.combos()) {
        if listed.ids.iter().all(|&id| is_sound[id])
            && let Err(problem) = play(subject, listed, combo, is_sound)
        {
            problems.push(match subject.spec.combos.is_some() {
                true => problem,
                false => problem.note("the combo comes from the fighter that this one is `like`").at(Place::default()),
            });
        }
    }
}

fn play<'a>(
    subject: &Subject<'a, '_>,
    listed: &ListedCombo<'_>,
    combo: Combo<'a, Untyped>,
    is_sound: &[bool],
) -> Result<(), Problem> {
    let point_blank = subject.fighter.point_blank();
    if let Some(distance) = combo.situation().distance.filter(|&distance| distance < point_blank) {
        let message = format!("the combo `{}` starts {distance} apart, but point blank is {point_blank}", listed.name);
        let problem = Problem::new(Tag::Field, message).help(format!("write `distance: {point_blank}` or more"));
        return Err(problem.at(listed.place().then("distance")));
    }
    let (mut before, mut last_hit) = (None, None);
    let steps = Route::steps(combo.moves(), combo.situation());
    for (index, (step, next)) in steps.zip(combo.moves()).enumerate() {
        let route = step.map_err(|error| {
            let drop = Drop { subject, combo, before, last_hit, next, error };
            drop.problem(is_sound).at(listed.place_of_moves().then(index))
        })?;
        (before, last_hit) = (Some(route), Some(route.last()).filter(|it| it.is_attack()).or(last_hit));
    }
    Ok(())
}
