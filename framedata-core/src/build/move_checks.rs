//! The checks that a game can require of each move, and their waivers.

use super::hits;
use super::stack::{Origin, value};
use super::subject::Subject;
use crate::formula::stun_left;
use crate::spec::{MoveField, MoveSpec};
use crate::wording::listed;
use crate::{Class, Hitbox, Length, Move, Place, Problem, Step, Tag, Untyped};

/// Returns whether the fighter's `reach` is free of blame.
pub(super) fn check(subject: &Subject<'_, '_>, by_move: &mut [Vec<Problem>], problems: &mut Vec<Problem>) -> bool {
    let require = &subject.cast.game.spec.require;
    let point_blank = subject.fighter.point_blank();
    let mut short = Vec::new();
    for (id, solved) in subject.solved.iter().enumerate() {
        let of = subject.moves[id];
        // For each waivable check: whether it fails, if that can be known.
        let falls_short = solved.has_range.then_some(require.point_blank && !of.connects_at(point_blank));
        let limit = match (require.light_on_block, of.on_block()) {
            (Some(limit), Some(on_block)) if on_block < limit && of.class() == Class::Light => Some(limit),
            _ => None,
        };
        let falls_short = if of.is_attack() || subject.stacks[id].unknown != 0 { falls_short } else { Some(false) };
        let fails = [falls_short, solved.has_timing.then_some(limit.is_some())];
        let [is_short_waived, is_limit_waived] = check_waivers(subject, id, fails, &mut by_move[id]);
        if falls_short == Some(true) && !is_short_waived {
            short.push(id);
        }
        if let (Some(limit), false) = (limit, is_limit_waived) {
            by_move[id].push(light_on_block(subject, of, limit));
        }
    }
    let on_reach = blame_reach(subject, &mut short);
    for &id in &short {
        by_move[id].push(point_blank_problem(subject, id));
    }
    let Some(problem) = on_reach else { return true };
    problems.push(problem);
    false
}

/// Returns, for each of [`Tag::WAIVABLE`], whether the move tries to waive it.
fn check_waivers(
    subject: &Subject<'_, '_>,
    id: usize,
    fails: [Option<bool>; 2],
    problems: &mut Vec<Problem>,
) -> [bool; 2] {
    let (member, waivable) = (&subject.cast.members[id], &subject.cast.game.spec.waivable);
    let mut waived = [subject.stacks[id].unknown & MoveSpec::WAIVERS_LOST != 0; 2];
    for layer in &member.layers {
        if layer.spec.waivers.is_empty() {
            continue;
        }
        for (index, waiver) in layer.spec.waivers.iter().enumerate() {
            let (tag, key) = (waiver.tag, member.key);
            let check = Tag::WAIVABLE.iter().position(|&waivable| waivable == tag);
            if let Some(check) = check {
                waived[check] = true;
            }
            let problem = match check {
                _ if !matches!(layer.origin, Origin::Own(_)) => continue,
                None => Problem::new(Tag::Field, format!("`{tag}` cannot be waived"))
                    .note(format!("only {} can", listed(Tag::WAIVABLE, "and")))
                    .help("remove the waiver"),
                Some(_) if !waivable.contains(&tag) => {
                    Problem::new(Tag::Field, format!("these rules do not let a move waive `{tag}`"))
                        .help(format!("add `{tag}` to the rules' `waivable`, or remove the waiver and mend the move"))
                }
                Some(_) if layer.spec.waivers[..index].iter().any(|it| it.tag == tag) => Problem::repeated(tag.key()),
                Some(check) if fails[check] == Some(false) => {
                    Problem::new(Tag::Field, format!("`{key}` passes `{tag}`, so this waives nothing"))
                        .help("remove the waiver")
                }
                Some(_) if waiver.reason.trim().is_empty() => {
                    Problem::new(Tag::Field, format!("the waiver of `{tag}` gives no reason"))
                        .help(format!("write `#[allow({tag}, reason = \"..\")]`, and say why"))
                }
                Some(_) => continue,
            };
            problems.push(problem.at(Place::at(key).then(Step::Waiver(index))));
        }
    }
    waived
}

