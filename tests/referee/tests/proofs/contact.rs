//! Range, arrival and advantage.

use framedata::play::{Activity, Input};
use framedata::{Length, Situation};
use framedata_referee::bout::Bout;
use framedata_referee::random::Recipe;

use crate::proofs::{for_games, point_blank, some_counter, some_distance, startable};

#[test]
fn a_move_lands_where_and_when_the_library_says_and_leaves_its_advantage() {
    let tally = for_games(100, Recipe::default(), |cast, rng, tally| {
        let (standing, crouching) = (cast.situation(), Situation { is_crouching: true, ..cast.situation() });
        let defences = [(standing, Input::NONE), (crouching, Input::NONE.crouching()), (standing, Input::GUARD)];
        for (attack, (target, defence)) in startable(cast, 0).flat_map(|it| defences.map(|defence| (it, defence))) {
            let counter = some_counter(rng);
            let situation = target.caught(counter);
            let (edge, is_guarded) = (attack.against(situation).max_range(), defence.guard && attack.is_blockable());
            for distance in [edge, edge + Length::from_raw(1), point_blank(cast), some_distance(cast, rng)] {
                let (mut bout, distance) = (Bout::new(cast, distance, defence), distance.max(point_blank(cast)));
                bout.game.player_mut(1).count_next_hit_as(counter);
                assert!(bout.press(0, attack));
                let (mut was_floored, mut played) = (false, bout.clone());
                let bout = bout.finished();
                while played.frame < bout.frame {
                    was_floored |= played.game.player(1).activity() == Activity::Falling;
                    played.step([None; 2]);
                }

                let aim = attack.against(situation.at(distance));
                let claimed = if is_guarded { aim.on_block() } else { aim.on_hit() };
                let claimed = claimed.map(|it| (it.advantage, it.distance, it.knocks_down, it.held_until));
                let measured = (bout.advantage(), bout.game.distance(), was_floored, bout.busy_until[1]);
                assert_eq!(claimed, bout.touches.first().map(|_| measured), "{aim:?} from {distance}: {attack:?}");
                assert!(bout.touches.iter().all(|touch| touch.is_blocked == is_guarded));
                if !is_guarded {
                    assert_eq!(aim.arrival(), bout.touches.first().map(|touch| touch.frame));
                    assert!(bout.touches.is_empty() || distance <= edge);
                    assert!(distance != edge || !bout.touches.is_empty(), "{attack:?} misses from its range");
                }
                let landed = bout.touches.len();
                tally.count_if(0 < landed && landed < attack.hits().len(), "some hits miss");
                tally.count_if(landed == 0 && distance < edge, "misses inside its range");
                tally.count_if(
                    bout.touches.first().is_some_and(|it| it.frame > attack.whiff_total()),
                    "lands after its whiff",
                );
                tally.count_if(landed > 1 && attack.projectile().is_some(), "a projectile hits again");
                tally.count_if(landed == 1 && bout.busy_until[0] > attack.total(), "outlasts its total");
            }
        }
    });
    tally.assert_met(&[
        "some hits miss",
        "misses inside its range",
        "lands after its whiff",
        "outlasts its total",
        "a projectile hits again",
    ]);
}
