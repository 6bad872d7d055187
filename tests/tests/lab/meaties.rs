//! Meaty setups against every sequence of whiffs, played out frame by frame.

use std::collections::BTreeSet;

use fastrand::Rng;
use framedata::spec::MoveSpec;
use framedata::{Class, MeatyError, Rules, build};

use crate::games::{Open, fighter_of, jab};
use crate::model::{Attack, POINT_BLANK};
use crate::random;

/// The whiffs, the active frame, and the advantage on block and on hit.
type Setup = (Vec<usize>, i32, Option<i32>, i32);

fn played_out(attacks: &[Attack], knockdown: &Attack, meaty: &Attack) -> BTreeSet<Setup> {
    let floored = Attack { advance: 0, ..knockdown.clone() }.play(1, POINT_BLANK).unwrap();
    let up = floored.defender_free(knockdown.down.unwrap());
    let free: Vec<_> =
        (0..attacks.len()).filter(|&index| attacks[index].is_opener() && attacks[index].cost == 0).collect();
    let (mut setups, mut sequences) = (BTreeSet::new(), vec![vec![]]);
    while let Some(mut whiffs) = sequences.pop() {
        if whiffs.len() < 3 {
            sequences.extend(free.iter().map(|&next| [whiffs.as_slice(), &[next]].concat()));
        }
        let start = floored.attacker_free + whiffs.iter().flat_map(|&index| attacks[index].animation()).count() as i32;
        let strikes: Vec<_> =
            (start..).zip(meaty.animation()).filter_map(|(clock, (_, it))| Some((clock, it?))).collect();
        if strikes.iter().any(|&(clock, _)| clock == up) {
            let last = meaty.strikes.len() - 1;
            let (contact, _) = *strikes.iter().find(|&&(clock, strike)| clock >= up && strike == last).unwrap();
            let advantage = |stun: i32| contact + stun + 1 - (start + meaty.animation().len() as i32);
            let on_block = meaty.is_blockable.then(|| advantage(meaty.last_strike().blockstun));
            whiffs.sort_unstable();
            let on_hit = advantage(meaty.down.unwrap_or(meaty.last_strike().hitstun));
            setups.insert((whiffs, up - strikes[0].0 + 1, on_block, on_hit));
        }
    }
    setups
}

#[test]
fn setups_agree_with_brute_force() {
    let mut rng = Rng::with_seed(5);
    let mut by_whiffs = [0; 4];
    for _ in 0..400 {
        let (mut attacks, mut spec) = random::fighter(&mut rng);
        for (attack, (_, written)) in attacks.iter_mut().zip(&mut spec.moves) {
            // Long enough for three whiffs.
            let longer = rng.i32(0..=30);
            attack.down = attack.down.map(|down| down + longer);
            written.knockdown = written.knockdown.map(|frames| frames + longer);
        }
        let owned = build(&spec, &Open::rules()).unwrap();
        let moves = || owned.fighter().moves().zip(&attacks);
        for ((knockdown, floor), (meaty, strike)) in moves().flat_map(|a| moves().map(move |b| (a, b))) {
            let refusal = [
                (floor.down.is_none(), MeatyError::NoKnockdown),
                (floor.projectile.is_some(), MeatyError::ProjectileKnockdown),
                (!strike.is_opener(), MeatyError::NoOpener),
                (strike.projectile.is_some(), MeatyError::ProjectileAttack),
            ];
            let found = knockdown.meaty_setups(meaty);
            assert_eq!(found.as_ref().err(), refusal.iter().find(|it| it.0).map(|it| &it.1));
            let Ok(found) = found else { continue };
            let found = found.map(|setup| {
                let mut whiffs: Vec<_> = setup.whiffs().map(|it| it.id().index()).collect();
                whiffs.sort_unstable();
                by_whiffs[whiffs.len()] += 1;
                (whiffs, setup.active_frame(), setup.on_block(), setup.on_hit().or(setup.knockdown()).unwrap())
            });
            let mut found: Vec<Setup> = found.collect();
            assert!(found.is_sorted_by_key(|setup| (-setup.1, setup.0.len())));
            found.sort();
            assert_eq!(found, Vec::from_iter(played_out(&attacks, floor, strike)));
        }
    }
    assert!(by_whiffs.iter().all(|&count| count > 0), "{by_whiffs:?}");
}

#[test]
fn a_dash_and_a_whiff_recovery_count_in_full() {
    let sweep = MoveSpec { on_hit: None, knockdown: Some(35), meter_cost: Some(1), ..jab() };
    let dash =
        MoveSpec { class: Some(Class::Utility), clip: Some("step".into()), duration: Some(11), ..MoveSpec::default() };
    let poke = MoveSpec { whiff_recovery: Some(13), ..jab() };
    let owned = build(&fighter_of([sweep, dash, poke]), &Open::rules()).unwrap();
    let setups = owned.fighter().named("m0").meaty_setups(owned.fighter().named("m2")).unwrap();
    let setups: Vec<_> =
        setups.map(|it| (it.whiffs().map(|it| it.key()).collect(), it.active_frame(), it.on_hit())).collect();
    assert_eq!(setups, [(vec!["m1", "m2"], 2, Some(7))]);
}
