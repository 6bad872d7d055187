//! Punishes, tried on every frame.

use framedata::play::{Activity, Input};
use framedata::{Route, Safety};
use framedata_referee::bout::Bout;
use framedata_referee::random::Recipe;

use crate::{Move, for_games, grounded, some_distance, startable};

/// The match after `with` is started on the frame `start`, if it then hits an attacker who is still in their move.
fn punished<'a>(blocked: &Bout<'a>, with: Move<'_>, start: i32) -> Option<Bout<'a>> {
    let mut bout = blocked.clone();
    bout.wait_for(start);
    let bout = bout.press(1, with).then(|| bout.finished())?;
    (bout.touches.iter().find(|touch| touch.attacker == 1)?.found == Activity::Acting).then_some(bout)
}

#[test]
fn a_punish_works_on_just_as_many_frames_as_its_window() {
    let tally = for_games(4_000, Recipe::default(), |cast, rng, tally| {
        let defender = cast[1];
        for blocked in startable(cast[0]).filter(|it| it.is_blockable()) {
            let distance = some_distance(cast, rng);
            let mut bout = Bout::new(cast, distance, Input::GUARD);
            bout.press(0, blocked);
            let left_alone = bout.clone().finished();
            let Some(exposure) = defender.exposure_of(blocked, distance) else {
                assert!(left_alone.touches.is_empty());
                continue;
            };
            let (first_start, last_start) = (left_alone.busy_until[1] + 1, left_alone.busy_until[0]);
            bout.wait_for(first_start);

            let mut windows = Vec::new();
            for with in grounded(defender) {
                let starts: Vec<_> =
                    (first_start..=last_start).filter(|&start| punished(&bout, with, start).is_some()).collect();
                assert_eq!(
                    exposure.delay(with),
                    starts.first().map(|start| start - first_start),
                    "{with:?} on {blocked:?}"
                );
                windows.extend(starts.first().map(|_| (with, starts.len() as i32)));
                tally.count_if(starts.first().is_some_and(|&start| start > first_start), "must wait");

                let route = Route::start_against(with.against(exposure.target()), exposure.opening().distance, 100);
                if let (Some(delay), Ok(route)) = (exposure.route_delay(with), route) {
                    let played = punished(&bout, with, first_start + delay).unwrap();
                    assert_eq!(
                        (played.game.player(0).damage_taken(), -played.advantage()),
                        (route.damage(), route.advantage())
                    );
                }
            }
            windows.sort_by_key(|(with, _)| with.startup());
            assert_eq!(Vec::from_iter(defender.punishes(blocked, distance).map(|it| (it.with, it.window))), windows);
            let safety = defender.safety_of(blocked, distance).unwrap();
            assert_eq!(safety == Safety::Punishable, !windows.is_empty());
            if distance == crate::point_blank(cast) {
                assert_eq!(defender.can_punish(blocked), !windows.is_empty());
            }
            tally.count(format!("{safety:?}"));
        }
    });
    tally.assert_met(&["must wait", "Punishable", "Pushback", "Spacing", "Frames", "Invulnerable", "LaterHit"]);
}
