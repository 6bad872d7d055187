//! Times the spark optimiser on free searches of six units, against plain enumeration of the same 518,400 placements.
//!
//! `cargo run --release -p framedata-benches --example squads [SEED]`

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use framedata::squad::{
    Attack, Buff, BuffCheck, Movement, Position, Score, Search, Squad, SquadSpec, Swipe, Target, Unit, UnitSpec,
};

const SQUADS_PER_CASE: usize = 15;

/// A kind of squad to search.
#[derive(Clone, Copy)]
struct Shape {
    hits: (usize, usize),
    widest_gap: i32,
    /// How many members also have a single-target attack.
    mixed: usize,
    recasts: usize,
}

const TYPICAL: Shape = Shape { hits: (12, 30), widest_gap: 7, mixed: 0, recasts: 0 };

fn main() {
    let seed = std::env::args().nth(1).map_or(1, |seed| seed.parse().expect("SEED is a number"));
    let mut rng = Rng::with_seed(seed);
    let (hits, share) = (Search::new(), Search::new().score(Score::MeanShare));
    let long = Shape { hits: (40, 45), widest_gap: 4, ..TYPICAL };
    let cases = [
        ("12 to 30 hits a unit", TYPICAL, hits.clone()),
        ("by mean share", TYPICAL, share.clone()),
        ("a buff demanded", TYPICAL, hits.clone().demand("attack_up")),
        ("1,000 results", TYPICAL, hits.clone().results(1000)),
        ("40 to 45 hits a unit", long, hits.clone()),
        ("40 to 45 hits, by mean share", long, share.clone()),
        ("a hit on every frame, by mean share", Shape { widest_gap: 1, ..long }, share),
        ("two single-target attacks", Shape { mixed: 2, ..TYPICAL }, hits.clone()),
        ("six recasts", Shape { recasts: 6, ..TYPICAL }, hits),
    ];

    println!("{:<38}{:>11}{:>11}", "free search of six units", "median ms", "worst ms");
    for (name, shape, search) in cases {
        let mut times: Vec<Duration> = (0..SQUADS_PER_CASE)
            .map(|_| {
                let squad = squad(&mut rng, shape);
                timed(|| squad.optimize_with(&search)).0
            })
            .collect();
        times.sort();
        let [median, worst] = [SQUADS_PER_CASE / 2, SQUADS_PER_CASE - 1].map(|i| millis(times[i]));
        println!("{name:<38}{median:>11.2}{worst:>11.2}");
    }
    println!("\npeak memory of the process: {}", peak_memory());

    let squad = squad(&mut rng, TYPICAL);
    let (fast, best) = timed(|| squad.optimize()[0].sparked_hits());
    let (plain, expected) = timed(|| plain_enumeration(squad));
    assert_eq!(best, expected, "the optimiser and plain enumeration disagree");
    let (fast, plain) = (millis(fast), millis(plain));
    println!("optimiser {fast:.2} ms, plain enumeration {plain:.1} ms: {:.1} times", plain / fast);
}

/// The quickest of three runs, and the result.
fn timed<T>(run: impl Fn() -> T) -> (Duration, T) {
    let once = |_| {
        let start = Instant::now();
        let result = black_box(run());
        (start.elapsed(), result)
    };
    (0..3).map(once).min_by_key(|run| run.0).expect("there are three runs")
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.map_or("not known on this system", str::trim).to_owned()
}

fn squad(rng: &mut Rng, shape: Shape) -> Squad<'static> {
    let swipes = std::array::from_fn::<_, 6, _>(|index| {
        let position = Position::ALL[index];
        let member = position as usize;
        let mut attacks = vec![attack(rng, shape, Target::All)];
        if member < shape.mixed {
            attacks.push(attack(rng, shape, Target::Single));
        }
        let buffs = &[Buff { name: "attack_up", delay: 0, check: BuffCheck::AtStart }];
        let unit = Unit::from_checked(Box::leak(Box::new(UnitSpec {
            name: "Unit",
            movement: Movement::Moving(rng.i32(1..=5)),
            attacks: attacks.leak(),
            buffs: if member == 0 { buffs } else { &[] },
            heals: &[],
            animation: None,
        })));
        Swipe { unit: Some(unit), position, recast: member < shape.recasts, wait: 0 }
    });
    Squad::from_checked(&SquadSpec { name: "Squad", cut_in: false, enemies: 6, swipes: &swipes })
}

fn attack(rng: &mut Rng, shape: Shape, target: Target) -> Attack<'static> {
    let mut frame = rng.i32(5..50);
    let hits = (0..rng.usize(shape.hits.0..=shape.hits.1)).map(|_| {
        frame += rng.i32(shape.widest_gap.min(2)..=shape.widest_gap);
        frame
    });
    let hits = hits.collect::<Vec<_>>().leak();
    Attack { delay: rng.i32(1..=5), hits, target }
}

/// The most sparked hits of six units with one all-target attack each, found by counting the hits on each frame of
/// each placement. Hit frames are worked out beforehand and nothing is allocated in the loop.
fn plain_enumeration(squad: Squad<'_>) -> u32 {
    let frames_from = |swipe: &Swipe<'_>, position| {
        let swipes = &[Swipe { position, ..*swipe }];
        let alone = Squad::from_checked(&SquadSpec { name: "", cut_in: false, enemies: 6, swipes });
        alone.hit_frames(0).map(|frame| frame as usize).collect::<Vec<_>>()
    };
    let frames: Vec<[Vec<usize>; 6]> =
        squad.swipes().iter().map(|swipe| std::array::from_fn(|p| frames_from(swipe, Position::ALL[p]))).collect();
    let last_frame = frames.iter().flatten().flatten().max().expect("the units hit");
    let mut hits_on = vec![0u8; last_frame + 11];

    let digits = (0..6usize.pow(6)).map(|n| [0, 1, 2, 3, 4, 5].map(|i| n / 6usize.pow(i) % 6));
    let permutations: Vec<_> = digits.filter(|p| (0..6).all(|digit| p.contains(&digit))).collect();
    let mut best = 0;
    for orders in &permutations {
        for positions in &permutations {
            hits_on.fill(0);
            for member in 0..6 {
                for frame in &frames[member][positions[member]] {
                    hits_on[frame + 2 * orders[member]] += 1;
                }
            }
            let sparked = hits_on.iter().map(|&hits| if hits > 1 { u32::from(hits) } else { 0 });
            best = best.max(sparked.sum());
        }
    }
    best * squad.enemies()
}
