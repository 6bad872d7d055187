//! Meaty setups against every sequence of whiffs.

use std::collections::BTreeSet;

use framedata::MoveId;
use framedata::play::{Activity, Input};
use framedata_referee::bout::Bout;
use framedata_referee::random::Recipe;

use crate::proofs::{Move, for_games, grounded, point_blank, startable};

/// Starts `next` as soon as side 0 is free. Returns whether it can pay.
fn start_once_free(bout: &mut Bout<'_>, next: Move<'_>) -> bool {
    loop {
        let mut waited = bout.clone();
        waited.step([None; 2]);
        if waited.game.player(0).is_free() {
            return bout.press(0, next);
        }
        *bout = waited;
    }
}

/// The advantage that `attack` leaves if, after `whiffs`, it is the next thing to touch, and does so on the frame `up`.
fn meaty(floored: &Bout<'_>, whiffs: &[Move<'_>], attack: Move<'_>, up: i32, defence: Input) -> Option<i32> {
    let mut bout = floored.clone();
    bout.idle[1] = defence;
    let bout = whiffs.iter().chain([&attack]).all(|&next| start_once_free(&mut bout, next)).then(|| bout.finished())?;
    let touches = &bout.touches[floored.touches.len()..];
    let is_clean = touches.iter().all(|touch| touch.id == attack.id());
    let first = touches.first().filter(|first| is_clean && first.found != Activity::Falling)?;
    (first.frame == up).then(|| bout.advantage())
}

fn as_set(whiffs: &[Move<'_>]) -> Vec<MoveId> {
    let mut ids: Vec<_> = whiffs.iter().map(|it| it.id()).collect();
    ids.sort();
    ids
}

#[test]
fn the_setups_are_those_that_meet_the_wake_up() {
    let tally = for_games(250, Recipe { projectiles: 15, ..Recipe::default() }, |cast, _, tally| {
        let (target, distance) = (cast.situation(), point_blank(cast));
        let protection = cast[0].throw_protection();
        for knockdown in startable(cast, 0).filter(|it| it.knockdown().is_some() && it.projectile().is_none()) {
            let Ok(route) = knockdown.against(target).route() else {
                assert!(knockdown.against(target).meaty_setups(knockdown).is_err());
                continue;
            };
            let usable = || grounded(cast, 0).filter(|it| route.states().contains(it.needs()));
            let pool: Vec<_> = usable().filter(|it| it.meter_cost() == 0 && it.spends().is_empty()).collect();
            let mut floored = Bout::new(cast, distance, Input::NONE);
            floored.press(0, knockdown);
            let [free, up] = floored.clone().finished().busy_until.map(|frame| frame + 1);
            floored.wait_for(free);

            let end = |whiffs: &[Move<'_>]| free + whiffs.iter().map(|it| it.whiff_total()).sum::<i32>();
            let mut sequences = vec![Vec::new()];
            for index in 0.. {
                let Some(shorter) = sequences.get(index).filter(|it| it.len() < 3).cloned() else { break };
                sequences.extend(
                    pool.iter().map(|&next| [&shorter[..], &[next]].concat()).filter(|it| end(it) <= up + protection),
                );
            }
            for attack in usable().filter(|it| it.is_attack() && it.projectile().is_none()) {
                let up = up + if attack.is_blockable() { 0 } else { protection };
                let works = |whiffs: &&Vec<Move<'_>>| {
                    end(whiffs) <= up && meaty(&floored, whiffs, attack, up, Input::NONE).is_some()
                };
                let played: BTreeSet<_> = sequences.iter().filter(works).map(|whiffs| as_set(whiffs)).collect();
                let mut claimed = BTreeSet::new();
                for setup in knockdown.against(target).meaty_setups(attack).into_iter().flatten() {
                    let whiffs: Vec<_> = setup.whiffs().collect();
                    assert_eq!(
                        meaty(&floored, &whiffs, attack, up, Input::NONE),
                        setup.on_hit().or(setup.knockdown()),
                        "{setup:?}"
                    );
                    if let Some(on_block) =
                        meaty(&floored, &whiffs, attack, up, Input::GUARD).filter(|_| attack.is_blockable())
                    {
                        assert_eq!(setup.on_block(), Some(on_block), "{setup:?}");
                    }
                    assert!(claimed.insert(as_set(&whiffs)), "{setup:?} is listed twice");
                    tally.count(whiffs.len());
                    tally.count_if(!attack.is_blockable() && protection > 0, "a throw waits");
                    tally.count_if(!whiffs.is_sorted_by_key(|it| it.whiff_total()), "the order matters");
                }
                // A whiffed projectile must be out of the way whether the meaty then hits or is blocked.
                let is_plain = |set: &&Vec<MoveId>| set.iter().all(|&id| cast[0].by_id(id).projectile().is_none());
                assert_eq!(played.difference(&claimed).find(is_plain), None, "{attack:?} after {knockdown:?}");
            }
        }
    });
    tally.assert_met(&["0", "1", "2", "3", "the order matters", "a throw waits"]);
}
