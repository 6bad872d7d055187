//! The closed formulas against the frame-by-frame model, on random fighters.

use fastrand::Rng;
use framedata::spec::FighterSpec;
use framedata::{Fighter, Route, Rules, Tag, build};

use crate::games::{Open, key, tags, with_combo};
use crate::model::{Attack, FINE, POINT_BLANK, play_route};
use crate::random::{self, MOVE_COUNT, to_length};

fn for_random_fighters(mut check: impl FnMut(&mut Rng, &[Attack], &FighterSpec, Fighter<Open>)) {
    let rules = Open::rules();
    for seed in 0..200 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let (attacks, spec) = random::fighter(&mut rng);
        check(&mut rng, &attacks, &spec, build(&spec, &rules).unwrap().fighter());
    }
}

#[test]
fn the_written_advantage_gives_back_the_animation() {
    for_random_fighters(|_, attacks, _, fighter| {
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
    for_random_fighters(|rng, attacks, _, fighter| {
        for (attack, solved) in attacks.iter().zip(fighter.moves()) {
            let edge = solved.max_range().to_raw() / 10_000;
            for distance in [edge, edge + 1, rng.i64(124..400) * FINE].map(|distance| distance.max(POINT_BLANK)) {
                let (played, length) = (attack.play(1, distance), to_length(distance));
                assert_eq!(solved.connects_at(length), played.is_some());
                assert_eq!(solved.arrival(length), played.map(|played| played.first_contact));
                let Some(played) = played else { continue };
                let raised = |advantage: Option<i32>| Some(advantage? + solved.travel(length)?);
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
    for_random_fighters(|_, attacks, _, fighter| {
        // A link minds frames alone, so nobody steps back.
        let in_place: Vec<_> = attacks.iter().map(|attack| Attack { advance: 0, ..attack.clone() }).collect();
        for (first, solved_first) in in_place.iter().zip(fighter.moves()) {
            let played = first.play(1, POINT_BLANK).unwrap();
            let free = played.defender_free(first.last_strike().hitstun);
            for (second, solved_second) in in_place.iter().zip(fighter.moves()) {
                let chances = second.chances(played.attacker_free, POINT_BLANK, free);
                let window = (first.down.is_none() && chances > 0).then_some(chances);
                assert_eq!(solved_first.link_window(solved_second), window);
                assert_eq!(solved_first.links(solved_second), window.is_some());
                links += usize::from(window.is_some());
            }
        }
    });
    assert!(links > 1_000, "only {links} links were tried");
}

#[test]
fn punishes_agree() {
    let mut punishes = 0;
    for_random_fighters(|rng, attacks, _, attacker| {
        let (replies, spec) = random::fighter(rng);
        let owned = build(&spec, &Open::rules()).unwrap();
        let defender = owned.fighter();
        for (attack, blocked) in attacks.iter().zip(attacker.moves()) {
            for distance in [POINT_BLANK, rng.i64(124..260) * FINE] {
                let mut expected = Vec::new();
                if let Some(played) = attack.play(1, distance).filter(|_| attack.is_blockable) {
                    let free = played.defender_free(attack.last_strike().blockstun);
                    for (index, reply) in replies.iter().enumerate().filter(|(_, reply)| reply.is_opener()) {
                        let chances =
                            reply.chances(free, played.distance + attack.block_pushback, played.attacker_free);
                        expected.extend((chances > 0).then_some((index, chances)));
                    }
                }
                expected.sort_by_key(|&(index, _)| replies[index].wind_up);
                let found = defender.punishes(blocked, to_length(distance));
                assert_eq!(found.map(|found| (found.with.id().index(), found.window)).collect::<Vec<_>>(), expected);
                if distance == POINT_BLANK {
                    let keys = expected.iter().map(|&(index, _)| key(index));
                    assert!(defender.punish_options(blocked).map(|with| with.key()).eq(keys));
                    assert_eq!(defender.can_punish(blocked), !expected.is_empty());
                }
                punishes += expected.len();
            }
        }
    });
    assert!(punishes > 500, "only {punishes} punishes were tried");
}

#[test]
fn routes_agree_and_only_those_that_connect_are_accepted_as_combos() {
    let mut long_routes = 0;
    for_random_fighters(|rng, attacks, spec, fighter| {
        let mut open: Vec<_> = (0..MOVE_COUNT).map(|first| vec![first]).collect();
        while let Some(route) = open.pop() {
            let played = play_route(attacks, &route);
            let steps: Result<Vec<_>, _> =
                Route::steps(route.iter().map(|&index| fighter.named(&key(index)))).collect();
            let found = steps.ok().map(|steps| {
                (steps[steps.len() - 1].damage(), steps.iter().filter_map(|step| step.join()).collect::<Vec<_>>())
            });
            assert_eq!(found, played, "{route:?}");
            if route.len() > 1 && rng.u8(..64) == 0 {
                let expected = if played.is_some() { vec![] } else { vec![Tag::Combo] };
                assert_eq!(tags::<Open>(&with_combo(spec.clone(), &route)), expected, "{route:?}");
            }
            match played {
                Some(_) if route.len() == 4 => long_routes += 1,
                Some(_) => open.extend((0..MOVE_COUNT).map(|next| [&route[..], &[next]].concat())),
                None => {}
            }
        }
    });
    assert!(long_routes > 1_000, "only {long_routes} routes of four moves were tried");
}

#[test]
fn a_frame_has_the_hit_that_spans_it_and_no_other() {
    let moves: Vec<_> = roster::ROSTER.iter().flat_map(|fighter| fighter.moves()).collect();
    assert!(moves.iter().any(|of| of.hits().len() == 0) && moves.iter().any(|of| of.hits().len() > 1));
    for of in moves {
        for frame in (-1..of.total() + 2).chain([i32::MIN, i32::MAX]) {
            let spanning = of.hits().find(|hit| (hit.first_frame()..=hit.last_frame()).contains(&frame));
            assert_eq!(of.hit_at(frame), spanning, "{} on frame {frame}", of.key());
        }
    }
}
