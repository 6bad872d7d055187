//! Reads a fighter's block, whose keys are fields, slots and own moves side by side.

use std::sync::Arc;

use framedata_core::schema::{Block as _, FieldSet, Kind, Marks, Names, Value};
use framedata_core::spec::{FighterSpec, MoveSpec, RulesSpec};
use framedata_core::wording::{capitalized, choose_from, nearest};
use framedata_core::{Problem, RuleSet, Tag};

use super::{placeholders, waivers};
use crate::{Attribute, Block, Entry, Errors, Form, Item, read};

/// A fighter that comes before this one in its block.
pub struct Earlier {
    pub name: String,
    pub spec: Arc<FighterSpec>,
}

pub fn fighter(item: &mut Item<'_>, body: &Block<'_>, rules: &RuleSet, earlier: &[Earlier]) -> FighterSpec {
    let (notes, constant) = (Attribute::notes(&item.attributes), item.name.text.to_owned());
    let mut spec = FighterSpec { notes, constant, ..FighterSpec::default() };
    let errors = &mut item.errors;
    let (mut fields, mut likes) = (Vec::new(), Vec::new());
    let mut lost = Marks { has_lost_extras: body.is_damaged, ..Marks::default() };
    for entry in &body.entries {
        if errors.is_full() {
            break;
        }
        let key = entry.key.text;
        if entry.move_keyword.is_some() || rules.has_slot(key) {
            read_move(entry, &mut spec, errors);
        } else if spec.index_of(key).is_some() {
            fields.push(entry);
        } else if key == FighterSpec::LIKE.key {
            likes.push(entry);
        } else if nearest(key, &FighterSpec::keys()).is_none()
            && (read::into_body(key).is_none() || nearest(key, &rules.spec().declared(Names::Slots)).is_some())
            && (matches!(entry.value.form, Form::Block(_)) || entry.value.is_none())
        {
            read_move(entry, &mut spec, errors);
        } else {
            unknown_field(entry, &spec, rules.spec(), &mut lost, errors);
        }
    }
    read::entries(&fields, body.is_damaged, item.name.span.into(), &mut spec, errors);
    if body.first_mark.is_some() {
        placeholders::note(&fields, &mut spec);
    }
    if let [like, repeats @ ..] = &likes[..] {
        for repeat in repeats {
            errors.push(repeat.key.span, Problem::repeated(repeat.key.text));
        }
        spec.like = read_like(like, earlier, errors);
        spec.placeholders.extend(like.value.mark.map(|_| FighterSpec::LIKE.key.to_owned()));
        lost.has_lost_extras |= spec.like.is_none() && !like.value.is_none();
    }
    // Without a parent that may have been meant, a move's block can be just one layer of several.
    if lost.has_lost_extras && spec.like.is_none() && (!likes.is_empty() || !earlier.is_empty()) {
        spec.mark_unwritten_unreadable();
    }
    spec.marks.unreadable |= lost.unreadable;
    spec.marks.has_lost_extras = lost.has_lost_extras;
    spec.name.get_or_insert_with(|| capitalized(item.name.text, " "));
    if let Some(problem) = lacks_for(item, &spec, rules) {
        item.errors.push(item.name.span, problem);
        item.rules = Some(&[]);
    }
    spec
}

/// A fighter without `for` whose slots are mostly not Emberline's has one mistake, not one for each slot.
fn lacks_for(item: &Item<'_>, spec: &FighterSpec, rules: &RuleSet) -> Option<Problem> {
    if item.rules.is_some() || spec.like.is_some() {
        return None;
    }
    let (slots, mut known, mut stray) = (rules.spec().declared(Names::Slots), 0, None);
    for (key, _) in &spec.slots {
        if rules.has_slot(key) || nearest(key, &slots).is_some() {
            known += 1;
        } else {
            stray = stray.or(Some(key));
        }
    }
    let (stray, name) = (stray.filter(|_| known * 2 < slots.len().min(spec.slots.len()))?, item.name.text);
    let problem =
        Problem::new(Tag::Field, format!("`{name}` is held to Emberline's rules, which have no slot `{stray}`"));
    Some(
        problem
            .note("those are the rules of a fighter without `for`")
            .help(format!("write `{name} for YourRules`, or `move {stray}` for a move of the fighter's own")),
    )
}

fn read_move(entry: &Entry<'_>, fighter: &mut FighterSpec, errors: &mut Errors) {
    let key = entry.key.text;
    if entry.value.is_none() {
        return fighter.removed.push(key.to_owned());
    }
    let blocks = if entry.move_keyword.is_some() { &mut fighter.moves } else { &mut fighter.slots };
    blocks.push((key.to_owned(), MoveSpec::default()));
    let Some((_, spec)) = blocks.last_mut() else { return };
    if !read::value(&entry.value, &Kind::Block(MoveSpec::SCHEMA), key, spec.target(), errors) {
        spec.mark_unwritten_unreadable();
    }
    if !entry.attributes.is_empty() {
        let before = errors.count();
        spec.notes = Attribute::notes(&entry.attributes);
        spec.waivers = waivers::read(&entry.attributes, errors).list;
        spec.marks.has_lost_extras = errors.count() > before;
    }
}

/// Marks as `lost` whatever the entry may have been meant as.
fn unknown_field(entry: &Entry<'_>, spec: &FighterSpec, rules: &RulesSpec, lost: &mut Marks, errors: &mut Errors) {
    let (key, mut known): (_, Vec<&str>) = (entry.key.text, FighterSpec::keys());
    known.append(&mut rules.declared(Names::Slots));
    // A key without a colon has been reported already.
    if !matches!(entry.value.form, Form::Broken) {
        let help = match MoveSpec::default().index_of(key) {
            Some(_) => "move it into a move's block".to_owned(),
            None => read::into_body(key).unwrap_or_else(|| choose_from(key, &known)),
        };
        errors.push(entry.key.span, Problem::new(Tag::Field, format!("`{key}` is no field of a fighter")).help(help));
    }
    match nearest(key, &known).map(|meant| spec.index_of(meant)) {
        Some(Some(field)) => lost.unreadable |= FieldSet::only(field),
        // A slot, or `like`.
        Some(None) => lost.has_lost_extras = true,
        None => lost.unreadable |= spec.bit("body").when(read::into_body(key).is_some()),
    }
}

fn read_like(entry: &Entry<'_>, earlier: &[Earlier], errors: &mut Errors) -> Option<Arc<FighterSpec>> {
    read::refuse_decoration(entry, errors);
    let problem = match &entry.value.form {
        Form::Missing | Form::Broken => return None,
        _ if entry.value.is_none() => return None,
        Form::Name(name) => match earlier.iter().rfind(|fighter| fighter.name == *name) {
            Some(parent) => return Some(Arc::clone(&parent.spec)),
            None => {
                let message = format!("no earlier fighter in this block, under these rules, is named `{name}`");
                let names: Vec<_> = earlier.iter().map(|fighter| fighter.name.as_str()).collect();
                Problem::new(Tag::Field, message).help(match earlier {
                    [] => format!("put `{name}` above this fighter, and give both the same `for`"),
                    _ => choose_from(name, &names),
                })
            }
        },
        _ => Problem::new(Tag::Field, "`like` takes the name of a fighter"),
    };
    let note = "a fighter can be `like` one above it in the same `fighter!` block, with the same `for`";
    errors.push(entry.value.at, problem.note(note));
    None
}
