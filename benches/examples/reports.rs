//! Times each report on about 2,000 moves and on ten times as many, each in a process of its own.
//!
//! `cargo run --release -p framedata-benches --example reports`

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, fs, io};

use fastrand::Rng;
use framedata::lab::Lab;
use framedata::spec::{Cancel, FighterSpec, MoveSpec, RulesSpec};
use framedata::{Class, Hitbox, Length, OwnedFighter, Projectile, RuleSet, Untyped, build};

const MOVES_A_FIGHTER: usize = 70;
const CASTS: [usize; 2] = [29, 290];

/// Each command, with how many fighters the patch since `old.json` has touched, in one move out of ten.
const CASES: &[(&str, usize)] = &[
    ("export --output out.json", 0),
    ("export --output out.csv", 0),
    ("export --output out.md", 0),
    ("site out.html", 0),
    ("diff old.json", 0),
    ("diff old.json", 3),
    ("diff old.json", 29),
    ("diff old.json --format json", 29),
];

fn main() -> io::Result<()> {
    if let [fighters, patched, command] = &env::args().skip(1).collect::<Vec<_>>()[..] {
        return measure(fighters.parse().expect("a count"), patched.parse().expect("a count"), command);
    }
    let folder = env::temp_dir().join(format!("framedata-reports-{}", std::process::id()));
    fs::create_dir(&folder)?;
    let mut small_times = Vec::new();
    for fighters in CASTS {
        println!("\n{} moves, {} matchups", fighters * MOVES_A_FIGHTER, fighters * fighters);
        println!("{:<30}{:>8}{:>10}{:>10}{:>11}{:>8}", "command", "patched", "ms", "peak MB", "output MB", "growth");
        spawn(&folder, fighters, 0, "export --output old.json")?;
        for (case, &(command, patched)) in CASES.iter().enumerate() {
            let [time, peak, size] = spawn(&folder, fighters, patched, command)?;
            let growth = small_times.get(case).map(|small| format!("{:.1}x", time / small)).unwrap_or_default();
            println!("{command:<30}{patched:>8}{time:>10.1}{peak:>10.1}{size:>11.2}{growth:>8}");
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
    let cast = cast(fighters, patched);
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

fn cast(fighters: usize, patched: usize) -> Vec<OwnedFighter<Untyped>> {
    let rules = RulesSpec {
        hurt_half: hundredths(40),
        push_width: hundredths(35),
        levels: vec!["mid".into()],
        clips: vec!["strike".into()],
        ..RulesSpec::default()
    };
    let rules = RuleSet::new(rules).expect("the rules are valid");
    let mut rng = Rng::with_seed(1);
    let fighter = |number: usize| {
        let moves = (0..MOVES_A_FIGHTER).map(|index| {
            let slower = i32::from(number < patched && index % 10 == 0);
            (format!("attack_{index}"), attack(&mut rng, index, slower))
        });
        let spec =
            FighterSpec { name: Some(format!("Fighter {number}")), moves: moves.collect(), ..FighterSpec::default() };
        build(&spec, &rules).expect("the fighter is valid")
    };
    (0..fighters).map(fighter).collect()
}

/// Nearly every move leaves an opening of its own, which is the hard case for the page.
fn attack(rng: &mut Rng, index: usize, slower: i32) -> MoveSpec {
    let (class, startup, on_block) = match index % 7 {
        0 => (Class::Light, 4..7, -3..2),
        1 => (Class::Medium, 6..10, -6..2),
        2 => (Class::Heavy, 9..20, -12..1),
        6 => (Class::Super, 5..16, -50..-20),
        _ => (Class::Special, 5..30, -30..1),
    };
    let shoots = class == Class::Special && rng.u8(..5) == 0;
    MoveSpec {
        class: Some(class),
        name: Some(format!("Rising Attack {index}")),
        input: Some("236HP".into()),
        clip: Some("strike".into()),
        level: Some("mid".into()),
        startup: Some(rng.i32(startup) + slower),
        active: Some(rng.i32(1..5)),
        blockstun: Some(rng.i32(12..22)),
        on_block: Some(rng.i32(on_block) - slower),
        on_hit: Some(rng.i32(0..9)),
        damage: Some(rng.i32(20..200)),
        hitstop: Some(10),
        block_pushback: Some(hundredths(rng.i64(10..120))),
        hit_pushback: Some(hundredths(rng.i64(10..60))),
        hitbox: Some(Hitbox { x: hundredths(30), y: Length::ONE, w: hundredths(rng.i64(40..160)), h: hundredths(30) }),
        projectile: shoots.then(|| Projectile { speed: hundredths(rng.i64(4..15)), life: 40 }),
        cancels: (class < Class::Special).then(|| vec![Cancel::Any(Class::Special), Cancel::Any(Class::Super)]),
        ..MoveSpec::default()
    }
}

fn hundredths(count: i64) -> Length {
    Length::from_raw(count * 1_000_000)
}
