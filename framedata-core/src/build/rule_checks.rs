//! The checks on rules themselves.

use std::collections::BTreeMap;

use super::cast::MAX_MOVES;
use super::rule_set::Game;
use super::shape;
use crate::schema::{Block, check_block};
use crate::spec::{FighterSpec, MoveField, MoveSpec, RulesSpec};
use crate::wording::listed;
use crate::{Class, Place, Problem, Stance, Tag};

pub(super) fn check(game: &Game) -> Vec<Problem> {
    let (spec, mut problems) = (&game.spec, Vec::new());
    check_block(spec, game, &mut problems);
    for problem in problems.iter_mut().filter(|problem| problem.tag == Tag::UnknownCancel) {
        problem.notes.push("in the rules, `cancels` names only slots, or a class as in `any special`".into());
    }

    check_variants(items("levels", &spec.levels).chain(items("unblockable", &spec.unblockable)), &mut problems);
    for (key, names) in [("clips", &spec.clips), ("numbers", &spec.numbers), ("windows", &spec.windows)] {
        check_variants(items(key, names), &mut problems);
    }
    check_variants(spec.slots.iter().map(|(key, _)| (key, Place::at("slots").then(&**key).key())), &mut problems);

    check_slots(spec, &mut problems);
    for (class, block) in &spec.defaults {
        let place = Place::at("defaults").then(class.key());
        check_layer(block, Some(*class), MoveField::Class.bit(), &place, &mut problems);
        check_hitboxes(class.key(), block, &place, &mut problems);
    }
    check_lists(spec, &mut problems);
    problems
}

fn items<'s>(key: &'static str, names: &'s [String]) -> impl Iterator<Item = (&'s String, Place)> {
    names.iter().enumerate().map(move |(index, name)| (name, Place::at(key).then(index)))
}

/// Each name must give an enum variant of its own.
fn check_variants<'s>(names: impl Iterator<Item = (&'s String, Place)>, problems: &mut Vec<Problem>) {
    let mut seen = BTreeMap::new();
    for (name, place) in names {
        let problem = match RulesSpec::variant(name).map(|variant| (seen.insert(variant.clone(), name), variant)) {
            _ if name == "none" => {
                Problem::new(Tag::Field, "`none` cannot be a name: it clears a field").help("choose another name")
            }
            None => Problem::new(Tag::Field, format!("`{name}` gives no valid enum variant"))
                .note("each name becomes a variant in CamelCase, which starts with a letter and is not `Self`")
                .help("choose another name"),
            // A repeated key has been reported with its block.
            Some((Some(earlier), _)) if earlier == name && place.is_key => continue,
            Some((Some(earlier), _)) if earlier == name => Problem::repeated(name),
            Some((Some(earlier), variant)) => {
                Problem::new(Tag::Field, format!("`{name}` and `{earlier}` both give the enum variant `{variant}`"))
                    .help("rename one of the two")
            }
            Some((None, _)) => continue,
        };
        problems.push(problem.at(place));
    }
}

fn check_slots(spec: &RulesSpec, problems: &mut Vec<Problem>) {
    if spec.slots.len() > MAX_MOVES {
        let message = format!("there are {} slots, over the limit of {MAX_MOVES} moves a fighter", spec.slots.len());
        problems.push(Problem::new(Tag::Field, message).at(Place::at("slots").key()));
    }
    for (key, block) in &spec.slots {
        let place = Place::at("slots").then(&**key);
        if FighterSpec::keys().any(|field| field == key) {
            let problem =
                Problem::new(Tag::Field, format!("a slot cannot be named `{key}`: that is a fighter's field"));
            problems.push(problem.help("choose another name").at(place.clone().key()));
        }
        if block.class.is_none() && block.marks.unreadable & MoveField::Class.bit() == 0 {
            problems.push(shape::lacks_class(key).at(place.clone().key()));
        }
        check_layer(block, block.class, 0, &place, problems);
        check_hitboxes(key, block, &place, problems);
    }
}

fn check_layer(block: &MoveSpec, class: Option<Class>, also_barred: u64, place: &Place, problems: &mut Vec<Problem>) {
    let written = block.written() & !block.marks.unreadable;
    let key_of = |field: MoveField| place.clone().then(field.key()).key();
    for field in MoveField::each(written & (MoveField::Like.bit() | also_barred)) {
        let problem = Problem::new(Tag::Field, format!("`{}` has no meaning in this block of the rules", field.key()));
        problems.push(problem.help("remove it").at(key_of(field)));
    }
    if let Some(class) = class {
        let misplaced = MoveField::each(written & shape::foreign_to(class));
        problems.extend(misplaced.map(|field| shape::misplaced(field, class).at(key_of(field))));
    }
}

/// Refused here, an empty box is one error, not one for each move that inherits it.
fn check_hitboxes(key: &str, block: &MoveSpec, place: &Place, problems: &mut Vec<Problem>) {
    let unreadable = |field: MoveField| block.marks.unreadable & field.bit() != 0;
    let own = block.hitbox.filter(|_| !unreadable(MoveField::Hitbox)).map(|hitbox| (hitbox, place.clone()));
    let hits = block.hits.iter().filter(|_| !unreadable(MoveField::Hits)).flatten().enumerate();
    let of_hits = hits.filter_map(|(index, hit)| Some((hit.hitbox?, place.clone().then("hits").then(index))));
    for (hitbox, place) in own.into_iter().chain(of_hits) {
        for (field, problem) in shape::empty_sides(key, hitbox.w, hitbox.h) {
            problems.push(problem.at(place.clone().then("hitbox").then(field)));
        }
    }
}

fn check_lists(spec: &RulesSpec, problems: &mut Vec<Problem>) {
    let is_read = |key| spec.index_of(key).is_some_and(|field| spec.marks.unreadable & (1 << field) == 0);
    let mut refuse = |place: Place, message: String, help: String| {
        problems.push(Problem::new(Tag::Field, message).help(help).at(place));
    };
    if spec.scaling().is_empty() && is_read("scaling") {
        refuse(Place::at("scaling"), "`scaling` is empty".into(), "write `[100]` for no scaling".into());
    }
    for (index, tag) in spec.waivable.iter().enumerate() {
        if !Tag::WAIVABLE.contains(tag) && is_read("waivable") {
            let help = format!("write {}", listed(Tag::WAIVABLE, "or"));
            refuse(Place::at("waivable").then(index), format!("`{tag}` cannot be waived"), help);
        }
    }
    if let Some(index) = spec.require.light_links_medium.iter().position(|&stance| stance == Stance::Airborne) {
        let place = Place::at("require").then("light_links_medium").then(index);
        refuse(place, "no fighter could pass this: nothing links into an airborne move".into(), "remove it".into());
    }
    for (index, key) in spec.require.projectile.iter().enumerate() {
        if spec.slots.iter().any(|(slot, block)| slot == key && block.class == Some(Class::Utility)) {
            let place = Place::at("require").then("projectile").then(index);
            refuse(place, format!("no fighter could pass this: `{key}` is a utility move"), "remove it".into());
        }
    }
}
