//! Random fighters, as the model plays them and as a designer would write them.

use fastrand::Rng;
use framedata::spec::{Cancel, FighterSpec, HitSpec, MoveSpec};
use framedata::{Class, Hitbox, Length, Projectile, Stance};

use crate::games::{fighter_of, jab, key};
use crate::language::model::{Attack, FINE, POINT_BLANK, Strike};

pub const MOVE_COUNT: usize = 7;

pub fn to_length(ten_thousandths: i64) -> Length {
    Length::from_raw(ten_thousandths * 10_000)
}

/// The same fighter twice. The spec states the advantages that the model measures, and mostly no recovery.
pub fn fighter(rng: &mut Rng) -> (Vec<Attack>, FighterSpec) {
    let reach_percent = rng.i64(90..=130);
    let mut attacks: Vec<_> = (0..MOVE_COUNT).map(|_| attack(rng, reach_percent)).collect();
    attacks[0].cancels.push(MOVE_COUNT - 1);
    attacks[MOVE_COUNT - 1].is_follow_up = true;
    let spec = fighter_of(attacks.iter().map(|attack| written(rng, attack)));
    (attacks, FighterSpec { reach: Some(to_length(reach_percent * FINE)), ..spec })
}

fn attack(rng: &mut Rng, reach_percent: i64) -> Attack {
    let projectile = (rng.u8(..4) == 0).then(|| (rng.i64(2..=20) * FINE, rng.i32(1..=30)));
    let strike_count = if projectile.is_some() || rng.bool() { 1 } else { rng.usize(1..=3) };
    let strike = |index| Strike {
        gap: if index == 0 { 0 } else { rng.i32(0..=4) },
        active: rng.i32(1..=4),
        damage: rng.i32(1..=99),
        blockstun: rng.i32(1..=16),
        hitstun: rng.i32(8..=26),
    };
    Attack {
        strikes: (0..strike_count).map(strike).collect(),
        wind_up: rng.i32(0..=11),
        recovery: rng.i32(3..=20),
        down: (rng.u8(..6) == 0).then(|| rng.i32(26..=60)),
        is_blockable: rng.u8(..8) != 0,
        is_airborne: rng.u8(..8) == 0,
        is_follow_up: false,
        x: rng.i64(40..=60) * FINE,
        w: rng.i64(50..=120) * FINE,
        reach_percent,
        advance: if rng.bool() { 0 } else { rng.i64(-20..=60) * FINE },
        projectile,
        block_pushback: rng.i64(0..=90) * FINE,
        hit_pushback: rng.i64(0..=60) * FINE,
        cost: [0, 0, 0, 50, 60][rng.usize(..5)],
        cancels: (0..MOVE_COUNT - 1).filter(|_| rng.u8(..3) == 0).collect(),
    }
}

fn written(rng: &mut Rng, attack: &Attack) -> MoveSpec {
    // Advantage is stated for a contact on the first active frame, so without a step back or any flight.
    let played = Attack { advance: 0, ..attack.clone() }.play(1, POINT_BLANK).unwrap();
    let last = attack.last_strike();
    let blockstun = |strike: &Strike| attack.is_blockable.then_some(strike.blockstun);
    let hit = |(index, strike): (usize, &Strike)| HitSpec {
        gap: (index > 0).then_some(strike.gap),
        active: Some(strike.active),
        damage: Some(strike.damage),
        blockstun: blockstun(strike),
        hitstun: (index + 1 < attack.strikes.len()).then_some(strike.hitstun),
        ..HitSpec::default()
    };
    let states_on_hit = attack.down.is_none() && rng.bool();
    MoveSpec {
        class: Some(Class::Special),
        stance: attack.is_airborne.then_some(Stance::Airborne),
        level: Some(if attack.is_blockable { "mid" } else { "grab" }.into()),
        startup: Some(played.first_contact),
        active: Some(last.active),
        hits: (attack.strikes.len() > 1).then(|| attack.strikes.iter().enumerate().map(hit).collect()),
        blockstun: blockstun(last),
        on_block: blockstun(last).map(|stun| played.advantage(stun)),
        recovery: (!attack.is_blockable || rng.u8(..4) == 0).then_some(attack.recovery),
        on_hit: states_on_hit.then(|| played.advantage(last.hitstun)),
        hitstun: (!states_on_hit || rng.u8(..4) == 0).then_some(last.hitstun),
        knockdown: attack.down.map(|down| played.advantage(down)),
        damage: Some(last.damage),
        hitbox: Some(
            Hitbox { x: to_length(attack.x), w: to_length(attack.w), ..jab().hitbox.unwrap().whole().unwrap() }.into(),
        ),
        advance: Some(to_length(attack.advance)),
        projectile: attack.projectile.map(|(speed, life)| Projectile { speed: to_length(speed), life }.into()),
        block_pushback: attack.is_blockable.then(|| to_length(attack.block_pushback)),
        hit_pushback: Some(to_length(attack.hit_pushback)),
        meter_cost: Some(attack.cost),
        follow_up: Some(attack.is_follow_up),
        cancels: Some(attack.cancels.iter().map(|&index| Cancel::Move(key(index))).collect()),
        ..jab()
    }
}
