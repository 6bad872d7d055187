//! How long the searches take at their widest, and how often the one for infinites hits its bound on work.

use std::io;
use std::process::ExitCode;
use std::time::Instant;

use framedata::lab::Lab;
use framedata::{RouteLimits, RouteSearch};
use framedata_referee::random::{Game, Mechanics, Recipe};

use crate::measure::EVERY_STATE;

const FIGHTERS: u64 = 200;

pub fn main() {
    println!("\n{:<52}{:>10}{:>10}{:>10}", "infinites, 20 moves, four decimals", "cut short", "with one", "worst ms");
    let odd = |moves| Recipe { moves, grain: 1, mechanics: Mechanics::NONE, ..Recipe::default() };
    let believable = |moves| Recipe { grain: 1, ..Recipe::believable(moves) };
    infinites("odd boxes, hits and meter", odd(20));
    infinites("believable moves", believable(20));

    println!("\n{:<52}{:>10}", "the worst of ten 70-move fighters", "ms");
    let games: Vec<_> = (0..10).map(|seed| Game::new(seed, if seed < 8 { odd(70) } else { believable(70) })).collect();
    for line in [
        "combos fighter-0 --length 64 --top 500 --counter 9999",
        "combos fighter-0 --length 64",
        "punish fighter-0 fighter-0 --length 64",
        "gaps fighter-0",
        "gaps fighter-0 --vs fighter-0",
    ] {
        let time = |game: &Game| {
            let start = Instant::now();
            let code = Lab::new().fighters(&game.cast()[..1]).run(line.split(' '), &mut io::sink(), &mut io::stderr());
            assert_eq!(code, ExitCode::SUCCESS, "{line}");
            start.elapsed().as_millis()
        };
        println!("{line:<52}{:>10}", games.iter().map(time).max().unwrap_or(0));
    }
}

fn infinites(label: &str, recipe: Recipe) {
    let (mut cut_short, mut with_one, mut worst) = (0, 0, 0);
    for game in (0..FIGHTERS).map(|seed| Game::new(seed, recipe)) {
        let start = Instant::now();
        let found = RouteSearch::new(game.cast()[0], EVERY_STATE, RouteLimits::default()).infinites();
        worst = worst.max(start.elapsed().as_millis());
        cut_short += usize::from(!found.is_complete());
        with_one += usize::from(!found.is_empty());
    }
    println!("{:<52}{cut_short:>10}{with_one:>10}{worst:>10}", format!("{FIGHTERS} with {label}"));
}
