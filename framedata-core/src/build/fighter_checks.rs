//! The checks over all of a fighter's moves. Each stays quiet while a broken move might have satisfied it.

use std::collections::HashSet;

use super::combo_help::more_stun;
use super::input_checks;
use super::layers::like_of;
use super::solve::Solved;
use super::stack::{fields, value};
use super::subject::Subject;
use crate::spec::{Cancel, MoveField};
use crate::wording::frames;
use crate::{Class, Move, Place, Problem, Stance, Tag, Untyped};

pub(super) fn check(subject: &Subject<'_, '_>, is_sound: &[bool], problems: &mut Vec<Problem>) {
    let (moves, require) = (Moves { subject, is_sound }, &subject.move_list.game.spec.require);
    problems.extend(subject.spec.removed.iter().filter_map(|key| removed_but_named(subject, key)));
    let mut seen = HashSet::new();
    problems.extend(require.projectile.iter().filter(|&key| seen.insert(key)).filter_map(|key| moves.projectile(key)));
    if require.inputs {
        input_checks::check(subject, is_sound, problems);
    }
    if subject.move_list.has_strays() {
        return;
    }
    problems.extend(moves.unreached_follow_ups());
    let stances = Stance::ALL.iter().filter(|stance| require.light_links_medium.contains(stance));
    problems.extend(stances.filter_map(|&stance| moves.light_links_medium(stance)));
    if require.medium_cancels_special {
        problems.extend(moves.medium_cancels_special());
    }
    if require.super_cost {
        problems.extend(moves.super_cost());
    }
}

/// Own blocks that name a removed move are refused where they do so; this finds the inherited ones.
fn removed_but_named(subject: &Subject<'_, '_>, removed: &str) -> Option<Problem> {
    if subject.move_list.id(removed).is_some() {
        return None;
    }
    let cancel = Cancel::Move(removed.to_owned());
    for (id, stack) in subject.stacks.iter().enumerate() {
        let (tag, field) = match &value!(stack, Armor.armor) {
            _ if stack.cancels().any(|item| item.targets().contains(&cancel)) => (Tag::UnknownCancel, "cancels"),
            Some(armor) if armor.then.as_deref() == Some(removed) => (Tag::Field, "armor"),
            _ if like_of(&subject.move_list.members[id]).is_some_and(|(_, like)| like == removed) => {
                (Tag::Field, "like")
            }
            _ => continue,
        };
        let message = format!("`{removed}` is removed, but `{}` still names it in `{field}`", stack.key);
        let help = format!("keep it, or give `{}` a `{field}` of its own in this fighter", stack.key);
        return Some(Problem::new(tag, message).help(help).at(Place::at(removed).key()));
    }
    None
}

struct Moves<'c, 'a, 's> {
    subject: &'c Subject<'a, 's>,
    is_sound: &'c [bool],
}

