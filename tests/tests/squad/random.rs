//! Random units and squads, crowded enough that hits meet and buffs are often just in time or just late.

use fastrand::Rng;
use framedata::squad::{
    Attack, Buff, BuffCheck, Heal, Movement, Position, Squad, SquadSpec, Swipe, Target, Unit, UnitSpec,
};

pub const BUFFS: [&str; 3] = ["attack_up", "crit_up", "spark_up"];

pub fn squad(rng: &mut Rng, members: usize) -> Squad<'static> {
    let enemies = rng.u32(1..=6);
    let mut positions = Position::ALL.to_vec();
    rng.shuffle(&mut positions);
    let mut swipes: Vec<Swipe> = Vec::new();
    for position in positions.into_iter().take(members) {
        let unit = match rng.u8(..8) {
            0 => None,
            1 | 2 if !swipes.is_empty() => swipes[rng.usize(..swipes.len())].unit,
            _ => Some(unit(rng, enemies)),
        };
        let way_home_is_known = unit.is_some_and(|u| enemies > 1 || matches!(u.movement(), Movement::Stationary(_)));
        swipes.push(Swipe {
            unit,
            position,
            recast: way_home_is_known && rng.u8(..4) == 0,
            wait: rng.i32(-12..=9).max(0),
        });
    }
    Squad::from_checked(&SquadSpec { name: "Random", cut_in: rng.bool(), enemies, swipes: &swipes })
}

fn unit(rng: &mut Rng, enemies: u32) -> Unit<'static> {
    let movement = match rng.u8(..4) {
        0 => Movement::Stationary(rng.i32(0..12)),
        1 => Movement::Teleporting(rng.i32(0..25)),
        _ if enemies == 1 => Movement::Stationary(rng.i32(0..4)),
        _ => Movement::Moving(rng.i32(1..=5)),
    };
    let attacks = list(rng, 3, |rng| Attack {
        delay: rng.i32(0..8),
        hits: frames(rng),
        target: if rng.u8(..3) == 0 { Target::Single } else { Target::All },
    });
    let mut names = BUFFS;
    rng.shuffle(&mut names);
    let mut names = names.into_iter();
    let buffs = list(rng, 3, |rng| Buff {
        name: names.next().unwrap(),
        delay: rng.i32(0..8),
        check: [BuffCheck::AtStart, BuffCheck::PerHit, BuffCheck::OnSpark][rng.usize(..3)],
    });
    let heals = list(rng, 2, |rng| Heal { delay: rng.i32(0..8), ticks: frames(rng) });
    let animation = rng.bool().then(|| rng.i32(0..30));
    let spec = UnitSpec { name: "Random", movement, attacks, buffs, heals, animation };
    Unit::from_checked(Box::leak(Box::new(spec)))
}

fn list<T>(rng: &mut Rng, most: usize, mut item: impl FnMut(&mut Rng) -> T) -> &'static [T] {
    (0..rng.usize(..=most)).map(|_| item(rng)).collect::<Vec<_>>().leak()
}

/// Frames in order, now and then with two the same.
fn frames(rng: &mut Rng) -> &'static [i32] {
    let mut frames: Vec<i32> = (0..rng.usize(1..10)).map(|_| rng.i32(0..30)).collect();
    frames.sort_unstable();
    frames.leak()
}
