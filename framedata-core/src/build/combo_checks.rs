//! Each route in `combos` must connect.

use super::move_list::MoveList;
use super::subject::Subject;
use crate::schema::{Block, Names, Scope, unknown_name};
use crate::spec::FighterSpec;
use crate::wording::listed;
use crate::{Move, Place, Problem, Route, RouteError, Tag, Untyped};

/// The routes that the fighter writes or inherits, by move id, less those that name no known move.
pub(super) fn resolve<'s>(
    lineage: &[&'s FighterSpec],
    move_list: &MoveList<'_>,
    problems: &mut Vec<Problem>,
) -> Vec<(&'s str, Vec<usize>)> {
    let own = lineage[lineage.len() - 1];
    let mut written = &None;
    for spec in lineage {
        if spec.combos.is_some() || spec.clears("combos") || !spec.is_read("combos") {
            written = &spec.combos;
        }
    }
    let mut routes = Vec::new();
    let Some(written) = written else { return routes };
    for (name, keys) in written {
        let place = || Place::at("combos").then(&**name);
        if keys.is_empty() {
            let problem = Problem::new(Tag::Field, format!("the combo `{name}` has no moves"));
            problems.push(problem.help("remove it").at(place()));
        }
        let mut ids = Vec::new();
        for (index, key) in keys.iter().enumerate() {
            match move_list.id(key) {
                Some(id) => ids.push(id),
                None if move_list.allows(Names::Moves, key) => {}
                None if own.combos.is_some() => {
                    let problem = Problem { tag: Tag::Combo, ..unknown_name(Names::Moves, key, move_list) };
                    problems.push(problem.at(place().then(index)));
                }
                None if own.removed.contains(key) => {
                    let problem =
                        Problem::new(Tag::Combo, format!("`{key}` is removed, but the combo `{name}` uses it"))
                            .help("keep it, or write `combos` for this fighter");
                    problems.push(problem.at(Place::at(&**key).key()));
                    break;
                }
                None => {}
            }
        }
        if ids.len() == keys.len() && ids.len() <= FighterSpec::MAX_COMBO {
            routes.push((name.as_str(), ids));
        }
    }
    routes
}

pub(super) fn check(subject: &Subject<'_, '_>, is_sound: &[bool], problems: &mut Vec<Problem>) {
    for (name, ids) in subject.combos {
        if ids.iter().all(|&id| is_sound[id])
            && let Err(problem) = play(subject, name, ids, is_sound)
        {
            problems.push(problem);
        }
    }
}

fn play(subject: &Subject<'_, '_>, name: &str, ids: &[usize], is_sound: &[bool]) -> Result<(), Problem> {
    let mut before = None;
    for (index, &id) in ids.iter().enumerate() {
        let next = subject.moves[id];
        match Route::after(before, next) {
            Ok(route) => before = Some(route),
            Err(error) => {
                let problem = drops(name, before, next, error).help(instead(subject.moves, before, is_sound));
                return Err(match subject.spec.combos {
                    Some(_) => problem.at(Place::at("combos").then(name).then(index)),
                    None => problem.note("the combo comes from the fighter that this one is `like`"),
                });
            }
        }
    }
    Ok(())
}

fn instead<'a>(moves: &[Move<'a, Untyped>], before: Option<Route<'a, Untyped>>, is_sound: &[bool]) -> String {
    let mut keys = Vec::new();
    for &other in moves {
        if is_sound[other.id().index()] && Route::after(before, other).is_ok() {
            keys.push(other.key());
        }
    }
    match keys[..] {
        [] => "end the combo before it: nothing else would connect".to_owned(),
        _ => format!("{} would connect there", listed(&keys[..], "or")),
    }
}

fn drops(name: &str, before: Option<Route<'_, Untyped>>, next: Move<'_, Untyped>, error: RouteError) -> Problem {
    let key = next.key();
    let problem = Problem::new(Tag::Combo, format!("the combo `{name}` drops at `{key}`: {error}"));
    let distance = before.map_or(next.fighter().point_blank(), Route::distance);
    let last = before.map_or(next, Route::last);
    let last_key = last.key();
    let note = match error {
        RouteError::OutOfRange(_) => {
            let range = next.hits().map(|hit| next.aim().far_edge(hit)).min().unwrap_or_default();
            match next.hit_count() {
                _ if range < next.fighter().point_blank() => {
                    "it misses even at point blank, where an `advance` stops".to_owned()
                }
                1 => format!("the fighters are {distance} apart, and its range is {}", next.max_range()),
                _ => format!(
                    "the fighters are {distance} apart, and its shortest hit has a range of {}",
                    range + next.advance()
                ),
            }
        }
        RouteError::TooClose(_) => format!("the fighters are {distance} apart, and every hit must land"),
        RouteError::TooLate { is_link: true, arrival, deadline } if last.knockdown().is_some() => {
            format!(
                "it lands on frame {arrival}, and the defender falls for {deadline} frames after `{last_key}` is over"
            )
        }
        RouteError::Unaffordable(short) => {
            format!("it costs {}, and {} is left", next.meter_cost(), next.meter_cost() - short)
        }
        RouteError::TooLate { is_link: true, arrival, deadline } => {
            format!("it lands on frame {arrival}, and `{last_key}` leaves {deadline:+} on hit")
        }
        RouteError::TooLate { is_link: false, arrival, deadline } => {
            format!("it lands on frame {arrival}, and the hitstun of `{last_key}` lasts until frame {deadline}")
        }
        RouteError::NoWayIn if last.hitstun() == 0 && last.can_cancel_into(next) => {
            format!("`{last_key}` knocks down, without any `hitstun`")
        }
        RouteError::NoWayIn if last.hitstun() == 0 => {
            format!("`{last_key}` knocks down, and does not cancel into it")
        }
        RouteError::NoWayIn if last.can_cancel_into(next) => {
            format!("`{last_key}` is over before it can be cancelled")
        }
        RouteError::NoWayIn => {
            format!("`{last_key}` does not cancel into it, and nothing links into a follow-up or an airborne move")
        }
        RouteError::Overtakes(_) => {
            format!("the projectile of `{last_key}` lands {} frames after its launch", before.map_or(0, Route::travel))
        }
        _ => return problem,
    };
    problem.note(note)
}
