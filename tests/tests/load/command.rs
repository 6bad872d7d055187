//! The `framedata` command. `.ci/install` tries the installed binary.

use std::fs;
use std::process::ExitCode;

use framedata::lab::Lab;

use crate::sample::{Folder, MIME_RULES, mime};

/// The exit code, the answer and the errors.
fn framedata(arguments: &[&str]) -> (ExitCode, String, String) {
    let (mut out, mut errors) = (Vec::new(), Vec::new());
    let code = framedata_cli::run(arguments, &mut out, &mut errors);
    (code, String::from_utf8(out).unwrap(), String::from_utf8(errors).unwrap())
}

#[test]
fn it_answers_for_the_sources_as_the_compiled_roster_does() {
    for question in [
        "",
        "--sort startup --format json",
        "table cinder",
        "show ash super",
        "punish flint bell",
        "links sable",
        "combos wick --format json",
        "gaps bell",
        "meaty ash throw stand_medium",
        "compare stand_light",
        "export",
        "export --format csv",
        "show bel jab",
    ] {
        let question: Vec<_> = question.split_whitespace().collect();
        let (mut out, mut errors) = (Vec::new(), Vec::new());
        let code = Lab::new().fighters(roster::ROSTER).run(&question, &mut out, &mut errors);
        let compiled = (code, String::from_utf8(out).unwrap(), String::from_utf8(errors).unwrap());
        let (code, out, errors) = framedata(&[&question[..], &["--roster", "../roster/src"]].concat());
        let (errors, note) = errors.split_once("note: ../roster/src/../neon/").unwrap();
        assert_eq!((code, out, errors.to_owned()), compiled, "{question:?}");
        assert!(note.contains("`Neon` is another game") && note.lines().count() == 1, "{note}");
    }
}

#[test]
fn rosters_add_up_on_both_sides_of_the_command_and_a_file_counts_once() {
    let (ash, bell) = ("--roster=../roster/src/ash.rs", "--roster=../roster/src/bell.rs");
    let (code, out, _) = framedata(&[ash, "check", bell, "--roster=../roster/./src/bell.rs"]);
    let moves = roster::ASH.move_count() + roster::CINDER.move_count() + roster::BELL.move_count();
    assert_eq!((code, out), (ExitCode::SUCCESS, format!("No errors in 3 fighters with {moves} moves\n")));
}

#[test]
fn every_error_of_every_file_is_reported_and_exits_with_1() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("cast")).unwrap();
    for (file, text) in [("cast/a.rs", mime("A", 0)), ("cast/b.rs", mime("B", -1)), ("rules.rs", MIME_RULES.into())] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    for command in ["check", "table"] {
        let (code, out, errors) = framedata(&[command, "--roster", folder.path().to_str().unwrap()]);
        assert_eq!((code, out.as_str()), (ExitCode::FAILURE, ""));
        assert!(errors.contains("a.rs:1:45") && errors.contains("b.rs:1:45"), "{errors}");
    }
}

#[test]
fn what_is_left_out_is_named_beside_a_report_and_never_in_it() {
    let lib = format!("{MIME_RULES} @A #[cfg(feature = \"dlc\")] mod dlc; #[cfg(feature = \"b\")] @B");
    let folder = Folder::new(&[("lib.rs", &lib), ("dlc.rs", "@SECRET")]);
    let ask = |arguments: &[&str]| framedata(&[arguments, &["--roster", &folder.path("")]].concat());
    for question in [&["site", "-"][..], &["export"], &["export", "--format", "markdown"], &["check"]] {
        let (code, out, errors) = ask(question);
        assert!(code == ExitCode::SUCCESS && !out.to_lowercase().contains("secret") && !out.contains("dlc"), "{out}");
        assert!(errors.contains("left out `mod dlc`, with `SECRET`") && errors.contains("`--features"), "{errors}");
    }
    for arguments in [&["check", "--features", "dlc,b"][..], &["--features=b", "check", "--features=dlc x"]] {
        assert_eq!(ask(arguments), (ExitCode::SUCCESS, "No errors in 3 fighters with 3 moves\n".into(), String::new()));
    }
}

#[test]
fn bad_input_names_its_cause_and_exits_with_2() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, b"\xff\xfef\0").unwrap();
    for (arguments, cause) in [
        (&["check"][..], "no `fighter!` block"),
        (&["check", "--roster", "no\u{1b}where"], "cannot read `no\u{fffd}where`"),
        (&["check", "--roster", file.path().to_str().unwrap()], "UTF-8"),
        (&["--sort", "startup", "check"], "`--sort` cannot stand before `check`"),
    ] {
        let (code, _, errors) = framedata(arguments);
        assert!(code == ExitCode::from(2) && errors.contains(cause), "{arguments:?}: {errors}");
    }
}
