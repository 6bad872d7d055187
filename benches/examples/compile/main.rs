//! Compile time of one roster written four ways, interleaved in one run.
//!
//! `cargo run --release -p framedata-benches --example compile -- [ROUNDS] [FIGHTERSxMOVES | extremes | load]..`

#[cfg(test)]
mod agreement_tests;
mod cast;
mod extremes;
mod load;
#[allow(dead_code, unused_imports, reason = "the generated crates use the rest")]
mod model;
mod ways;

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use wait4::Wait4;

use self::extremes::Extreme;
use self::model::Fighter;
use self::ways::Way;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SIZES: [&str; 5] = ["1x20", "30x20", "100x20", "4x500", "1000x20"];
/// The most moves that a fighter may have, and a tenth of that.
const EXTREME_SIZES: [usize; 2] = [102, 1_024];

/// The CPU milliseconds and peak bytes of `cargo build`, with all that it starts.
type Cost = (f64, u64);

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let rounds = arguments.first().map_or(Ok(5), |rounds| rounds.parse())?;
    let chosen: Vec<_> = arguments.iter().skip(1).map(String::as_str).collect();
    let is_full = chosen.is_empty();
    let sizes = if is_full {
        SIZES.into()
    } else {
        Vec::from_iter(chosen.iter().copied().filter(|&it| it != "extremes" && it != "load"))
    };

    for way in Way::ALL {
        way.scaffold().iter().try_for_each(|(file, text)| write(way, file, text))?;
    }
    if !sizes.is_empty() {
        compare_ways(rounds, is_full, &sizes)?;
    }
    if is_full || chosen.contains(&"extremes") {
        compare_extremes(rounds)?;
    }
    if is_full || chosen.contains(&"load") {
        load::compare(rounds)?;
    }
    Ok(())
}

fn compare_ways(rounds: i32, measures_cold: bool, sizes: &[&str]) -> Result<()> {
    println!("| CPU ms (peak MB) | {} | ratio |\n|---|---|---|---|---|---|", Way::ALL.map(Way::name).join(" | "));
    if measures_cold {
        let cast = cast::generate(30, 20, 1);
        let cold = |way, _| remove(&folder(way).join("target")).and_then(|()| write_roster(way, &cast));
        report("30x20 cold, against RON", rounds, &[Way::Ron], cold)?;
    }
    for (seed, size) in (2..).zip(sizes) {
        let (fighters, moves) = size.split_once('x').ok_or("write a size as FIGHTERSxMOVES, such as 100x20")?;
        let cast = cast::generate(fighters.parse()?, moves.parse::<usize>()?.max(model::SLOTS.len()), seed);
        Way::ALL.into_iter().try_for_each(|way| write_roster(way, &cast).and_then(|()| build(way, 0).map(drop)))?;

        let rebuild = |way, _| forget_last_build(way).and_then(|()| write_roster(way, &cast));
        report(&format!("{size} rebuild"), rounds, &Way::ALL[1..], rebuild)?;
        report(&format!("{size} one edit"), rounds, &Way::ALL[1..], |way, round| {
            write_roster(way, &edited(&cast, 1 + round))
        })?;
        // rustc does more again once the text behind an edit has moved.
        report(&format!("{size} one digit more or less"), rounds, &Way::ALL[1..], |way, round| {
            write_roster(way, &edited(&cast, if round % 2 == 0 { 1_000 } else { 10_000 }))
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
            let cost = build(way, 0)?;
            if cost < best[way as usize] {
                best[way as usize] = cost;
            }
        }
    }
    let fastest = rivals.iter().map(|&way| best[way as usize].0).fold(f64::INFINITY, f64::min);
    let cells = best.map(cell).join(" | ");
    println!("| {label} | {cells} | {:.2} |", best[Way::Macro as usize].0 / fastest);
    Ok(())
}

/// Prints the best rebuild of each extreme fighter, and its ratio to an ordinary one with as many moves.
fn compare_extremes(rounds: i32) -> Result<()> {
    let sources = Extreme::ALL.map(|extreme| EXTREME_SIZES.map(|moves| extreme.source(moves)));
    let mut best = [[(f64::INFINITY, 0); EXTREME_SIZES.len()]; Extreme::ALL.len()];
    write_roster(Way::Macro, &cast::generate(1, 20, 1)).and_then(|()| build(Way::Macro, 0))?;
    for _ in 0..rounds {
        for (source, best) in sources.as_flattened().iter().zip(best.as_flattened_mut()) {
            forget_last_build(Way::Macro)?;
            write(Way::Macro, "src/lib.rs", &source.text)?;
            let cost = build(Way::Macro, source.errors)?;
            if cost < *best {
                *best = cost;
            }
        }
    }
    println!("\n| One fighter | moves | source KB | errors | CPU ms (peak MB) | to ordinary | to a tenth |");
    println!("|---|---|---|---|---|---|---|");
    for ((extreme, sources), costs) in Extreme::ALL.iter().zip(&sources).zip(best) {
        for (size, (source, cost)) in sources.iter().zip(costs).enumerate() {
            let (name, moves, kilobytes) = (extreme.name(), EXTREME_SIZES[size], source.text.len() >> 10);
            let (ratio, growth) = (cost.0 / best[Extreme::Ordinary as usize][size].0, cost.0 / costs[0].0);
            println!(
                "| {name} | {moves} | {kilobytes} | {} | {} | {ratio:.2} | {growth:.1} |",
                source.errors,
                cell(cost)
            );
        }
    }
    Ok(())
}

fn cell((time, memory): Cost) -> String {
    format!("{time:.0} ({})", memory >> 20)
}

/// The cast with one move's damage raised.
fn edited(cast: &[Fighter], by: i32) -> Vec<Fighter> {
    let mut cast = cast.to_vec();
    let middle = cast.len() / 2;
    let mut moves = cast[middle].moves.to_vec();
    moves[2].damage += by;
    cast[middle].moves = moves.leak();
    cast
}

/// Builds a crate, which must succeed, or else fail with just so many of the macro's `errors`.
fn build(way: Way, errors: usize) -> Result<Cost> {
    let log = folder(way).join("build.log");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--color=never"]).current_dir(folder(way)).env_remove("CARGO_TARGET_DIR");
    // Otherwise rustup's proxy would add to every row, unless the benchmark was started by `cargo run`.
    cargo.env("RUSTC", Path::new(env!("CARGO")).with_file_name("rustc"));
    let usage = cargo.stdin(Stdio::null()).stderr(File::create(&log)?).spawn()?.wait4()?;
    let is_tagged = |line: &&str| line.starts_with("error: ") && line.ends_with(']');
    let found = fs::read_to_string(&log)?.lines().filter(is_tagged).count();
    if found != errors || usage.status.success() != (errors == 0) {
        let (name, status, log) = (way.name(), usage.status, log.display());
        return Err(
            format!("{name} should give {errors} tagged errors, but gave {found} and {status}; see {log}").into()
        );
    }
    Ok(((usage.rusage.utime + usage.rusage.stime).as_secs_f64() * 1e3, usage.rusage.maxrss))
}

fn forget_last_build(way: Way) -> Result<()> {
    remove(&folder(way).join("target/debug/incremental"))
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
