//! Each route in `combos` must connect.

use super::cast::Cast;
use super::draft::Subject;
use crate::schema::{Block, Names, Scope, unknown_name};
use crate::spec::FighterSpec;
use crate::wording::listed;
use crate::{Combo, Move, Place, Problem, Route, RouteError, Tag, Untyped};

/// The routes that the fighter writes or inherits, by move id, less those that name no known move.
pub(super) fn resolve<'s>(
    lineage: &[&'s FighterSpec],
    cast: &Cast<'_>,
    problems: &mut Vec<Problem>,
) -> Vec<(&'s str, Vec<u16>)> {
    let says = |spec: &&&FighterSpec| {
        let marked = spec.marks.cleared | spec.marks.unreadable;
        spec.combos.is_some() || spec.index_of("combos").is_some_and(|field| marked & (1 << field) != 0)
    };
    let own = lineage[lineage.len() - 1];
    let written = lineage.iter().rfind(says).and_then(|spec| spec.combos.as_deref()).unwrap_or_default();
    let mut routes = Vec::new();
    for (name, keys) in written {
        let place = Place::at("combos").then(&**name);
        if keys.is_empty() {
            problems.push(
                Problem::new(Tag::Field, format!("the combo `{name}` has no moves"))
                    .help("remove it")
                    .at(place.clone()),
            );
        }
        for (index, key) in keys.iter().enumerate().filter(|(_, key)| !cast.allows(Names::Moves, key)) {
            if own.combos.is_some() {
                let problem = Problem { tag: Tag::Combo, ..unknown_name(Names::Moves, key, cast) };
                problems.push(problem.at(place.clone().then(index)));
            } else if own.removed.contains(key) {
                let problem = Problem::new(Tag::Combo, format!("`{key}` is removed, but the combo `{name}` uses it"));
                problems.push(problem.help("keep it, or write `combos` for this fighter").at(Place::at(&**key).key()));
                break;
            }
        }
        let ids: Option<Vec<_>> = keys.iter().map(|key| cast.id(key).map(|id| id as u16)).collect();
        routes.extend(ids.filter(|ids| ids.len() <= FighterSpec::MAX_COMBO).map(|ids| (name.as_str(), ids)));
    }
    routes
}

pub(super) fn check(subject: &Subject<'_, '_>, is_sound: &[bool], problems: &mut Vec<Problem>) {
    let sound = |of: &Move<'_, Untyped>| is_sound[of.id().index()];
    for combo in subject.fighter.combos().filter(|combo| combo.moves().all(|of| sound(&of))) {
        let mut before = None;
        for (index, (step, next)) in Route::steps(combo.moves()).zip(combo.moves()).enumerate() {
            match step {
                Ok(route) => before = Some(route),
                Err(error) => {
                    let follows = |other| before.map_or_else(|| Route::start(other), |route| route.then(other)).is_ok();
                    let others = subject.fighter.moves().filter(sound).filter(|&other| follows(other));
                    let problem = drops(combo, before, next, error).help(instead(others.map(Move::key).collect()));
                    problems.push(match subject.spec.combos {
                        Some(_) => problem.at(Place::at("combos").then(combo.key()).then(index)),
                        None => problem.note("the combo comes from the fighter that this one is `like`"),
                    });
                }
            }
        }
    }
}

fn instead(keys: Vec<&str>) -> String {
    match keys[..] {
        [] => "end the combo before it: nothing else would connect".to_owned(),
        _ => format!("{} would connect there", listed(keys, "or")),
    }
}

fn drops(
    combo: Combo<'_, Untyped>,
    before: Option<Route<'_, Untyped>>,
    next: Move<'_, Untyped>,
    error: RouteError,
) -> Problem {
    let (name, key) = (combo.key(), next.key());
    let problem = Problem::new(Tag::Combo, format!("the combo `{name}` drops at `{key}`: {error}"));
    let distance = before.map_or(next.fighter().point_blank(), Route::distance);
    let last = before.map_or(next, Route::last);
    let last_key = last.key();
    let note = match error {
        RouteError::OutOfRange(_) => {
            format!("the fighters are {distance} apart, and its range is {}", next.max_range())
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
        RouteError::NoWayIn if last.can_cancel_into(next) => {
            format!("`{last_key}` knocks down, without any `hitstun`")
        }
        RouteError::NoWayIn if last.on_hit().is_none() => {
            format!("`{last_key}` knocks down, and does not cancel into it")
        }
        RouteError::NoWayIn => {
            format!("`{last_key}` does not cancel into it, and nothing links into a follow-up or an airborne move")
        }
        RouteError::Overtakes(_) => {
            format!("the projectile of `{last_key}` lands {} frames after its launch", before.map_or(0, Route::travel))
        }
        RouteError::NotAnAttack | RouteError::FollowUpFirst | RouteError::Unblockable => {
            return problem;
        }
    };
    problem.note(note)
}
