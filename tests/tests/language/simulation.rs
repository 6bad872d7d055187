//! Solved frames against an animation that is played out, on random fighters.

use fastrand::Rng;
use framedata::Situation;
use framedata::{Fighter, Rules, build};

use crate::games::Open;
use crate::language::model::{Attack, FINE, POINT_BLANK};
use crate::language::random::{self, to_length};

fn for_random_fighters(mut check: impl FnMut(&mut Rng, &[Attack], Fighter<Open>)) {
    let rules = Open::rules();
    for seed in 0..200 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let (attacks, spec) = random::fighter(&mut rng);
        check(&mut rng, &attacks, build(&spec, &rules).unwrap().fighter());
    }
}

#[test]
fn the_written_advantage_gives_back_the_animation() {
    for_random_fighters(|_, attacks, fighter| {
        for (attack, solved) in attacks.iter().zip(fighter.moves()) {
            let at = |frame| Some((solved.phase_at(frame, true)?, solved.hit_at(frame).map(|hit| hit.index())));
            assert_eq!((1..).map_while(at).collect::<Vec<_>>(), attack.animation());
            assert_eq!((solved.recovery(), solved.total()), (attack.recovery, attack.animation().len() as i32));
            assert_eq!((solved.hitstun(), solved.down_frames()), (attack.last_strike().hitstun, attack.down));
        }
    });
}

#[test]
fn range_arrival_and_advantage_agree_at_every_distance() {
    for_random_fighters(|rng, attacks, fighter| {
        for (attack, solved) in attacks.iter().zip(fighter.moves()) {
            let edge = solved.max_range().to_raw() / 10_000;
            for distance in [edge, edge + 1, rng.i64(124..400) * FINE].map(|distance| distance.max(POINT_BLANK)) {
                let (played, length) = (attack.play(1, distance), to_length(distance));
                assert_eq!(solved.connects_at(length), played.is_some());
                let arrival = solved.against(Situation::DEFAULT.at(length)).arrival();
                assert_eq!(arrival, played.map(|played| played.first_contact));
                let Some(played) = played else { continue };
                let raised = |advantage: Option<i32>| {
                    Some(advantage? + solved.projectile().map_or(Some(0), |_| Some(arrival? - solved.startup()))?)
                };
                let last = attack.last_strike();
                assert_eq!(raised(solved.on_block()), attack.is_blockable.then(|| played.advantage(last.blockstun)));
                assert_eq!(raised(solved.on_hit()), attack.down.is_none().then(|| played.advantage(last.hitstun)));
                assert_eq!(raised(solved.knockdown()), attack.down.map(|down| played.advantage(down)));
            }
        }
    });
}

#[test]
fn links_agree() {
    let mut links = 0;
    for_random_fighters(|_, attacks, fighter| {
        // A link minds frames alone, so nobody steps back.
        let in_place: Vec<_> = attacks.iter().map(|attack| Attack { advance: 0, ..attack.clone() }).collect();
        for (first, solved_first) in in_place.iter().zip(fighter.moves()) {
            let played = first.play(1, POINT_BLANK).unwrap();
            let free = played.defender_free(first.last_strike().hitstun);
            for (second, solved_second) in in_place.iter().zip(fighter.moves()) {
                let chances = second.chances(played.attacker_free, POINT_BLANK, free);
                let window = (chances > 0).then_some(chances);
                assert_eq!(solved_first.link_window(solved_second), window);
                assert_eq!(solved_first.links(solved_second), window.is_some());
                links += usize::from(window.is_some());
            }
        }
    });
    assert!(links > 1_000, "only {links} links were tried");
}

#[test]
fn a_frame_has_the_hit_that_spans_it_and_no_other() {
    let moves: Vec<_> = roster::ROSTER.iter().flat_map(|fighter| fighter.moves()).collect();
    assert!(moves.iter().any(|mv| mv.hits().len() == 0) && moves.iter().any(|mv| mv.hits().len() > 1));
    for mv in moves {
        for frame in (-1..mv.total() + 2).chain([i32::MIN, i32::MAX]) {
            let spanning = mv.hits().find(|hit| (hit.first_frame()..=hit.last_frame()).contains(&frame));
            assert_eq!(mv.hit_at(frame), spanning, "{} on frame {frame}", mv.key());
        }
    }
}
