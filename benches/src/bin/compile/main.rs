//! Compile time of one roster written four ways, interleaved in one run.
//!
//! `cargo run -p framedata-benches --bin compile -- [ROUNDS] [FIGHTERSxMOVES]..`

mod cast;
#[allow(dead_code, reason = "the generated crates use the rest")]
mod model;
mod ways;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use wait4::Wait4;

use self::model::Fighter;
use self::ways::Way;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SIZES: [&str; 5] = ["1x20", "30x20", "100x20", "4x500", "1000x20"];

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let rounds = arguments.first().map_or(Ok(5), |rounds| rounds.parse())?;
    let mut sizes: Vec<_> = arguments.iter().skip(1).map(String::as_str).collect();
    let measures_cold = sizes.is_empty();
    sizes.extend(SIZES.iter().filter(|_| measures_cold));

    for way in Way::ALL {
        way.scaffold().iter().try_for_each(|(file, text)| write(way, file, text))?;
    }
    println!("| CPU ms (peak MB) | {} | ratio |\n|---|---|---|---|---|---|", Way::ALL.map(Way::name).join(" | "));
    if measures_cold {
        let cast = cast::generate(30, 20, 1);
        let cold = |way, _| remove(&folder(way).join("target")).and_then(|()| write_roster(way, &cast));
        report("30x20 cold, against RON", rounds.min(2), &[Way::Ron], cold)?;
    }
    for (seed, size) in (2..).zip(sizes) {
        let (fighters, moves) = size.split_once('x').ok_or("write a size as FIGHTERSxMOVES, such as 100x20")?;
        let cast = cast::generate(fighters.parse()?, moves.parse::<usize>()?.max(model::SLOTS.len()), seed);
        Way::ALL.into_iter().try_for_each(|way| write_roster(way, &cast).and_then(|()| build(way).map(drop)))?;

        let rebuild =
            |way, _| remove(&folder(way).join("target/debug/incremental")).and_then(|()| write_roster(way, &cast));
        report(&format!("{size} rebuild"), rounds, &Way::ALL[1..], rebuild)?;
        report(&format!("{size} one edit"), rounds, &Way::ALL[1..], |way, round| {
            write_roster(way, &edited(&cast, round))
        })?;
    }
    Ok(())
}

/// Prints each way's best round, and the ratio of `fighter!` to the fastest of `rivals`.
fn report(label: &str, rounds: i32, rivals: &[Way], prepare: impl Fn(Way, i32) -> Result<()>) -> Result<()> {
    let mut best = [(f64::INFINITY, 0); Way::ALL.len()];
    for round in 0..rounds {
        for way in Way::ALL {
            prepare(way, round)?;
            let cost = build(way)?;
            if cost < best[way as usize] {
                best[way as usize] = cost;
            }
        }
    }
    let fastest = rivals.iter().map(|&way| best[way as usize].0).fold(f64::INFINITY, f64::min);
    let cells = best.map(|(time, memory)| format!("{time:.0} ({})", memory >> 20)).join(" | ");
    println!("| {label} | {cells} | {:.2} |", best[Way::Macro as usize].0 / fastest);
    Ok(())
}

/// The cast with one move's damage changed.
fn edited(cast: &[Fighter], round: i32) -> Vec<Fighter> {
    let mut cast = cast.to_vec();
    let middle = cast.len() / 2;
    let mut moves = cast[middle].moves.to_vec();
    moves[2].damage += 1 + round;
    cast[middle].moves = moves.leak();
    cast
}

/// The CPU milliseconds and peak bytes of `cargo build`, with all that it starts.
fn build(way: Way) -> Result<(f64, u64)> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet"]).current_dir(folder(way)).env_remove("CARGO_TARGET_DIR").stdin(Stdio::null());
    let usage = cargo.spawn()?.wait4()?;
    if !usage.status.success() {
        return Err(format!("the roster as {} does not build", way.name()).into());
    }
    Ok(((usage.rusage.utime + usage.rusage.stime).as_secs_f64() * 1e3, usage.rusage.maxrss))
}

fn folder(way: Way) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../target/compile-bench/{}", way as usize))
}

fn write_roster(way: Way, cast: &[Fighter]) -> Result<()> {
    let (file, text) = way.roster(cast);
    write(way, file, &text)
}

fn write(way: Way, file: &str, text: &str) -> Result<()> {
    let path = folder(way).join(file);
    path.parent().map(fs::create_dir_all).transpose()?;
    Ok(fs::write(path, text)?)
}

fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(())
}
