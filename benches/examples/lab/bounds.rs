//! How long the searches take at their widest, and how often the one for infinites hits its bound on work.

use std::io;
use std::time::Instant;

use framedata::lab::Lab;
use framedata::spec::{FighterSpec, MoveSpec};
use framedata::{Length, OwnedFighter, Projectile, RouteLimits, RouteSearch, Rules, Untyped, build};
use framedata_referee::random::{Game, Recipe};

use crate::invented::{self, Bare};
use crate::measure::EVERY_STATE;

const FIGHTERS: u64 = 200;

pub fn main() {
    println!("\n{:<52}{:>10}{:>10}{:>10}", "infinites, 20 moves, four decimals", "cut short", "with one", "worst ms");
    let recipe = Recipe { moves: 20, grain: 1, has_mechanics: false, ..Recipe::default() };
    let games: Vec<_> = (0..FIGHTERS).map(|seed| Game::new(seed, recipe)).collect();
    infinites("odd boxes, hits and meter", games.iter().map(|game| game.cast()[0]));
    let zoners: Vec<_> = (0..FIGHTERS).map(zoner).collect();
    infinites("plain boxes, a third of them projectiles", zoners.iter().map(|it| it.fighter().untyped()));

    println!("\n{:<52}{:>10}", "the worst of ten 70-move fighters", "ms");
    let recipe = Recipe { moves: 70, ..recipe };
    let games: Vec<_> = (0..8).map(|seed| Game::new(seed, recipe)).collect();
    let invented = [1, 4].map(invented::fighter);
    let fighters = games.iter().map(|game| game.cast()[0]).chain(invented.iter().map(|it| it.fighter().untyped()));
    for line in [
        "combos  --length 64 --top 500 --counter 9999",
        "combos  --length 64",
        "punish   --length 64",
        "gaps ",
        "gaps  --vs ",
    ] {
        let time = |fighter| {
            let start = Instant::now();
            // These fighters have no name, which is what two spaces stand for.
            Lab::new().fighters(&[fighter]).run(line.split(' '), &mut io::sink(), &mut io::stderr());
            start.elapsed().as_millis()
        };
        println!("{line:<52}{:>10}", fighters.clone().map(time).max().unwrap_or(0));
    }
}

fn infinites<'a>(label: &str, fighters: impl Iterator<Item = framedata::Fighter<'a, Untyped>>) {
    let (mut cut_short, mut with_one, mut worst) = (0, 0, 0);
    for fighter in fighters {
        let start = Instant::now();
        let found = RouteSearch::new(fighter, EVERY_STATE, RouteLimits::default()).infinites();
        worst = worst.max(start.elapsed().as_millis());
        cut_short += usize::from(!found.is_complete());
        with_one += usize::from(!found.is_empty());
    }
    println!("{:<52}{cut_short:>10}{with_one:>10}{worst:>10}", format!("{FIGHTERS} with {label}"));
}

/// Twenty of the invented fighter's kind of move, of which about a third are projectiles and half advance.
fn zoner(seed: u64) -> OwnedFighter<Bare> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let attack = |index: usize| {
        let plain = invented::attack(&mut rng, index * 2, 1);
        let mut length = |ten_thousandths| Length::from_raw(rng.i64(ten_thousandths) * 10_000);
        let (speed, advance) = (length(300..2_000), length(0..6_000));
        let projectile = (rng.u8(..3) == 0).then(|| Projectile { speed, life: rng.i32(20..=90) }.into());
        (format!("m{index}"), MoveSpec { projectile, advance: rng.bool().then_some(advance), ..plain })
    };
    build(&FighterSpec { moves: (0..20).map(attack).collect(), ..FighterSpec::default() }, &Bare::rules())
        .expect("it is valid")
}
