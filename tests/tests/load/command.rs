//! The `framedata` command. `.ci/install` tries the installed binary.

use std::fs;
use std::process::ExitCode;

use crate::load::sample::{Folder, MIME_RULES, mime};
use crate::run::Program::Framedata;
use crate::run::{Outcome, run};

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
        let loaded = run(Framedata, &format!("{question} --roster ../roster/src"));
        let (errors, note) = loaded.errors.split_once("note: ../roster/src/../neon/").unwrap();
        assert_eq!(Outcome { errors: errors.into(), ..loaded }, run(roster::ROSTER, question), "{question}");
        assert!(note.contains("`Neon` is another game") && note.lines().count() == 1, "{note}");
    }
}

#[test]
fn rosters_add_up_on_both_sides_of_the_command_and_a_file_counts_once() {
    let (ash, bell) = ("--roster=../roster/src/ash.rs", "--roster=../roster/src/bell.rs");
    let Outcome { code, out, .. } = run(Framedata, &[ash, "check", bell, "--roster=../roster/./src/bell.rs"]);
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
        let Outcome { code, out, errors } = run(Framedata, &[command, "--roster", folder.path().to_str().unwrap()]);
        assert_eq!((code, out.as_str()), (ExitCode::FAILURE, ""));
        assert!(errors.contains("a.rs:1:45") && errors.contains("b.rs:1:45"), "{errors}");
    }
}

#[test]
fn what_is_left_out_is_named_beside_a_report_and_never_in_it() {
    let lib = format!("{MIME_RULES} @A #[cfg(feature = \"dlc\")] mod dlc; #[cfg(feature = \"b\")] @B");
    let folder = Folder::new(&[("lib.rs", &lib), ("dlc.rs", "@SECRET")]);
    let ask = |arguments: &[&str]| run(Framedata, &[arguments, &["--roster", &folder.path("")]].concat());
    for question in [&["site", "-"][..], &["export"], &["export", "--format", "markdown"], &["check"]] {
        let Outcome { code, out, errors } = ask(question);
        assert!(code == ExitCode::SUCCESS && !out.to_lowercase().contains("secret") && !out.contains("dlc"), "{out}");
        assert!(errors.contains("left out `mod dlc`, with `SECRET`") && errors.contains("`--features"), "{errors}");
    }
    for arguments in [&["check", "--features", "dlc,b"][..], &["--features=b", "check", "--features=dlc x"]] {
        assert_eq!(ask(arguments).text(), "No errors in 3 fighters with 3 moves\n");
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
        run(Framedata, arguments).assert_refused(cause);
    }
}
