//! Times `framedata import` on 3,000 rows and on ten times as many, each run in a process of its own.
//!
//! `cargo run --release -p framedata-benches --example import`

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs, io};

use fastrand::Rng;
use wait4::Wait4;

const ROWS: [usize; 2] = [3_000, 30_000];
const MOVES_A_FIGHTER: usize = 75;
const ROUNDS: usize = 7;

fn main() -> io::Result<ExitCode> {
    if env::args().len() > 1 {
        return Ok(framedata_cli::main());
    }
    let folder = env::temp_dir().join(format!("framedata-import-{}", std::process::id()));
    fs::create_dir(&folder)?;
    let sheets = ROWS.map(|rows| folder.join(format!("{rows}.csv")));
    for (path, rows) in sheets.iter().zip(ROWS) {
        fs::write(path, sheet(rows))?;
    }
    let mut best = [[f64::INFINITY; 2]; 2];
    for _ in 0..ROUNDS {
        for (best, sheet) in best.iter_mut().zip(&sheets) {
            let [time, peak] = import(sheet)?;
            *best = [best[0].min(time), best[1].min(peak)];
        }
    }
    println!("{:>8}{:>10}{:>10}", "rows", "CPU ms", "peak MB");
    for (rows, [time, peak]) in ROWS.into_iter().zip(best) {
        println!("{rows:>8}{time:>10.1}{peak:>10.1}");
    }
    println!("{:>8}{:>10.1}{:>10.1}", "ratio", best[1][0] / best[0][0], best[1][1] / best[0][1]);
    fs::remove_dir_all(folder).map(|()| ExitCode::SUCCESS)
}

/// Milliseconds of CPU, and megabytes.
fn import(sheet: &Path) -> io::Result<[f64; 2]> {
    let mut command = Command::new(env::current_exe()?);
    command.arg("import").arg(sheet).args(["--force", "--output"]).arg(sheet.with_extension("rs"));
    let ended = command.stdout(Stdio::null()).spawn()?.wait4()?;
    assert!(ended.status.success(), "the import failed");
    Ok([(ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1e3, ended.rusage.maxrss as f64 / 1e6])
}

/// With several hits, second values and knockdowns about as often as published sheets have them, and one row in ten incomplete.
fn sheet(rows: usize) -> String {
    let mut rng = Rng::with_seed(1);
    let mut text = String::from(
        "Character,Move,Input,Guard,Damage,Startup,Active,Recovery,On block,On hit,Blockstun,Range,Notes\n",
    );
    for row in 0..rows {
        let (fighter, startup, last_active) = (row / MOVES_A_FIGHTER, rng.i32(4..30), rng.i32(1..6));
        let (recovery, on_block, range) = (rng.i32(15..40), rng.i32(-12..3), rng.i32(60..250));
        let (active, damage) =
            if row % 4 == 0 { (format!("2(3){last_active}"), "40*60") } else { (last_active.to_string(), "70") };
        let blockstun = last_active + recovery + on_block;
        let recovery = match row % 10 {
            0 => String::new(),
            1 | 2 => format!("{recovery}({})", recovery + 4),
            _ => recovery.to_string(),
        };
        let on_block = if row % 10 == 0 { String::new() } else { format!("{on_block:+}") };
        let on_hit = if row % 3 == 0 { "KD +27" } else { "+4" };
        text += &format!(
            "Fighter {fighter},Rising Attack {row},236HP,Mid,{damage},{startup},{active},{recovery},{on_block},{on_hit},\
             {blockstun},{range},Leaves the ground on frame {startup}.\n"
        );
    }
    text
}