impl<'a> Moves<'_, 'a, '_> {
    /// The moves of a class, or `None` if a broken move may be among them.
    fn of_class(&self, class: Class, stance: Option<Stance>) -> Option<Vec<Move<'a, Untyped>>> {
        let (Subject { stacks, solved, moves, .. }, mut found) = (self.subject, Vec::new());
        for (id, (stack, Solved { record, .. })) in stacks.iter().zip(*solved).enumerate() {
            let may_belong = match stance {
                _ if !stack.has(fields!(Class)) => true,
                _ if record.class != class as u8 => false,
                Some(stance) => record.stance == stance as u8 || stack.unknown.intersects(fields!(Stance)),
                None => true,
            };
            if may_belong {
                found.push(if self.is_sound[id] { moves[id] } else { return None });
            }
        }
        Some(found)
    }

    fn blame(&self, mv: Move<'_, Untyped>, problem: Problem, fields: &[MoveField]) -> Problem {
        self.subject.stacks[mv.id().index()].blame(problem, fields)
    }

    fn projectile(&self, key: &str) -> Option<Problem> {
        let mv = self.subject.moves[self.subject.move_list.id(key).filter(|&id| self.is_sound[id])?];
        mv.projectile().is_none().then(|| {
            let problem = Problem::new(Tag::Projectile, format!("`{key}` must have a projectile under these rules"));
            self.blame(mv, problem.help("add `projectile: { speed: .., life: .. }`"), &[])
        })
    }

    /// One problem for each set of follow-ups that no chain of cancels from another kind of move leads to.
    fn unreached_follow_ups(&self) -> Vec<Problem> {
        let Subject { stacks, moves, .. } = self.subject;
        let (mut unreached, mut open): (Vec<_>, Vec<_>) = moves.iter().copied().partition(|it| it.follow_up());
        if stacks.iter().any(|stack| stack.unknown.intersects(fields!(Cancels, Armor))) {
            return Vec::new();
        }
        let mut problems = Vec::new();
        loop {
            while let Some(from) = open.pop().filter(|_| !unreached.is_empty()) {
                open.extend(unreached.extract_if(.., |&mut next| leads_to(from, next)));
            }
            // Reaching the head of a chain mends the rest of it.
            let is_named = |it: Move<'a, Untyped>| unreached.iter().any(|&other| other != it && leads_to(other, it));
            let Some(head) = unreached.iter().copied().min_by_key(|&it| is_named(it)) else { return problems };
            if self.is_sound[head.id().index()] {
                problems.push(self.unreached(head, is_named(head)));
            }
            unreached.retain(|&other| other != head);
            open.push(head);
        }
    }

    fn unreached(&self, follow_up: Move<'a, Untyped>, is_named: bool) -> Problem {
        let key = follow_up.key();
        let (lack, other) = if is_named {
            ("only follow-ups that nothing reaches cancel into it", "the `cancels` of a move that is no follow-up")
        } else {
            ("no move cancels into it", "another move's `cancels`")
        };
        let problem = Problem::new(Tag::Field, format!("`{key}` is a follow-up, but {lack}"))
            .note("`any class` leaves follow-ups out")
            .help(format!("add `{key}` to {other}, or write `follow_up: false`"));
        self.blame(follow_up, problem, &[MoveField::FollowUp])
    }

    fn light_links_medium(&self, stance: Stance) -> Option<Problem> {
        let score = |mv: Move<'_, Untyped>, score| (mv.is_opener() && mv.is_blockable()).then_some(score);
        let light =
            best(&self.of_class(Class::Light, Some(stance))?, |mv| score(mv, mv.link_frames().unwrap_or(i32::MIN)));
        let medium = best(&self.of_class(Class::Medium, Some(stance))?, |mv| score(mv, -mv.startup()));
        let message = || format!("no {stance} light links into a {stance} medium");
        let (Some(light), Some(medium)) = (light, medium) else {
            let lacking = if light.is_none() { Class::Light } else { Class::Medium };
            let help = format!("add a {stance} {lacking} that can be blocked and is no follow-up");
            return Some(Problem::new(Tag::LightLinksMedium, message()).help(help));
        };
        if light.links(medium) {
            return None;
        }
        let (first, second, startup) = (light.key(), medium.key(), medium.startup());
        let note = match light.on_hit() {
            Some(on_hit) => format!(
                "the nearest is `{first}`, {on_hit:+} on hit, into `{second}`, startup {startup}: it misses by {}",
                frames(startup - on_hit)
            ),
            None => format!("`{first}` knocks down, and `{second}` has startup {startup}"),
        };
        let help = match light.on_hit().map(|on_hit| more_stun(self.subject, light, startup - on_hit)) {
            None => format!("write `on_hit: {startup}` in place of its `knockdown`"),
            Some(Some(edits)) if edits.contains(" and ") => format!("write {edits}"),
            Some(Some(edit)) => format!("write {edit} or more"),
            Some(None) => format!("give `{second}` a shorter `startup`"),
        };
        let problem = Problem::new(Tag::LightLinksMedium, message()).note(note).help(help);
        Some(self.blame(light, problem, &[MoveField::OnHit, MoveField::Hitstun, MoveField::Knockdown]))
    }

    fn medium_cancels_special(&self) -> Option<Problem> {
        let (mediums, specials) = (self.of_class(Class::Medium, None)?, self.of_class(Class::Special, None)?);
        if mediums.iter().any(|medium| specials.iter().any(|special| medium.can_cancel_into(*special))) {
            return None;
        }
        let problem = Problem::new(Tag::MediumCancelsSpecial, "no medium cancels into a special");
        Some(match (mediums.first(), specials.first()) {
            (Some(medium), Some(special)) => {
                let help = format!("add `{}` to the `cancels` of `{}`", special.key(), medium.key());
                self.blame(*medium, problem.help(help), &[MoveField::Cancels])
            }
            _ => problem.help("give the fighter a medium with `cancels: [any special]`, and a special"),
        })
    }

    fn super_cost(&self) -> Option<Problem> {
        let (supers, full) = (self.of_class(Class::Super, None)?, self.subject.fighter.full_meter());
        let nearest = best(&supers, |mv| Some(-(mv.meter_cost() - full).abs()));
        if nearest.is_some_and(|mv| mv.meter_cost() == full) {
            return None;
        }
        let problem = Problem::new(Tag::SuperCost, format!("no super costs a full meter of {full}"));
        Some(match nearest {
            Some(mv) => {
                let problem = problem.note(format!("`{}` costs {}", mv.key(), mv.meter_cost()));
                self.blame(mv, problem.help(format!("write `meter_cost: {full}`")), &[MoveField::MeterCost])
            }
            None => problem.help(format!("add a move with `class: super` and `meter_cost: {full}`")),
        })
    }
}

fn leads_to<'a>(from: Move<'a, Untyped>, next: Move<'a, Untyped>) -> bool {
    from.can_cancel_into(next) || from.armor().is_some_and(|armor| armor.then == Some(next.id()))
}

/// The first of the moves with the highest score, among those that have one.
fn best<'a>(
    moves: &[Move<'a, Untyped>],
    score: impl Fn(Move<'a, Untyped>) -> Option<i32>,
) -> Option<Move<'a, Untyped>> {
    // Reversed, since `max_by_key` keeps the last of equals.
    moves.iter().rev().filter_map(|&mv| Some((mv, score(mv)?))).max_by_key(|&(_, score)| score).map(|(mv, _)| mv)
}
