//! From a saved file to a new fighter: a reload, against `cargo build` after the same edit.

use std::time::Instant;

use framedata::{Emberline, LiveRoster, Rules};

use crate::{Result, Way, build, cast, edited, folder, write_roster};

const MOVES: [usize; 2] = [70, 700];
/// A reload is so short that it takes more tries to see it undisturbed.
const RELOADS_A_ROUND: i32 = 20;

/// Prints the best wall-clock time of each, for one fighter of each size.
pub fn compare(rounds: i32) -> Result<()> {
    let casts = MOVES.map(|moves| cast::generate(1, moves, 1));
    write_roster(Way::Macro, &casts[0]).and_then(|()| build(Way::Macro, 0))?;
    let mut roster = LiveRoster::open([folder(Way::Macro).join("src/lib.rs")], &Emberline::rules())?;

    let mut best = [(f64::INFINITY, f64::INFINITY); MOVES.len()];
    for round in 0..rounds {
        for (cast, (reload, rebuild)) in casts.iter().zip(&mut best) {
            write_roster(Way::Macro, cast).and_then(|()| build(Way::Macro, 0))?;
            for edit in 1..=RELOADS_A_ROUND {
                write_roster(Way::Macro, &edited(cast, round + edit))?;
                *reload = reload.min(milliseconds(|| Ok(roster.poll()?.map(drop).ok_or("the edit was missed")?))?);
            }
            *rebuild = rebuild.min(milliseconds(|| build(Way::Macro, 0).map(drop))?);
        }
    }

    println!(
        "\n| Moves | reload, ms | `cargo build`, ms | times faster | reload to the first row |\n|---|---|---|---|---|"
    );
    for (moves, (reload, rebuild)) in MOVES.iter().zip(best) {
        println!("| {moves} | {reload:.2} | {rebuild:.0} | {:.0} | {:.1} |", rebuild / reload, reload / best[0].0);
    }
    Ok(())
}

fn milliseconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed().as_secs_f64() * 1e3)
}
