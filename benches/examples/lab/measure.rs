//! The measurements, for any roster.

use std::env;
use std::hint::black_box;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use framedata::{Fighter, Move, RouteLimits, RouteSearch, Situation, States};
use wait4::Wait4;

/// Set in the copies of this process that each answer one command.
const COMMAND_MARK: &str = "LAB_BENCH_COMMAND";
const RUNS: usize = 5;
const EVERY_STATE: Situation = Situation { states: States::ALL, defender_states: States::ALL, ..Situation::DEFAULT };

pub fn is_command() -> bool {
    env::var_os(COMMAND_MARK).is_some()
}

pub fn main<R>(roster: &[Fighter<R>]) -> ExitCode {
    if is_command() {
        return framedata::lab::main(roster);
    }
    println!("{} fighters, {} moves", roster.len(), roster.iter().map(|it| it.move_count()).sum::<usize>());
    searches(roster);
    commands(roster);
    ExitCode::SUCCESS
}

pub fn searches<R>(roster: &[Fighter<R>]) {
    println!("{:<52}{:>10}{:>10}", "search", "median ms", "found");
    let moves = || roster.iter().flat_map(|fighter| fighter.moves());
    report("every punish list of every matchup", || {
        let lists = roster.iter().flat_map(|defender| moves().map(|blocked| defender.punish_options(blocked)));
        lists.flatten().map(black_box).count()
    });
    let largest = largest(roster);
    let search = || RouteSearch::new(largest, EVERY_STATE, RouteLimits::default());
    report(&format!("the 10 best routes of {} moves", largest.move_count()), || {
        search().best(largest.moves(), 10).len()
    });
    report("its infinites", || search().infinites().len());
    let knockdowns: Vec<_> = moves().filter(is_knockdown).take(30).map(|it| (it, meatiest(it.fighter()))).collect();
    report(&format!("every meaty setup for {} knockdowns", knockdowns.len()), || {
        knockdowns
            .iter()
            .flat_map(|&(knockdown, attack)| knockdown.against(EVERY_STATE).meaty_setups(attack))
            .flatten()
            .map(black_box)
            .count()
    });
}

fn report(name: &str, search: impl Fn() -> usize) {
    let mut runs = [(); RUNS].map(|()| {
        let (start, found) = (Instant::now(), black_box(search()));
        (start.elapsed(), found)
    });
    runs.sort();
    let (time, found) = runs[RUNS / 2];
    println!("{name:<52}{:>10.2}{found:>10}", time.as_secs_f64() * 1e3);
}

/// Each command at its widest, on the fighter with the most moves.
fn commands<R>(roster: &[Fighter<R>]) {
    let fighter = largest(roster);
    let (name, attack) = (fighter.name(), meatiest(fighter).key());
    let knockdown = fighter.moves().filter(is_knockdown).max_by_key(|it| it.knockdown()).map_or(attack, Move::key);
    let commands: [&[&str]; 9] = [
        &["table"],
        &["show", name, attack],
        &["punish", name, name],
        &["links", name],
        &["combos", name],
        &["gaps", name],
        &["gaps", name, "--vs", name],
        &["meaty", name, knockdown, attack],
        &["compare", attack],
    ];
    println!("\n{:<52}{:>10}{:>10}", "command, the worse of text and JSON", "ms", "peak MB");
    for arguments in commands {
        let [text, json] = ["text", "json"].map(|format| run(arguments, format));
        println!("{:<52}{:>10.1}{:>10.1}", arguments.join(" "), text.0.max(json.0), text.1.max(json.1));
    }
}

/// Milliseconds and megabytes.
fn run(arguments: &[&str], format: &str) -> (f64, f64) {
    let mut command = Command::new(env::current_exe().expect("this program has a path"));
    command.args(arguments).args(["--format", format]).env(COMMAND_MARK, "1").stdout(Stdio::null());
    let start = Instant::now();
    let ended = command.spawn().and_then(|child| child.wait4()).expect("this program can run itself");
    assert!(ended.status.success(), "{arguments:?} failed");
    (start.elapsed().as_secs_f64() * 1e3, ended.rusage.maxrss as f64 / 1e6)
}

fn largest<'a, R>(roster: &[Fighter<'a, R>]) -> Fighter<'a, R> {
    *roster.iter().max_by_key(|fighter| fighter.move_count()).expect("the roster has a fighter")
}

fn is_knockdown<R>(it: &Move<R>) -> bool {
    it.knockdown().is_some() && it.projectile().is_none()
}

fn meatiest<R>(fighter: Fighter<R>) -> Move<R> {
    let melee = fighter.openers().filter(|it| it.projectile().is_none());
    melee.max_by_key(|it| it.active()).expect("the fighter has a melee opener")
}
