//! Times each report on about 2,000 moves and on ten times as many, each in a process of its own.
//!
//! `cargo run --release -p framedata-benches --example reports`

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, fs, io};

use framedata::OwnedFighter;
use framedata::lab::Lab;
use framedata_referee::random::{Draft, Recipe};

const MOVES_A_FIGHTER: u32 = 70;
const CASTS: [usize; 2] = [29, 290];

/// Each command, with how many fighters the patch since `old.json` has touched, in one move out of ten.
const CASES: &[(&str, usize)] = &[
    ("export --output out.json", 0),
    ("export --output out.csv", 0),
    ("export --output out.md", 0),
    ("site out.html", 0),
    ("diff old.json", 0),
    ("diff old.json --no-audit", 3),
    ("diff old.json --no-audit", 29),
    ("diff old.json --no-audit --format json", 29),
];

fn main() -> io::Result<()> {
    if let [fighters, patched, command] = &env::args().skip(1).collect::<Vec<_>>()[..] {
        return measure(fighters.parse().expect("a count"), patched.parse().expect("a count"), command);
    }
    let folder = env::temp_dir().join(format!("framedata-reports-{}", std::process::id()));
    fs::create_dir(&folder)?;
    let mut small_times = Vec::new();
    for fighters in CASTS {
        println!("\n{} moves, {} matchups", fighters * MOVES_A_FIGHTER as usize, fighters * fighters);
        println!("{:<42}{:>8}{:>10}{:>10}{:>11}{:>8}", "command", "patched", "ms", "peak MB", "output MB", "growth");
        spawn(&folder, fighters, 0, "export --output old.json")?;
        for (case, &(command, patched)) in CASES.iter().enumerate() {
            let [time, peak, size] = spawn(&folder, fighters, patched, command)?;
            let growth = small_times.get(case).map(|small| format!("{:.1}x", time / small)).unwrap_or_default();
            println!("{command:<42}{patched:>8}{time:>10.1}{peak:>10.1}{size:>11.2}{growth:>8}");
            small_times.push(time);
        }
    }
    fs::remove_dir_all(folder)
}

fn spawn(folder: &Path, fighters: usize, patched: usize, command: &str) -> io::Result<[f64; 3]> {
    let arguments = [&fighters.to_string(), &patched.to_string(), command];
    let output = Command::new(env::current_exe()?).args(arguments).current_dir(folder).output()?;
    let figures: Vec<f64> = String::from_utf8_lossy(&output.stdout).split_whitespace().flat_map(str::parse).collect();
    figures.try_into().map_err(|_| io::Error::other(String::from_utf8_lossy(&output.stderr)))
}

/// Prints the milliseconds, the peak memory (NaN where the system does not say) and the output's size.
fn measure(fighters: usize, patched: usize, command: &str) -> io::Result<()> {
    let mut draft = Draft::new(1, fighters, Recipe::believable(MOVES_A_FIGHTER));
    for (_, spec) in draft.fighters[..patched].iter_mut().flat_map(|fighter| fighter.moves.iter_mut().step_by(10)) {
        (spec.startup, spec.on_block) = (spec.startup.map(|it| it + 1), spec.on_block.map(|it| it - 1));
    }
    let cast = draft.with_combos(8).build();
    let lab = Lab::new().fighters(&cast.iter().map(OwnedFighter::fighter).collect::<Vec<_>>());
    let mut out = fs::File::create("out.txt")?;
    let start = Instant::now();
    assert_eq!(lab.run(command.split(' '), &mut out, &mut io::stderr()), ExitCode::SUCCESS);
    let time = start.elapsed().as_secs_f64() * 1e3;

    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    let written = command.split(' ').find(|word| word.starts_with("out.")).unwrap_or("out.txt");
    println!("{time} {} {}", peak.unwrap_or(f64::NAN) / 1e3, fs::metadata(written)?.len() as f64 / 1e6);
    Ok(())
}
