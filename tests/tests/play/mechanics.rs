//! Counter-hits, defences, juggles, states, cancel windows and projectiles, against numbers that follow from the manual.

use framedata::play::{Direction, Event, Input, Match};
use framedata::{Counter, Outcome, fighter};

use crate::play::dojo::{Dojo, units};
use crate::play::ring::Touch::{self, Absorbed, Blocked, Countered, Hit};
use crate::play::ring::{BOXER, Bout, LEAD, RingState, apart, catch, solo};

/// 150% of 21.
const COUNTER: Touch = Countered(Counter::Hit, 31);
const PUNISH: Touch = Countered(Counter::Punish, 31);

fn results(bout: &Bout) -> Vec<Touch> {
    bout.touches(0).into_iter().map(|it| it.1).collect()
}

/// The frames of `theirs` on which `ours` touches as it comes out.
fn frames_caught(distance: i32, ours: &str, theirs: &str) -> Vec<i32> {
    (1..=14).filter(|&frame| catch(distance, ours, theirs, frame).contacts().contains(&(LEAD + frame))).collect()
}

#[test]
fn a_counter_adds_stun_until_the_last_active_frame_and_a_punish_more_in_recovery() {
    let on_frame = |frame| {
        let bout = catch(70, "jab", "slow", frame);
        (results(&bout)[0], bout.advantage())
    };
    assert_eq!([1, 11].map(on_frame), [(COUNTER, 4 + 2); 2]);
    assert_eq!([12, 18].map(on_frame), [(PUNISH, 4 + 4); 2]);
    assert_eq!(on_frame(19), (Hit(21), 4));
    assert_eq!(results(&catch(70, "jab", "dash", 5)), [Hit(21)], "a dash is no attack");
}

#[test]
fn a_counter_lengthens_a_knockdown_and_holds_for_every_hit_of_its_move() {
    assert_eq!([5, 15].map(|frame| catch(70, "sweep", "slow", frame).advantage()), [10 + 2, 10 + 4]);
    let triple = catch(70, "triple", "slow", 15);
    assert_eq!((results(&triple), triple.advantage()), (vec![PUNISH; 3], 4 + 4));

    let linked = Bout::play(BOXER, apart(70), [&[(1, "jab"), (12, "jab")], &[(1, "slow")]], Input::NONE);
    assert_eq!((results(&linked), linked.advantage()), (vec![COUNTER, Hit(14)], 4));
}

#[test]
fn counter_scaling_and_scaling_are_rounded_once() {
    let mut game = apart(70);
    for _ in 0..11 {
        game.step([BOXER; 2], [Input::press(BOXER.named("jab").id()), Input::NONE]);
    }
    game.player_mut(1).count_next_hit_as(Some(Counter::Hit));
    // 21 * 70% * 150% is 22.05. Rounded after either step, it would be 21.
    assert_eq!(results(&solo(game, &[(1, "jab")], Input::NONE)), [Countered(Counter::Hit, 22)]);
}

#[test]
fn armour_takes_its_share_of_so_many_hits_on_its_own_frames() {
    assert_eq!(results(&catch(70, "triple", "tank", 2)), [Absorbed(10), Absorbed(10), COUNTER]);
    assert_eq!(results(&catch(70, "double", "brace", 2)), [Absorbed(21), COUNTER]);
    let on_frame = |frame| results(&catch(70, "jab", "tank", frame))[0];
    assert_eq!([1, 2, 9, 10].map(on_frame), [COUNTER, Absorbed(10), Absorbed(10), COUNTER]);
}

#[test]
fn armour_takes_no_stun_or_pushback_but_is_thrown() {
    let Bout { busy_until, end, .. } = catch(70, "shove", "tank", 5);
    assert_eq!((busy_until[1], end.distance(), end.player(1).damage_taken()), (LEAD + 18, units(70), 10));
    assert_eq!(results(&catch(70, "grab", "tank", 5)), [COUNTER]);
}

#[test]
fn an_absorbed_move_has_its_cancels_on_block() {
    let starts =
        |next| Bout::play(BOXER, apart(70), [&[(1, "feint"), (7, next)], &[(1, "tank")]], Input::NONE).starts(0);
    assert_eq!(["jab", "dash"].map(starts), [vec![1, 7], vec![1]]);
}

