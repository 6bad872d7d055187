//! Gaps, holes, and each reply on every frame of them.

use framedata::play::{Activity, Input};
use framedata::{Gap, Outcome, Untyped};
use framedata_referee::bout::Bout;
use framedata_referee::random::Recipe;

use crate::{Move, Tally, for_games, grounded, some_distance, startable};

/// Plays a frame of the string, in which the defender may press `reply`.
fn step(bout: &mut Bout<'_>, gap: Gap<'_, Untyped>, reply: Option<Move<'_>>) {
    let second = (bout.frame + 1 == gap.start_frame()).then(|| gap.second());
    bout.step([second, reply]);
}

/// Whether a `reply` that is started now hits, and whether the defender is touched for it.
fn exchange(mut bout: Bout<'_>, gap: Gap<'_, Untyped>, reply: Move<'_>) -> (bool, bool) {
    let before = bout.touches.len();
    let has_hit = |bout: &Bout<'_>| bout.touches[before..].iter().any(|touch| touch.attacker == 1 && !touch.is_blocked);
    step(&mut bout, gap, Some(reply));
    while bout.frame < gap.start_frame() && !has_hit(&bout) {
        step(&mut bout, gap, None);
    }
    let bout = bout.finished();
    (has_hit(&bout), bout.touches[before..].iter().any(|touch| touch.attacker == 0))
}

/// `bout` has just started the first move.
fn check(gap: Gap<'_, Untyped>, mut bout: Bout<'_>, tally: &mut Tally) {
    let mut left_alone = bout.clone();
    while left_alone.frame < gap.start_frame() {
        step(&mut left_alone, gap, None);
    }
    assert!(gap.is_hole() || left_alone.game.player(0).current() == Some((gap.second().id(), 1)), "{gap:?}");
    let touches = left_alone.finished().touches;
    let closing = touches.iter().find(|touch| touch.frame == gap.opens_on() + gap.frames());
    if closing.is_none() {
        assert!(gap.frames() < 0 && !gap.second().is_blockable(), "{gap:?}");
        return tally.count("a throw misses");
    }
    assert_eq!(closing.unwrap().found == Activity::Blockstun, gap.frames() < 0, "{gap:?}");
    let is_true = gap.second().is_blockable() && touches[1..].iter().all(|touch| touch.found == Activity::Blockstun);
    assert_eq!(gap.is_true_blockstring(), is_true && !gap.is_hole(), "{gap:?}");
    tally.count_if(gap.frames() < 0 && !is_true, "a string with a hole");

    let mut openings = Vec::new();
    while bout.frame < gap.opens_on() + gap.frames() {
        openings.extend((bout.frame + 1 >= gap.opens_on()).then(|| bout.clone()));
        step(&mut bout, gap, None);
        if (gap.opens_on() - 1..gap.opens_on() + gap.frames()).contains(&bout.frame) {
            assert_eq!(bout.game.player(1).is_free(), bout.frame >= gap.opens_on(), "{gap:?}");
        }
    }
    let defender = bout.cast[1];
    for reply in grounded(defender).filter(|it| it.is_attack()) {
        let results: Vec<_> = openings.iter().map(|open| exchange(open.clone(), gap, reply)).collect();
        let (wins, trades) = (results.contains(&(true, false)), results.contains(&(true, true)));
        match gap.timed_outcome(reply) {
            None => assert!(!wins && !trades, "{reply:?} works in {gap:?}"),
            Some((outcome, delay)) => {
                assert_eq!(results[delay as usize], (true, outcome == Outcome::Trades), "{reply:?} in {gap:?}");
                assert_eq!(wins, outcome != Outcome::Trades, "{reply:?} in {gap:?}");
                assert!(outcome != Outcome::Reverses || reply.invulnerable().is_some());
                tally.count(format!("{outcome:?}"));
                tally.count_if(delay > 0, "must wait");
            }
        }
    }
    let claimed = defender.openers().filter_map(|reply| Some((reply, gap.outcome(reply)?)));
    assert!(defender.replies(gap).eq(claimed.clone()));
    assert_eq!(defender.can_interrupt(gap), claimed.into_iter().any(|(_, outcome)| outcome == Outcome::Interrupts));
}

/// Whether `second` can be started on some frame, by a cancel or by a link, so that it touches after all of the first.
fn can_follow(mut bout: Bout<'_>, second: Move<'_>, is_cancel: bool) -> bool {
    let alone = bout.clone().finished();
    (bout.frame..alone.frame).any(|_| {
        let mut tried = bout.clone();
        bout.step([None; 2]);
        is_cancel != bout.game.player(0).is_free() && tried.press(0, second) && {
            let (touches, before) = (tried.finished().touches, alone.touches.len());
            touches.starts_with(&alone.touches)
                && touches.get(before).is_some_and(|it| it.frame > touches[before - 1].frame)
        }
    })
}

#[test]
fn gaps_and_replies_are_those_of_the_match() {
    let tally = for_games(120, Recipe::default(), |cast, rng, tally| {
        for first in startable(cast[0]).filter(|it| it.is_blockable()) {
            let (aim, distance) = (first.against(cast[1].body().standing()), some_distance(cast, rng));
            let mut bout = Bout::new(cast, distance, Input::GUARD);
            bout.press(0, first);
            let touches = bout.clone().finished().touches;
            let holes = touches.iter().skip(1).filter(|touch| touch.found != Activity::Blockstun);
            assert_eq!(aim.holes(Some(distance)).count(), holes.count());
            for hole in aim.holes(Some(distance)) {
                tally.count("a hole");
                check(hole, bout.clone(), tally);
            }
            for second in cast[0].moves().filter(|it| it.is_attack()) {
                let gaps: Vec<_> = aim.gaps(second, Some(distance)).collect();
                for is_cancel in [true, false].into_iter().filter(|&it| gaps.iter().all(|gap| gap.is_cancel() != it)) {
                    let may_link = is_cancel || second.is_opener();
                    assert!(
                        touches.is_empty() || !may_link || !can_follow(bout.clone(), second, is_cancel),
                        "{first:?} {second:?}"
                    );
                }
                gaps.into_iter().for_each(|gap| check(gap, bout.clone(), tally));
            }
        }
    });
    tally.assert_met(&[
        "a hole",
        "a string with a hole",
        "a throw misses",
        "must wait",
        "Interrupts",
        "Trades",
        "Reverses",
    ]);
}
