//! How long the lab's commands take at their widest.

use std::io;
use std::process::ExitCode;
use std::time::Instant;

use framedata::lab::Lab;
use framedata_referee::random::{Game, Mechanics, Recipe};

pub fn main() {
    let odd = Recipe { moves: 70, grain: 1, mechanics: Mechanics::NONE, ..Recipe::default() };
    let believable = Recipe { grain: 1, ..Recipe::believable(70) };
    println!("\n{:<52}{:>10}", "the worst of ten 70-move fighters", "ms");
    let games: Vec<_> = (0..10).map(|seed| Game::new(seed, if seed < 8 { odd } else { believable })).collect();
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