#[test]
fn a_parry_answers_on_the_frame_after_it_absorbs_and_not_otherwise() {
    let parried = Bout::play(BOXER, apart(70), [&[(1, "jab")], &[(1, "parry")]], Input::NONE);
    assert_eq!((parried.touches(0), parried.starts(1)), (vec![(3, Absorbed(0))], vec![1, 4]));
    assert_eq!(parried.touches(1), [(6, PUNISH)]);

    let idle = solo(apart(70), &[(1, "parry")], Input::NONE);
    assert_eq!((idle.starts(0), idle.busy_until), (vec![1], [20, 0]));
}

#[test]
fn a_limb_can_be_hit_on_its_frames_from_beyond_the_body() {
    // The jab's box ends at 50, and the limb at 100.
    assert_eq!(frames_caught(150, "jab", "kick"), Vec::from_iter(6..=12));
    assert!(frames_caught(151, "jab", "kick").is_empty());
}

#[test]
fn invulnerability_to_some_things_lets_the_others_hit() {
    assert_eq!(frames_caught(70, "jab", "dodge"), Vec::from_iter(4..=14));
    for avoided in ["low", "grab", "shot"] {
        assert_eq!(frames_caught(70, avoided, "dodge"), [13, 14], "{avoided}");
    }
}

#[test]
fn a_throw_misses_for_two_frames_after_any_stun_or_knockdown() {
    let first_throw = |first, defence| {
        (12..30).find(|&step| solo(apart(70), &[(1, first), (step, "grab")], defence).contacts().contains(&step))
    };
    assert_eq!(first_throw("jab", Input::GUARD), Some(12 + 2));
    assert_eq!(first_throw("jab", Input::NONE), Some(12 + 4 + 2));
    assert_eq!(first_throw("sweep", Input::NONE), Some(12 + 10 + 2));
    assert_eq!(solo(apart(70), &[(1, "jab"), (14, "jab")], Input::NONE).touches(0)[1], (16, Hit(21)));
}

#[test]
fn a_launch_can_be_followed_for_its_written_frames() {
    assert_eq!(solo(apart(70), &[(1, "launcher")], Input::NONE).advantage(), 30);
    let then_a_jab = |step| solo(apart(70), &[(1, "launcher"), (step, "jab")], Input::NONE).contacts();
    assert_eq!([21, 22].map(then_a_jab), [vec![3, 11 + 12], vec![3]]);
}

#[test]
fn a_juggle_spends_up_to_its_limit_once_a_move_and_ends_with_the_stun() {
    let after = |first| {
        let presses = [(1, first), (12, "jab"), (23, "double"), (37, "jab"), (48, "jab")];
        solo(apart(70), &presses, Input::NONE).contacts()
    };
    // The launcher itself is free, and 2 + 3 is the limit.
    assert_eq!(after("launcher"), [3, 14, 25, 28, 50]);
    assert_eq!(after("jab"), [3, 14, 25, 28, 39, 50]);
}

#[test]
fn a_grant_lasts_its_frames_from_the_start_of_the_move() {
    assert!(solo(apart(70), &[(1, "flash")], Input::NONE).starts(0).is_empty());
    let starts = |step| solo(apart(70), &[(1, "install"), (step, "flash")], Input::NONE).starts(0);
    assert_eq!([6, 20, 21].map(starts), [vec![1, 6], vec![1, 20], vec![1]]);
}

#[test]
fn a_state_that_the_game_sets_lasts_until_it_is_spent_or_runs_out() {
    let starts = |state: RingState, frames, key| {
        let mut game = apart(200);
        game.player_mut(0).set_states(state, frames);
        solo(game, &[(10, key), (30, key)], Input::NONE).starts(0)
    };
    assert_eq!(starts(RingState::Charge, None, "ram"), [10]);
    assert!(starts(RingState::Rage, None, "ram").is_empty());
    let flashes = [None, Some(30), Some(29)].map(|frames| starts(RingState::Rage, frames, "flash"));
    assert_eq!(flashes, [vec![10, 30], vec![10, 30], vec![10]]);
}

