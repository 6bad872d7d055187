//! A varied roster that Emberline's rules accept, unsolved.

use fastrand::Rng;

use crate::model::{self, Class, Clip, Fighter, Move, SLOTS};

/// The name and the first move of each fighter's combos.
const OPENERS: [(&str, u16); 3] = [("from_jab", 0), ("from_low", 3), ("from_poke", 4)];

pub fn generate(fighters: usize, moves: usize, seed: u64) -> Vec<Fighter> {
    let mut rng = Rng::with_seed(seed);
    let fighter = |index| {
        let reach = rng.i32(100..=120) * 100;
        let moves: Vec<_> = (0..moves).map(|id| random_move(id, &mut rng)).collect();
        let mut solved = moves.clone();
        model::solve_all(reach, &mut solved);
        let combos = OPENERS.map(|(name, opener)| (name, random_route(opener, &solved, &mut rng))).to_vec();
        Fighter { name: format!("FIGHTER_{index}").leak(), reach, moves: moves.leak(), combos: combos.leak() }
    };
    (0..fighters).map(fighter).collect()
}

fn random_move(id: usize, rng: &mut Rng) -> Move {
    let mut of = match id {
        _ if id < SLOTS.len() => Move::slot(id),
        _ => Move::own(
            format!("attack_{id}").leak(),
            [Class::Medium, Class::Heavy, Class::Special][rng.usize(..3)],
            Clip::Rush,
        ),
    };
    let [x, y, w, h] = [30..50, 0..130, 55..140, 20..90].map(|range| rng.i32(range) * 100);
    of = of.active(rng.i32(1..=4)).damage(rng.i32(20..300)).hitbox(x, y, w, h);
    of = match of.class {
        Class::Light => of.startup(rng.i32(3..=6)).on_block(rng.i32(-3..=2)).on_hit(rng.i32(9..=11)),
        Class::Medium => of.startup(rng.i32(6..=9)).on_block(rng.i32(-6..=2)).on_hit(rng.i32(1..=6)).cancels(&[8, 10]),
        Class::Heavy => of.startup(rng.i32(10..=18)).on_block(rng.i32(-12..=0)).on_hit(rng.i32(0..=5)),
        Class::Throw => of.startup(5).recovery(rng.i32(20..30)).knockdown(rng.i32(10..30)),
        Class::Special | Class::Super => {
            let named = of.name(format!("Technique {}", rng.u16(..)).leak());
            named.startup(rng.i32(6..=24)).on_block(rng.i32(-30..=-2)).knockdown(rng.i32(15..45))
        }
    };
    match (of.class, rng.usize(..3)) {
        (Class::Super, _) => of.meter_cost(100).invulnerable(1, of.startup + 2),
        (Class::Special, kind) if id == 8 || kind == 0 => of.projectile(rng.i32(5..12) * 100, rng.i32(20..60)),
        (Class::Special, 1) => of.more_hits(&[(4, 2), (3, 3)]),
        _ => of,
    }
}

/// A route of up to four moves that connects.
fn random_route(opener: u16, solved: &[Move], rng: &mut Rng) -> &'static [u16] {
    let mut route = vec![opener];
    for _ in 1..4 {
        let follows = |&next: &u16| model::connects(solved, &[&route[..], &[next]].concat());
        let candidates: Vec<_> = (0..solved.len() as u16).filter(follows).collect();
        route.extend(rng.choice(candidates));
    }
    route.leak()
}