fn light_on_block(subject: &Subject<'_, '_>, of: Move<'_, Untyped>, limit: i32) -> Problem {
    let (stack, on_block) = (&subject.stacks[of.id().index()], of.on_block().unwrap_or_default());
    let recovery = stun_left(of.blockstun(), of.last_hit().map_or(1, |hit| hit.active()), limit);
    let message = format!("`{}` is {on_block:+} on block, but a light may be {limit:+} at worst", of.key());
    let help = match value!(stack, Recovery.recovery) {
        Some(_) => format!("write `on_block: {limit}` and `recovery: {recovery}`"),
        None => format!("write `on_block: {limit}` or more"),
    };
    stack.blame(Problem::new(Tag::LightOnBlock, message).help(help), &[MoveField::OnBlock])
}

/// The width of a move's first hitbox as written, and as it must be once scaled to connect at point blank.
fn widths(subject: &Subject<'_, '_>, id: usize) -> (Length, Length) {
    let (stack, of) = (&subject.stacks[id], subject.moves[id]);
    let written = hits::specs(stack)[0].hitbox.or(value!(stack, Hitbox.hitbox)).unwrap_or_default();
    (written.w, of.hitbox().unwrap_or_default().w + subject.fighter.point_blank() - of.max_range())
}

/// A `reach` that leaves several moves short, or one that is only inherited, is one mistake. Takes those from `short`.
fn blame_reach(subject: &Subject<'_, '_>, short: &mut Vec<usize>) -> Option<Problem> {
    let reach = subject.spec.reach?;

    let (mut victims, mut others) = (Vec::new(), Vec::new());
    let (mut worst, mut enough, mut has_inherited) = (0, Length::ZERO, false);
    for &id in &*short {
        let ((written, needed), stack) = (widths(subject, id), &subject.stacks[id]);
        if written < needed && stack.own != 0 {
            others.push(id);
            continue;
        }
        victims.push(stack.key);
        has_inherited |= stack.own == 0;
        if needed.unscaled_up(written) > enough {
            (worst, enough) = (id, needed.unscaled_up(written));
        }
    }
    if victims.len() < 2 && !has_inherited {
        return None;
    }
    *short = others;
    let keys = listed(&victims[..], "and");
    let problem = Problem::new(Tag::PointBlank, format!("with a reach of {reach}, {keys} would miss at point blank"));
    let problem = with_reach_sums(problem, subject, worst);
    Some(problem.help(format!("write `reach: {enough}` or more")).at(Place::at("reach")))
}

fn point_blank_problem(subject: &Subject<'_, '_>, id: usize) -> Problem {
    let (stack, of, fighter) = (&subject.stacks[id], subject.moves[id], subject.fighter);
    let message = format!("`{}` misses at point blank, by {}", of.key(), fighter.point_blank() - of.max_range());
    let problem = with_reach_sums(Problem::new(Tag::PointBlank, message), subject, id);
    let problem = hits::blame(stack, problem, 0, MoveField::Hitbox, hits::specs(stack)[0].hitbox.is_some());
    let w = widths(subject, id).1.unscaled_up(fighter.reach());
    if problem.place.is_key {
        // An inherited box can only be replaced whole.
        let Hitbox { x, y, h, .. } = of.hitbox().unwrap_or_default();
        return problem.help(format!("write `hitbox: {{ x: {x}, y: {y}, w: {w}, h: {h} }}` or wider"));
    }
    let place = problem.place.clone().then("w");
    problem.help(format!("write `w: {w}` or more")).at(place)
}

/// Adds how far a move reaches, and how far it must.
fn with_reach_sums(problem: Problem, subject: &Subject<'_, '_>, id: usize) -> Problem {
    let (of, fighter) = (subject.moves[id], subject.fighter);
    let (point_blank, hurt_half, reach) = (fighter.point_blank(), fighter.hurt_half(), fighter.reach());
    let (x, w) = (of.hitbox().unwrap_or_default().x, widths(subject, id).0);
    let mut sum = format!("x {x} + w {w} * reach {reach}");
    if of.advance() != Length::ZERO {
        sum += &format!(" + advance {}", of.advance());
    }
    if let Some(projectile) = of.projectile() {
        sum += &format!(" + speed {} * life {}", projectile.speed, projectile.life);
    }
    problem
        .note(format!("`{}` reaches {sum} = {}", of.key(), of.effective_reach()))
        .note(format!("it needs point_blank {point_blank} - hurt_half {hurt_half} = {}", point_blank - hurt_half))
}
