//! An attack's hits: each takes what it leaves out from the move.

use super::game::Game;
use super::shape;
use super::stack::{Stack, fields, value};
use crate::fighter::layout::HitRecord;
use crate::schema::{FieldSet, Names};
use crate::spec::{HitSpec, HitboxSpec, MoveField};
use crate::wording::frames;
use crate::{Hitbox, Length, Place, Problem, Tag};

/// The hit of a move without `hits`.
const PLAIN: &[HitSpec] = &[HitSpec {
    gap: None,
    active: None,
    damage: None,
    chip: None,
    hitstop: None,
    level: None,
    hitbox: None,
    blockstun: None,
    hitstun: None,
}];

pub(super) struct Hits {
    /// Their first frames count from the move's first active frame, which is 0. A stun left out of the last is 0.
    pub records: Vec<HitRecord>,
    /// `None` if the level is not known.
    pub is_blockable: Option<bool>,
    /// The fields that some hit needs, and gets from nowhere.
    pub missing: FieldSet,
    /// Whether each hit deals 0; `None` if that is not known.
    pub is_harmless: Option<bool>,
}

pub(super) fn specs<'s>(stack: &Stack<'s>) -> &'s [HitSpec] {
    match &value!(stack, Hits.hits) {
        Some(hits) if !hits.is_empty() => hits,
        _ => PLAIN,
    }
}

pub(super) fn resolve(stack: &mut Stack<'_>, game: &Game, reach_factor: Length, problems: &mut Vec<Problem>) -> Hits {
    let specs = specs(stack);
    if stack.has(fields!(Hits)) {
        check_list(stack, problems);
    }
    let mut hits = Hits {
        records: vec![HitRecord::default(); specs.len()],
        is_blockable: None,
        missing: FieldSet::EMPTY,
        is_harmless: None,
    };
    settle_levels(stack, specs, game, &mut hits, problems);

    macro_rules! field {
        ($spec:ident, $variant:ident.$field:ident, needed if $is_needed:expr) => {
            match ($spec.$field, value!(stack, $variant.$field)) {
                (Some(value), _) | (_, Some(value)) => value,
                _ => {
                    hits.missing |= fields!($variant).when($is_needed);
                    Default::default()
                }
            }
        };
    }
    let is_blockable = matches!(hits.is_blockable, Some(true));
    let (mut frame, mut boxless) = (0, None);
    for (index, (spec, record)) in specs.iter().zip(&mut hits.records).enumerate() {
        let Hitbox { x, y, w, h } = written_box(stack, spec).unwrap_or_else(|| {
            boxless.get_or_insert(index);
            Hitbox::default()
        });
        (record.x, record.y, record.w, record.h) = (x, y, w.scaled_by(reach_factor), h);
        record.index = index as u8;
        record.first_frame = frame + spec.gap.unwrap_or(0);
        record.active = field!(spec, Active.active, needed if true);
        record.damage = field!(spec, Damage.damage, needed if true);
        record.hitstop = field!(spec, Hitstop.hitstop, needed if false);
        record.hitstun = field!(spec, Hitstun.hitstun, needed if false);
        if is_blockable {
            record.blockstun = field!(spec, Blockstun.blockstun, needed if false);
            record.chip = field!(spec, Chip.chip, needed if false);
        }
        frame = record.first_frame + record.active;
    }
    for next in (1..specs.len()).filter(|_| is_blockable) {
        let until_next = hits.records[next].first_frame - hits.records[next - 1].first_frame;
        if let blockstun @ 0 = &mut hits.records[next - 1].blockstun {
            *blockstun = until_next;
        }
    }

    if let Some(index) = boxless {
        hits.missing |= refuse_boxless(stack, index, problems);
    }

    let is_known = |fields: FieldSet| !(stack.unknown | hits.missing).intersects(fields | fields!(Hits));
    if stack.has(fields!(Hits)) || hits.records[0].w.to_raw() <= 0 || hits.records[0].h.to_raw() <= 0 {
        check_hitboxes(stack, specs, problems);
    }
    if is_known(fields!(Damage)) {
        hits.is_harmless = check_damage(stack, &hits.records, problems);
    }
    if specs.len() > 1 && is_known(fields!(Active, Hitstun)) {
        bridge_gaps(stack, &mut hits.records, problems);
    }
    hits
}

