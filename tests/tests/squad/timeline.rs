//! Random squads' timelines, against the frame-by-frame model.

use fastrand::Rng;
use framedata::squad::{BuffCheck, Cast, Squad};

use crate::squad::model::Model;
use crate::squad::random;

fn for_random_squads(check: impl Fn(Squad, &Model)) {
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let squad = random::squad(&mut rng, seed as usize % 6 + 1);
        println!("seed {seed}");
        check(squad, &Model::play(&squad, squad.swipes()));
    }
}

#[test]
fn hits_and_heals_land_when_the_model_says() {
    for_random_squads(|squad, model| {
        for member in 0..8 {
            let strikes = model.strikes.iter().filter(|strike| strike.member == member);
            let mut frames: Vec<i32> = strikes.flat_map(|strike| strike.frames.clone()).collect();
            frames.sort_unstable();
            assert_eq!(squad.hit_frames(member).collect::<Vec<_>>(), frames);
        }

        let timeline = squad.timeline();
        assert!(timeline.casts().all(|cast| cast.heal_frames().is_sorted()));
        let mut heals: Vec<i32> = timeline.casts().flat_map(Cast::heal_frames).collect();
        let mut expected = model.heal_frames.clone();
        heals.sort_unstable();
        expected.sort_unstable();
        assert_eq!(heals, expected);

        let hits = model.strikes.iter().flat_map(|strike| strike.frames.clone());
        let mut events = hits.chain(heals).chain(model.buffs.iter().map(|&(frame, _)| frame));
        assert!(events.all(|frame| timeline.frames().contains(&frame)));
    });
}

#[test]
fn sparks_are_those_of_the_model() {
    for_random_squads(|squad, model| {
        let counts = model.counts();
        for (member, expected) in counts.into_iter().enumerate() {
            assert_eq!((squad.sparked_hits_of(member), squad.landed_hits_of(member)), expected);
        }
        assert_eq!(squad.sparked_hits(), counts.iter().map(|count| count.0).sum::<u32>());
        assert_eq!(squad.landed_hits(), counts.iter().map(|count| count.1).sum::<u32>());

        assert_eq!(squad.timeline().attacks().count(), model.strikes.len());
        for (attack, strike) in squad.timeline().attacks().zip(&model.strikes) {
            let hits = attack.hits().map(|hit| (hit.frame(), hit.sparked()));
            assert!(hits.eq(strike.frames.iter().map(|&f| (f, model.sparks(strike, f)))));
        }
    });
}

#[test]
fn buffs_count_where_the_model_says() {
    for_random_squads(|squad, model| {
        let timeline = squad.timeline();
        let late: Vec<_> = timeline.late_buffs().collect();
        for name in timeline.buff_names() {
            for (attack, strike) in timeline.attacks().zip(&model.strikes) {
                let missed = model.hits_missed(name, strike);
                assert_eq!(timeline.reaches(name, attack), missed == 0);
                let listed = late.iter().filter(|l| l.buff.name() == name && l.attack == attack);
                assert!(listed.map(|late| late.hits_missed).eq((missed > 0).then_some(missed)));

                for hit in attack.hits() {
                    let sparks = model.sparks(strike, hit.frame()) > 0;
                    let checks = model.in_time(name, strike, hit.frame());
                    let counts = checks.iter().any(|&check| sparks || check != BuffCheck::OnSpark);
                    assert_eq!(timeline.counts_for(name, hit), counts);
                }
            }
        }
    });
}
