//! From a move's layers to its numbers.

use super::game::Game;
use super::hits::{self, Hits};
use super::shape;
use super::stack::{Stack, fields, value};
use super::timing::Timing;
use crate::fields::{if_plain, move_fields};
use crate::fighter::layout::{HitRecord, MoveRecord, WindowRecord};
use crate::schema::{FieldSet, Names};
use crate::spec::{Frames, MoveField, WindowSpec};
use crate::wording::frames;
use crate::{Class, Length, Place, Problem, Stance, Tag, formula};

/// As much of a move as its mistakes let be solved.
#[derive(Default)]
pub(super) struct Solved {
    pub record: MoveRecord,
    pub hits: Vec<HitRecord>,
    pub windows: Vec<WindowRecord>,
    /// Whether its length and its advantage on block are right.
    pub has_timing: bool,
    /// Whether its range is right.
    pub has_range: bool,
}

pub(super) fn solve(stack: &mut Stack<'_>, game: &Game, reach_factor: Length, problems: &mut Vec<Problem>) -> Solved {
    let unknown = stack.unknown;
    if !unknown.is_empty() {
        stack.clear(unknown);
        stack.unknown = unknown;
    }
    let mut solved = Solved::default();
    solved.record.class = Class::Utility as u8;
    let Some(class) = value!(stack, Class.class) else {
        if !unknown.intersects(fields!(Class)) {
            problems.push(stack.blame(shape::lacks_class(stack.key), &[]));
        }
        return solved;
    };
    shape::drop_fields(stack, shape::foreign_to(class), problems, &|field| shape::misplaced(field, class));
    copy_heading(stack, class, game, &mut solved.record);

    let mut missing = fields!(Clip) - stack.present;
    if class == Class::Utility {
        missing |= fields!(Duration) - stack.present;
        solved.record.total = value!(stack, Duration.duration).unwrap_or(0);
        solved.record.whiff_total = solved.record.total;
        solved.has_timing = stack.has(fields!(Duration));
    } else {
        missing |= solve_attack(stack, game, reach_factor, &mut solved, problems);
    }
    // Only now is it known which of those that it inherits apply.
    copy_plain_fields(stack, &mut solved.record);
    missing -= stack.unknown;
    if !missing.is_empty() {
        problems.push(shape::lacks(stack, missing));
    }
    if stack.has(fields!(Invulnerable, Windows)) {
        place_ranges(stack, game, &mut solved, problems);
    }
    solved
}