#[test]
fn a_cancel_window_is_open_on_its_frames_after_its_kind_of_contact() {
    let open = |distance, defence| {
        ["dash", "jab", "dodge"].map(|next| {
            let starts =
                |&step: &i32| solo(apart(distance), &[(1, "feint"), (step, next)], defence).starts(0).len() == 2;
            Vec::from_iter((2..=11).filter(starts))
        })
    };
    assert_eq!(open(70, Input::NONE), [vec![6, 7, 8], vec![], vec![]]);
    assert_eq!(open(70, Input::GUARD), [vec![], Vec::from_iter(4..=11), vec![]]);
    assert_eq!(open(71, Input::NONE), [vec![], vec![], vec![9, 10]]);
}

#[test]
fn a_projectile_that_freezes_only_the_defender_has_its_written_advantages() {
    // Its recovery is 17: 3 between the hits, 8 of blockstun and twice 4 of hitstop, less 2 on block.
    let [blocked, hit] = [Input::GUARD, Input::NONE].map(|defence| solo(apart(40), &[(1, "twin")], defence));
    assert_eq!((blocked.touches(0), blocked.busy_until), (vec![(3, Blocked), (10, Blocked)], [20, 20 + 2]));
    assert_eq!((hit.touches(0), hit.busy_until), (vec![(3, Hit(21)), (10, Hit(21))], [20, 20 + 6]));

    let far = solo(apart(120), &[(1, "twin")], Input::GUARD);
    assert_eq!((far.contacts(), far.advantage()), (vec![3 + 5, 10 + 5], 2 + 5));
}

#[test]
fn by_default_a_projectiles_hitstop_freezes_the_thrower_too() {
    fighter! {
        THROWER for Dojo {
            jab { projectile: { speed: 10, life: 30 }, active: 1, hits: [{}, { gap: 2 }], hitstop: 4, on_block: 2 }
        }
    }
    // Its recovery is 3 + 8 - 2, and the match stands still for 8 steps.
    let bout = Bout::play(THROWER, Match::new([THROWER; 2], units(40)), [&[(1, "jab")], &[]], Input::GUARD);
    assert_eq!((bout.contacts(), bout.busy_until), (vec![3, 10], [12 + 8, 12 + 8 + 2]));
}

#[test]
fn a_projectile_without_speed_waits_for_its_whole_life() {
    let walks_into = |distance| solo(apart(distance), &[(1, "mine")], Input::hold(Direction::Forward)).contacts();
    assert_eq!([70 + 30, 70 + 69, 70 + 70].map(walks_into), [vec![10], vec![3 + 20], vec![]]);
}

#[test]
fn a_clash_costs_each_projectile_a_hit_and_the_rest_flies_on() {
    let against = |theirs| {
        let bout = Bout::play(BOXER, apart(200), [&[(1, "twin")], &[(1, theirs)]], Input::NONE);
        let clashes = bout.events.iter().filter(|it| matches!(it.1, Event::Clashed { .. }));
        (Vec::from_iter(clashes.map(|it| it.0)), bout.touches(0), bout.touches(1))
    };
    // They start 100 apart, and 130 from the other's body.
    assert_eq!(against("shot"), (vec![3 + 5], vec![(3 + 13, Hit(21))], vec![]));
    assert_eq!(against("twin"), (vec![3 + 5], vec![], vec![]));
}

#[test]
fn a_reply_can_reach_beyond_its_range_with_the_box_that_a_clash_uncovers() {
    fighter! {
        TRAPPER for crate::play::ring::Ring {
            jab { hitbox { w: 200 } }
            move shot { class: light, on_block: -60, projectile { speed: 10, life: 30 } }
            move trap { class: light, active: 1, hits: [{}, { hitbox: { x: 0, y: 30, w: 300, h: 10 } }], projectile { speed: 0, life: 60 } }
        }
    }
    let [jab, shot, trap] = ["jab", "shot", "trap"].map(|key| TRAPPER.named(key));
    assert_eq!(trap.max_range(), units(70));
    assert_eq!(
        jab.against(framedata::Situation::DEFAULT.at(units(200))).gaps(shot).next().unwrap().outcome(trap),
        Some(Outcome::Interrupts)
    );
}
