//! Gaps and replies, played out frame by frame.

use std::collections::HashMap;

use fastrand::Rng;
use framedata::spec::{Cancel, FighterSpec, MoveSpec};
use framedata::{Outcome, Rules, build};

use crate::games::{Open, fighter_of, jab, key};
use crate::model::{Attack, FINE, POINT_BLANK};
use crate::random::{self, to_length};

#[test]
fn blockstun_18_cancelled_into_startup_23_leaves_4() {
    let first = MoveSpec { blockstun: Some(18), cancels: Some(vec![Cancel::Move(key(1))]), ..jab() };
    let owned = build(&fighter_of([first, MoveSpec { startup: Some(23), ..jab() }]), &Open::rules()).unwrap();
    let gap = owned.fighter().named("m0").gap(owned.fighter().named("m1")).unwrap();
    assert_eq!((gap.frames(), gap.is_cancel()), (4, true));
}

/// The first and last frame on which each move cannot be hit.
fn add_invulnerability(rng: &mut Rng, attacks: &[Attack], spec: &mut FighterSpec) -> Vec<(i32, i32)> {
    let moves = attacks.iter().zip(&mut spec.moves);
    let stretches = moves.map(|(attack, (_, written))| {
        if rng.bool() {
            return (0, -1);
        }
        let first = rng.i32(1..=2);
        let last = rng.i32(first..=attack.animation().len() as i32);
        written.invulnerable = Some((first..=last).into());
        (first, last)
    });
    stretches.collect()
}

/// An attack on the fight's clock.
struct Started<'a> {
    attack: &'a Attack,
    start: i32,
    lands: i32,
    invulnerable: (i32, i32),
}

impl Started<'_> {
    fn is_invulnerable(&self, clock: i32) -> bool {
        (self.invulnerable.0..=self.invulnerable.1).contains(&(clock - self.start + 1))
    }
}

fn clash(second: &Started, reply: &Started) -> Option<Outcome> {
    let is_reversal = (reply.start..=reply.lands).all(|clock| reply.is_invulnerable(clock));
    let is_dodged = is_reversal && second.attack.projectile.is_none();
    for clock in reply.start.. {
        let is_out = clock >= second.start + second.attack.wind_up;
        if clock == reply.lands {
            return match (is_out, is_dodged) {
                _ if second.is_invulnerable(clock) => None,
                (false, _) => Some(Outcome::Interrupts),
                (true, true) => Some(Outcome::Reverses),
                (true, false) => Some(Outcome::Trades),
            };
        } else if clock == second.lands && !is_dodged {
            break;
        }
    }
    None
}

#[test]
fn gaps_and_replies_agree_with_the_simulation() {
    let mut rng = Rng::with_seed(4);
    let mut met = HashMap::new();
    for _ in 0..150 {
        let (attacks, mut spec) = random::fighter(&mut rng);
        let invulnerable = add_invulnerability(&mut rng, &attacks, &mut spec);
        let owned = build(&spec, &Open::rules()).unwrap();
        let fighter = owned.fighter();
        let moves: Vec<_> = fighter.moves().collect();
        let distance = POINT_BLANK + rng.i64(0..=1) * rng.i64(0..=80) * FINE;
        for (a, b) in (0..moves.len()).flat_map(|a| (0..moves.len()).map(move |b| (a, b))) {
            let mut gaps = moves[a].gaps_at(moves[b], to_length(distance));
            let Some(blocked) = attacks[a].play(1, distance).filter(|_| attacks[a].is_blockable) else {
                assert!(gaps.next().is_none());
                continue;
            };
            let free = blocked.defender_free(attacks[a].last_strike().blockstun);
            let apart = blocked.distance + attacks[a].block_pushback;
            let started = |index: usize, start| {
                let lands = attacks[index].play(start, apart)?.first_contact;
                Some(Started { attack: &attacks[index], start, lands, invulnerable: invulnerable[index] })
            };
            let cancel = started(b, blocked.cancellable_from).filter(|_| attacks[a].cancels.contains(&b));
            let link = started(b, blocked.attacker_free).filter(|_| attacks[b].is_opener());
            for (is_cancel, second) in [(true, cancel), (false, link)] {
                let Some(second) = second else { continue };
                let gap = gaps.next().unwrap();
                assert_eq!((gap.is_cancel(), gap.frames()), (is_cancel, second.lands - free));

                let openers = (0..moves.len()).filter(|&index| attacks[index].is_opener() && second.lands >= free);
                let expected: Vec<_> =
                    openers.filter_map(|index| Some((index, clash(&second, &started(index, free)?)?))).collect();
                let mut replies: Vec<_> =
                    fighter.replies(gap).map(|(it, outcome)| (it.id().index(), outcome)).collect();
                replies.sort_by_key(|&(index, _)| index);
                assert_eq!(replies, expected, "{gap:?}");
                assert_eq!(fighter.can_interrupt(gap), expected.iter().any(|reply| reply.1 == Outcome::Interrupts));
                expected.iter().for_each(|&(_, outcome)| *met.entry(outcome).or_insert(0) += 1);
            }
            assert!(gaps.next().is_none());
        }
    }
    assert!(met.len() == 3 && met.values().all(|&count| count > 50), "{met:?}");
}