/// A hit's box, before the fighter's reach scales it; `None` if any key is missing.
pub(super) fn written_box(stack: &Stack<'_>, spec: &HitSpec) -> Option<Hitbox> {
    stack.hitbox().under(spec.hitbox).whole()
}

/// Puts `problem` on the `hitbox` of a hit, or on the move's if the hit writes none.
pub(super) fn blame_box(stack: &Stack<'_>, problem: Problem, index: usize) -> Problem {
    blame(stack, problem, index, MoveField::Hitbox, specs(stack)[index].hitbox.is_some())
}

/// Returns the field as missing if the hit has no key of a box at all.
fn refuse_boxless(stack: &mut Stack<'_>, index: usize, problems: &mut Vec<Problem>) -> FieldSet {
    let parts = specs(stack)[index].hitbox;
    if stack.unknown.intersects(fields!(Hitbox)) || parts.is_none() && !stack.has(fields!(Hitbox)) {
        return fields!(Hitbox);
    }
    let problem = shape::incomplete(stack.key, MoveField::Hitbox, &stack.hitbox().under(parts));
    problems.push(blame_box(stack, problem, index));
    stack.unknown |= fields!(Hitbox);
    FieldSet::EMPTY
}

/// Puts `problem` on `field` of a hit, or on the move's own if the hit leaves that out.
pub(super) fn blame(stack: &Stack<'_>, problem: Problem, index: usize, field: MoveField, is_in_hit: bool) -> Problem {
    if is_in_hit {
        stack.blame_inside(problem, MoveField::Hits, Place::at(index).then(field.key()))
    } else {
        stack.blame(problem, &[field])
    }
}

fn check_list(stack: &mut Stack<'_>, problems: &mut Vec<Problem>) {
    let key = stack.key;
    if value!(stack, Hits.hits).as_ref().is_some_and(Vec::is_empty) {
        let problem = Problem::new(Tag::Field, format!("`{key}` has an empty list of `hits`"));
        problems.push(stack.blame(problem.help("write `active` in its place, for one hit"), &[MoveField::Hits]));
        stack.unknown |= fields!(Hits);
    }
    if specs(stack)[0].gap.is_some() {
        let problem = Problem::new(Tag::Field, format!("the first hit of `{key}` cannot have a `gap`"))
            .help("remove it: `startup` says when the first hit comes");
        problems.push(stack.blame_inside(problem, MoveField::Hits, Place::at(0).then("gap").key()));
    }
}

fn settle_levels(stack: &mut Stack<'_>, specs: &[HitSpec], game: &Game, hits: &mut Hits, problems: &mut Vec<Problem>) {
    let (key, mut name) = (stack.key, "");
    let of_move = &value!(stack, Level.level);
    for (index, spec) in specs.iter().enumerate() {
        let Some(level) = spec.level.as_ref().or(of_move.as_ref()) else {
            (hits.missing, hits.is_blockable) = (fields!(Level), None);
            return;
        };
        let position = game.position(Names::Levels, level).unwrap_or_default();
        let is_blockable = game.is_blockable(position);
        if hits.is_blockable == Some(!is_blockable) {
            let problem = Problem::new(Tag::Field, format!("`{key}` mixes blockable and unblockable hits"))
                .note(format!("the hit before is `{name}`, and this one `{level}`"))
                .help("split the move in two, or give all its hits levels of one sort");
            let culprit = if spec.level.is_some() { index } else { index - 1 };
            problems.push(blame(stack, problem, culprit, MoveField::Level, true));
            hits.is_blockable = None;
            return;
        }
        (hits.records[index].level, hits.is_blockable, name) = (position as u8, Some(is_blockable), level);
    }
    if stack.unknown.intersects(fields!(Hits)) {
        hits.is_blockable = None;
    }
    if hits.is_blockable == Some(false) {
        // Having written `on_block` in place of `recovery` is one mistake.
        stack.unknown |= fields!(Recovery).when(stack.own.intersects(fields!(OnBlock)));
        shape::drop_fields(stack, shape::BLOCKING, problems, &|field| shape::unblockable(key, field.key(), name));
        let own_specs = if stack.own.intersects(fields!(Hits)) { specs } else { &[] };
        for (index, spec) in own_specs.iter().enumerate() {
            let mut refuse = |field: &str, value: Option<i32>| {
                if value.is_some() {
                    let place = Place::at(key).then("hits").then(index).then(field).key();
                    problems.push(shape::unblockable(key, field, name).at(place));
                }
            };
            refuse("blockstun", spec.blockstun);
            refuse("chip", spec.chip);
        }
    }
}

