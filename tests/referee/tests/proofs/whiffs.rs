//! Whiff punishes, tried on every frame of the recovery.

use framedata::Length;
use framedata::play::Input;
use framedata_referee::bout::Bout;
use framedata_referee::random::{Recipe, hundredths};

use crate::proofs::{for_games, point_blank, punishes, startable};

#[test]
fn a_whiff_is_punished_from_as_far_as_is_said_and_no_further() {
    let tally = for_games(50, Recipe::default(), |cast, rng, tally| {
        for whiffed in startable(cast, 0).filter(|it| it.is_attack() && it.projectile().is_none()) {
            let aim = whiffed.against(cast.situation());
            let listed: Vec<_> = cast[1].whiff_punishes(aim).collect();
            let nearest = point_blank(cast).max(aim.max_range() + Length::from_raw(1));
            let edges = listed.iter().flat_map(|it| [it.from, it.from + Length::from_raw(1)]);
            for distance in edges.chain([nearest, nearest + hundredths(rng.i64(0..=150))]) {
                let (exposure, mut bout) = (
                    whiffed.against(cast.situation().at(distance)).whiff_exposure().unwrap(),
                    Bout::new(cast, distance, Input::NONE),
                );
                bout.press(0, whiffed);
                bout.wait_for(whiffed.startup() + whiffed.active());
                assert_eq!(bout.touches, []);
                punishes::check(exposure, &bout, tally);

                for it in listed.iter().filter(|it| it.from == distance) {
                    assert_eq!(exposure.window(it.with), it.window);
                    tally.count_if(it.with.projectile().is_some(), "by a projectile");
                }
                for punish in exposure.punishes(cast[1]) {
                    assert!(
                        listed.iter().any(|it| it.with == punish.with && it.from >= distance),
                        "{punish:?} from {distance}"
                    );
                }
            }
        }
    });
    tally.assert_met(&["must wait", "a route from a limb", "by a projectile"]);
}