macro_rules! copy_plain_fields {
    ($($(#[doc = $doc:literal])+ $variant:ident $key:ident: $type:ty = $kind:expr $(; plain on $carrier:ident)?,)+) => {
        fn copy_plain_fields(stack: &Stack<'_>, record: &mut MoveRecord) {
            $($(record.$key = if_plain!($carrier, value!(stack, $variant.$key).unwrap_or_default());)?)+
        }
    };
}
move_fields!(copy_plain_fields);

/// What the rest of the solving goes by.
fn copy_heading(stack: &Stack<'_>, class: Class, game: &Game, record: &mut MoveRecord) {
    record.follow_up = value!(stack, FollowUp.follow_up).unwrap_or(false);
    record.startup = value!(stack, Startup.startup).unwrap_or(0);
    record.knockdown = value!(stack, Knockdown.knockdown);
    record.class = class as u8;
    record.stance = value!(stack, Stance.stance).unwrap_or(Stance::Standing) as u8;
    if let Some(clip) = &value!(stack, Clip.clip) {
        record.clip = game.position(Names::Clips, clip).unwrap_or(0) as u16;
    }
    if let Some(projectile) = value!(stack, Projectile.projectile) {
        (record.projectile_speed, record.projectile_life) = (projectile.speed, projectile.life);
    }
}

/// Returns the fields that the attack lacks.
fn solve_attack(
    stack: &mut Stack<'_>,
    game: &Game,
    reach_factor: Length,
    solved: &mut Solved,
    problems: &mut Vec<Problem>,
) -> FieldSet {
    let Hits { records: mut hits, is_blockable, mut missing } = hits::resolve(stack, game, reach_factor, problems);
    let (last, record) = (hits[hits.len() - 1], &mut solved.record);
    missing |= fields!(Startup) - stack.present;
    missing |= match is_blockable {
        Some(true) if !stack.has(fields!(OnBlock, Recovery)) => fields!(OnBlock),
        Some(false) if !stack.has(fields!(Recovery)) => fields!(Recovery),
        _ => FieldSet::EMPTY,
    };
    if last.hitstun == 0 && !stack.has(fields!(OnHit, Knockdown)) {
        missing |= fields!(OnHit);
    }
    // Hits that could not be read may have had any of their own fields.
    if stack.unknown.intersects(fields!(Hits)) {
        stack.unknown |= missing & fields!(Active, Damage, Level, Hitbox, Blockstun, OnHit);
    }
    let unsure = missing | stack.unknown;

    record.blockable = matches!(is_blockable, Some(true));
    record.active = last.first_frame + last.active;
    let has_boxes = hits.iter().all(|hit| hit.w > Length::ZERO && hit.h > Length::ZERO);
    solved.has_range = !unsure.intersects(fields!(Hitbox, Hits, Advance, Projectile, Stance)) && has_boxes;
    hits[last.index as usize].hitstun = 0;

    if is_blockable.is_some() && !unsure.intersects(fields!(Active, Hits, Blockstun, OnBlock, Recovery, Stance)) {
        let timing = Timing {
            stack,
            min_recovery: game.spec.min_recovery(),
            active: last.active,
            blockstun: if record.blockable { Some(last.blockstun) } else { None },
            hitstun: if last.hitstun > 0 { Some(last.hitstun) } else { None },
        };
        let result = timing.recovery().and_then(|recovery| {
            record.recovery = recovery;
            let whiff_recovery = value!(stack, WhiffRecovery.whiff_recovery).unwrap_or(recovery);
            record.whiff_total = formula::total(record.startup, record.active, whiff_recovery);
            record.total = formula::total(record.startup, record.active, recovery);
            record.on_block = value!(stack, OnBlock.on_block);
            solved.has_timing = !unsure.intersects(fields!(Startup, WhiffRecovery));
            if !unsure.intersects(fields!(Hitstun, OnHit, Knockdown)) { timing.on_hit(recovery) } else { Ok((0, None)) }
        });
        match result {
            Ok((hitstun, on_hit)) => (hits[last.index as usize].hitstun, record.on_hit) = (hitstun, on_hit),
            Err(problem) => problems.push(problem),
        }
    }
    for hit in &mut hits {
        hit.first_frame += record.startup;
    }
    solved.hits = hits;
    missing
}

/// Ends open ranges with the move, and keeps all inside it.
fn place_ranges(stack: &Stack<'_>, game: &Game, solved: &mut Solved, problems: &mut Vec<Problem>) {
    let (key, record) = (stack.key, solved.record);
    let length = record.total.max(record.whiff_total);
    let overruns = |name: &str, range: Frames| {
        let end = range.last.unwrap_or(range.first);
        (solved.has_timing && end > length).then(|| {
            Problem::new(Tag::Field, format!("`{name}` reaches frame {end}, but `{key}` lasts {}", frames(length)))
                .help(format!("write `{}..` for the rest of the move", range.first.min(length)))
        })
    };
    if let Some(range) = value!(stack, Invulnerable.invulnerable) {
        if let Some(problem) = overruns("invulnerable", range) {
            problems.push(stack.blame(problem, &[MoveField::Invulnerable]));
        }
        solved.record.invulnerable_first = range.first;
        solved.record.invulnerable_last = range.last.unwrap_or(length);
    }
    let Some(kinds) = &value!(stack, Windows.windows) else { return };
    for (name, windows) in kinds {
        let kind = game.position(Names::Windows, name).unwrap_or(0) as u8;
        for (index, window) in windows.iter().enumerate() {
            let place = || Place::at(&**name).then(index);
            if let Some(problem) = overruns(name, window.frames) {
                problems.push(stack.blame_inside(problem, MoveField::Windows, place().then("frames")));
            }
            let (x, y, w, h) = match *window {
                WindowSpec { x: Some(x), y: Some(y), w: Some(w), h: Some(h), .. } => (x, y, w, h),
                WindowSpec { x: None, y: None, w: None, h: None, .. } => Default::default(),
                _ => {
                    let problem = Problem::new(Tag::Field, format!("the box of `{name}` is incomplete"))
                        .help("write all of `x`, `y`, `w` and `h`, or none of them");
                    problems.push(stack.blame_inside(problem, MoveField::Windows, place()));
                    continue;
                }
            };
            let (first_frame, last_frame) = (window.frames.first, window.frames.last.unwrap_or(length));
            // The order in which kinds are written does not affect play.
            let position = solved.windows.partition_point(|earlier| earlier.kind <= kind);
            solved.windows.insert(position, WindowRecord { kind, first_frame, last_frame, x, y, w, h });
        }
    }
}
