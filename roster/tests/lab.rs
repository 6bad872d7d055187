//! The lab as a process: its streams, and the output that its manual shows.

use std::process::Command;

fn lab(arguments: &str) -> Command {
    lab_of(env!("CARGO_BIN_EXE_roster"), arguments)
}

fn lab_of(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

#[test]
fn colour_stays_out_of_a_pipe_and_yields_to_no_color() {
    let is_coloured = |variables: &[&str]| {
        let output = lab("show bell super").envs(variables.iter().map(|name| (name, "1"))).output().unwrap();
        output.stdout.contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in ["", "--format json", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = lab(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
fn the_manual_shows_real_output() {
    let manual = include_str!("../../docs/lab.md").replace("\r\n", "\n");
    let examples: Vec<_> = manual.split("```console\n$ cargo run -p roster ").skip(1).collect();
    assert!(examples.len() >= 8);
    for example in examples {
        let (arguments, shown) = example.split_once("```").unwrap().0.split_once('\n').unwrap();
        let mut command = match arguments.split_once("-- ").unwrap() {
            ("", arguments) => lab(arguments),
            ("--bin neon ", arguments) => lab_of(env!("CARGO_BIN_EXE_neon"), arguments),
            (other, _) => panic!("`{other}` names no lab"),
        };
        let output = command.output().unwrap();
        assert_eq!(String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), shown, "{arguments}");
    }
}

#[test]
fn help_wraps_to_the_terminal() {
    let help = String::from_utf8(lab("export --help").env("COLUMNS", "50").output().unwrap().stdout).unwrap();
    assert!(help.contains("--output") && help.lines().all(|line| line.len() <= 50), "{help}");
}