fn check_hitboxes(stack: &Stack<'_>, specs: &[HitSpec], problems: &mut Vec<Problem>) {
    let mut check = |keys: HitboxSpec, hit: Option<usize>| {
        shape::empty_sides(stack.key, keys, &mut |field, problem| {
            let problem = blame(stack, problem, hit.unwrap_or(0), MoveField::Hitbox, hit.is_some());
            let place = if problem.place.is_key { problem.place } else { problem.place.then(field) };
            problems.push(Problem { place, ..problem });
        });
    };
    check(stack.hitbox(), None);
    for (index, spec) in specs.iter().enumerate() {
        check(spec.hitbox.unwrap_or_default(), Some(index));
    }
}

/// Refuses negative damage. Without any, returns whether each hit deals 0.
fn check_damage(stack: &Stack<'_>, records: &[HitRecord], problems: &mut Vec<Problem>) -> Option<bool> {
    if let [HitRecord { damage: 1.., .. }] = records {
        return Some(false);
    }
    let (key, specs, before) = (stack.key, specs(stack), problems.len());
    let mut refuse = |index: usize, problem: Problem| {
        let problem = blame(stack, problem, index, MoveField::Damage, specs[index].damage.is_some());
        // Several hits can take the same value from the move.
        if problems[before..].iter().all(|earlier| earlier.place != problem.place) {
            problems.push(problem);
        }
    };
    let deals_damage = records.iter().any(|hit| hit.damage > 0);
    for (index, &HitRecord { damage, .. }) in records.iter().enumerate() {
        if damage < 0 {
            refuse(index, shape::negative_damage(key, damage, i32::from(!deals_damage)));
        }
    }
    (problems.len() == before).then_some(!deals_damage)
}

/// Each hit but the last must hold the defender until the next.
fn bridge_gaps(stack: &Stack<'_>, records: &mut [HitRecord], problems: &mut Vec<Problem>) {
    let specs = specs(stack);
    let mut refuse = |index: usize, HitRecord { active, hitstun, .. }, needed: i32| {
        let (key, early) = (stack.key, frames(needed - hitstun));
        let message = format!("the stun of hit {} of `{key}` ends {early} before the next hit", index + 1);
        let problem = Problem::new(Tag::Hits, message)
            .note(format!("active {active} + next gap {} = {needed}, but hitstun is {hitstun}", needed - active))
            .help(format!("write `hitstun: {needed}` or more"));
        problems.push(blame(stack, problem, index, MoveField::Hitstun, specs[index].hitstun.is_some()));
    };
    // The move's own hitstun is one mistake, however many hits take it.
    let (mut worst_shared, mut most_needed) = (None, 0);
    for index in 0..records.len() - 1 {
        let needed = records[index + 1].first_frame - records[index].first_frame;
        let hitstun = records[index].hitstun;
        match hitstun {
            0 => records[index].hitstun = needed,
            _ if hitstun >= needed => {}
            _ if specs[index].hitstun.is_some() => refuse(index, records[index], needed),
            _ if needed >= most_needed => (worst_shared, most_needed) = (Some(index), needed),
            _ => {}
        }
    }
    if let Some(index) = worst_shared {
        refuse(index, records[index], most_needed);
    }
}
